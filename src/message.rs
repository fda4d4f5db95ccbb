//! What the core has to tell a person, as a code with data. The wording is in `messages/*.json`, which
//! the command and the page both read.
//!
//! In a template, `{name}` stands for an argument, and `{@name}` for the template that the argument names.

use alloc::boxed::Box;
use core::fmt::Display;
use core::ops::Deref;

use serde::Serialize;

use crate::prelude::*;

/// One pointer wide, as it is in so many `Result`s that moving it about would show in the wasm's size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub(crate) struct Message(Box<Content>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Content {
    pub code: &'static str,
    pub args: Vec<(&'static str, String)>,
    /// A further sentence, usually what to try.
    pub then: Option<Message>,
}

impl Deref for Message {
    type Target = Content;

    fn deref(&self) -> &Content {
        &self.0
    }
}

impl Message {
    #[inline(never)]
    pub fn new(code: &'static str) -> Self {
        Self(Box::new(Content { code, args: Vec::new(), then: None }))
    }

    /// The same arguments, for another template.
    pub fn recoded(mut self, code: &'static str) -> Self {
        self.0.code = code;
        self
    }

    pub fn with(self, name: &'static str, value: impl Display) -> Self {
        self.with_dyn(name, &value)
    }

    // One copy of the body, however many types `with` is called with: the wasm's size is budgeted.
    #[inline(never)]
    fn with_dyn(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.0.args.push((name, value.to_string()));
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
        self.0.then = Some(match self.0.then.take() {
            Some(earlier) => earlier.then(next),
            None => next,
        });
        self
    }
}
