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
    // Inlined, it would repeat the empty fields at over a hundred call sites.
    #[inline(never)]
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
        let mut shown = String::new();
        for (count, c) in text.chars().enumerate() {
            if count == LONGEST {
                shown.push('…');
                break;
            }
            shown.push(if c.is_control() { '�' } else { c });
        }
        self.with(name, shown)
    }

    /// Adds a last sentence, if there is one.
    pub fn then(mut self, next: impl Into<Option<Self>>) -> Self {
        let mut end = &mut self.then;
        while let Some(later) = end {
            end = &mut later.then;
        }
        *end = next.into().map(Box::new);
        self
    }
}
