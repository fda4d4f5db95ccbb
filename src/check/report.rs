//! What a check finds, in the shape that the page and `--json` give it.

use serde::Serialize;

use super::findings::Finding;
use super::grid::{Form, Grid};
use super::label;
use super::pieces::Pieces;
use crate::board::Cell;
use crate::message::Message;
use crate::prelude::*;
use crate::surface::{Cover, Surface};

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
    pub(super) tiles: Pieces,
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

impl Surface for Checked {
    fn size(&self) -> (u32, u32) {
        (self.rows, self.cols)
    }

    fn cover(&self, cell: Cell) -> Cover {
        match self.tiles.tile_at(&self.grid, cell) {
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
                self.tiles.tile_at(&self.grid, cell).map(|tile| tile.shape.shape_code().to_string())
            }
            _ => self.grid.names.text(self.grid.at(cell)),
        }
    }
}
