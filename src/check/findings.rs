//! Gathers what is wrong with a board and what was assumed about a text, up to a readable number of each.

use serde::Serialize;

use crate::board::Cell;
use crate::message::Message;
use crate::prelude::*;

const MAX_FINDINGS: usize = 20;
const MAX_CELLS: usize = 64;
const MAX_NOTES: usize = 20;

#[derive(Debug, Serialize)]
pub(crate) struct Finding {
    pub code: &'static str,
    /// `[row, col]` from 0, on the board as it is drawn.
    pub cells: Vec<[u32; 2]>,
    pub message: Message,
}

/// The first findings, and a count of the rest.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub listed: Vec<Finding>,
    pub more: u32,
}

impl Findings {
    pub fn add(&mut self, cells: &mut dyn Iterator<Item = Cell>, message: &dyn Fn() -> Message) {
        if self.listed.len() == MAX_FINDINGS {
            self.more += 1;
            return;
        }
        let (message, mut listed) = (message(), Vec::new());
        for cell in cells.take(MAX_CELLS) {
            listed.push([cell.row, cell.col]);
        }
        self.listed.push(Finding { code: message.code, cells: listed, message });
    }

    /// Adds a finding about one cell, or about the board as a whole.
    pub fn add_one(&mut self, cell: Option<Cell>, message: Message) {
        self.add(&mut cell.into_iter(), &|| message.clone());
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }
}

/// The first notes, and a count of the rest.
#[derive(Default)]
pub(super) struct Notes {
    listed: Vec<Message>,
    more: u32,
}

impl Notes {
    /// Adds a note about a line, or about the board that starts on it.
    pub fn add(&mut self, code: &'static str, line: u32) {
        self.add_lines(code, line, line);
    }

    pub fn add_lines(&mut self, code: &'static str, line: u32, last: u32) {
        if self.listed.len() == MAX_NOTES {
            self.more += 1;
        } else {
            self.listed.push(Message::new(code).with("line", line).with("last", last));
        }
    }

    pub fn skipped(&mut self, line: u32, last: u32) {
        self.add_lines(if line == last { "skipped-line" } else { "skipped-lines" }, line, last);
    }

    pub fn finish(mut self) -> Vec<Message> {
        if self.more > 0 {
            self.listed.push(Message::new("more-notes").with("count", self.more));
        }
        self.listed
    }
}
