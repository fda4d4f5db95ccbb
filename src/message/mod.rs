//! What the core has to tell a person: a code with data, which a [`Wording`] turns into a sentence.

mod wording;

use std::fmt::Display;

pub use wording::Language;
pub(crate) use wording::Wording;
#[cfg(feature = "cli")]
pub(crate) use wording::{Catalogue, catalogue};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub code: &'static str,
    pub args: Vec<(&'static str, String)>,
    /// A further sentence, usually what to try.
    pub then: Option<Box<Message>>,
}

impl Message {
    pub fn new(code: &'static str) -> Self {
        Self { code, args: Vec::new(), then: None }
    }

    /// The same arguments, for another template.
    pub fn recoded(self, code: &'static str) -> Self {
        Self { code, ..self }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    /// Adds a person's own text, cut to a readable length and with no control characters.
    pub fn quoting(self, name: &'static str, text: &str) -> Self {
        const LONGEST: usize = 40;
        let mut shown: String =
            text.chars().take(LONGEST).map(|c| if c.is_control() { '�' } else { c }).collect();
        if text.chars().nth(LONGEST).is_some() {
            shown.push('…');
        }
        self.with(name, shown)
    }

    pub fn then(mut self, next: Self) -> Self {
        self.then = Some(Box::new(match self.then.take() {
            Some(earlier) => earlier.then(next),
            None => next,
        }));
        self
    }
}
