//! Text on its way out. It is handed over a piece at a time, so memory does not grow with the board.

use core::fmt;

use crate::prelude::*;

/// A piece of about this many bytes stays in the processor's cache.
const PIECE: usize = 1 << 17;

pub(crate) struct Output<'a> {
    /// What has not been handed over.
    pub text: Vec<u8>,
    hand_over: &'a mut dyn FnMut(&mut Vec<u8>) -> fmt::Result,
}

impl<'a> Output<'a> {
    /// `hand_over` may take the text away, or leave it to grow. If it fails, the writing stops.
    pub fn new(hand_over: &'a mut dyn FnMut(&mut Vec<u8>) -> fmt::Result) -> Self {
        Self { text: Vec::new(), hand_over }
    }

    pub fn hand_over_if_full(&mut self) -> fmt::Result {
        if self.text.len() >= PIECE { (self.hand_over)(&mut self.text) } else { Ok(()) }
    }
}

impl fmt::Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.extend(text.as_bytes());
        self.hand_over_if_full()
    }
}
