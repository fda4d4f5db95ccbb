//! What a check finds, in the shape that the page and `--json` give it.

use serde::Serialize;

use super::grid::{Form, Grid};
use super::label;
use super::pieces::Pieces;
use crate::board::Cell;
use crate::message::Message;
use crate::prelude::*;
use crate::surface::{Cover, Surface};

const MAX_FINDINGS: usize = 20;
const MAX_CELLS: usize = 64;
const MAX_NOTES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Valid,
    Invalid,
    Unreadable,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    pub verdict: Verdict,
    pub error: Option<Message>,
    /// What was skipped or assumed.
    pub notes: Vec<Message>,
    /// The first boards, and some of the wrong ones after them.
    pub boards: Vec<Checked>,
    /// How many boards were checked and are not listed.
    pub more_boards: u32,
    /// How many boards are wrong, listed or not.
    pub wrong_boards: u32,
}

impl Report {
    pub fn unreadable(error: Message) -> Self {
        let (notes, boards) = (Vec::new(), Vec::new());
        Self {
            verdict: Verdict::Unreadable,
            error: Some(error),
            notes,
            boards,
            more_boards: 0,
            wrong_boards: 0,
        }
    }
}

/// One board of the output, with its verdict. It can be drawn.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Checked {
    pub verdict: Verdict,
    /// Its place among the output's boards, from 1.
    pub number: u32,
    /// The line on which it starts, from 1.
    pub line: u32,
    /// The number of rows.
    pub side: u32,
    pub rows: u32,
    pub cols: u32,
    #[serde(rename = "special")]
    pub special_square: Option<Cell>,
    /// On a valid board, `divide-and-conquer` or `other`.
    pub pieces: Option<&'static str>,
    /// On a valid board, `pre-order tl,tr,bl,br`, `post-order …` or `other`.
    pub numbering: Option<String>,
    pub likely_cause: Option<&'static str>,
    pub findings: Vec<Finding>,
    pub more_findings: u32,
    pub summary: Message,
    pub advice: Option<Message>,
    pub lesson: Option<LessonStep>,
    #[serde(skip)]
    pub(super) grid: Grid,
    #[serde(skip)]
    pub(super) layout: Pieces,
}

/// The step of the `calls` walk on which the algorithm lays the first tile that the board lacks.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(crate) struct LessonStep {
    pub k: u32,
    pub row: u32,
    pub col: u32,
    pub order: String,
    pub step: u32,
}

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

impl Surface for Checked {
    fn size(&self) -> (u32, u32) {
        (self.rows, self.cols)
    }

    fn cover(&self, cell: Cell) -> Cover {
        match self.layout.tile_at(&self.grid, cell) {
            Some(tile) => Cover::Tile(tile),
            None if self.special_square == Some(cell) => Cover::Special,
            None if label::is_empty(self.grid.at(cell)) => Cover::Bare,
            None => Cover::Stray(self.grid.at(cell)),
        }
    }

    fn special(&self) -> Option<Cell> {
        self.special_square
    }

    fn own_label(&self, cell: Cell) -> Option<String> {
        match self.grid.form {
            Form::Elbows => {
                self.layout.tile_at(&self.grid, cell).map(|tile| tile.shape.shape_code().to_string())
            }
            _ => self.grid.names.text(self.grid.at(cell)),
        }
    }
}
