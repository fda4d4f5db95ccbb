//! Says where a board departs from the algorithm, and which mistake would print it.

mod cause;
mod mistake;
mod report;

use super::grid::{Form, Grid};
use super::pieces::Pieces;
use crate::course::Preset;
use crate::message::Wording;
use crate::teach::lesson::{Lesson, Walk};
use crate::tiling::{Board, Cell, Order, Tiling};
use cause::Cause;
pub use report::{Departure, LessonStep, Slip};

/// What is known of a board that is wrong, or whose tiles are not the algorithm's.
pub(super) struct Evidence<'a> {
    pub grid: &'a Grid,
    pub pieces: &'a Pieces,
    pub preset: &'static Preset,
    /// The size that the program's input asks for.
    pub given_k: Option<u32>,
    /// The special square that the program's input names. An input may give the size alone.
    pub given_special: Option<Cell>,
    /// The cell of the board that looks most like a special square.
    pub special: Option<Cell>,
    /// It has the wrong size or shape, or lines that do not belong.
    pub is_misshapen: bool,
    /// It is a right tiling.
    pub is_valid: bool,
}

/// The fields of a [`CheckedBoard`](super::CheckedBoard) of the same names.
#[derive(Default)]
pub(super) struct Diagnosis {
    pub likely_cause: Option<&'static str>,
    pub advice: Option<String>,
    pub lesson: Option<LessonStep>,
    pub departure: Option<Departure>,
    pub slips: Vec<Slip>,
}

impl Evidence<'_> {
    pub fn diagnose(&self, wording: Wording) -> Diagnosis {
        let k = self.grid.k().filter(|&k| self.given_k.is_none_or(|given| given == k));
        let known = k.zip(self.given_special.or(self.special)).and_then(|(k, cell)| Board::new(k, cell).ok());
        let cause = if self.is_valid { None } else { self.cause(known) };
        let usual = known.map(|board| Tiling::new(board, Order::default()));
        let tiling = cause.as_ref().map_or(usual, |cause| cause.tiling);
        let likely_cause = cause.map(|cause| cause.name);
        Diagnosis {
            likely_cause,
            advice: likely_cause.map(|cause| wording.text(cause)),
            lesson: tiling.and_then(|tiling| self.first_departure(tiling)),
            ..Diagnosis::default()
        }
    }

    fn cause(&self, known: Option<Board>) -> Option<Cause> {
        let name = match (self.special, known) {
            _ if self.is_misshapen => {
                cause::in_size(self.grid, self.given_k.and_then(|k| Board::new(k, Cell::new(0, 0)).ok()))
                    .filter(|_| self.grid.form != Form::Elbows)
            }
            (Some(found), Some(given)) if self.pieces.loose == 1 => {
                cause::in_position(found, given.special()).filter(|_| found != given.special())
            }
            _ => {
                return cause::in_recursion(
                    self.grid,
                    self.pieces,
                    known.map(Board::special),
                    self.given_special.is_some(),
                );
            }
        };
        name.map(|name| Cause { name, tiling: known.map(|board| Tiling::new(board, Order::default())) })
    }

    fn first_departure(&self, tiling: Tiling) -> Option<LessonStep> {
        let board = tiling.board();
        if !(1..=Lesson::MAX_K).contains(&board.k()) {
            return None;
        }
        let lacking = tiling.tiles().find(|&tile| !self.pieces.has(self.grid, tile));
        let (step, Cell { row, col }) =
            (Lesson { tiling, walk: Walk::Calls }.step_laying(lacking?), board.special());
        Some(LessonStep { k: board.k(), row, col, order: tiling.root().order.to_string(), step })
    }
}

/// What a program prints for `3 1 2` when it reads its shared counter after the recursive calls.
#[cfg(feature = "wasm")]
pub(crate) fn example() -> String {
    use mistake::Mistake;

    let board = Board::new(3, Cell::new(1, 2)).expect("the cell is on the board");
    let mut text = String::new();
    for (place, label) in
        (1u32..).zip(Mistake::SharedCounter.replay(board, Order::default(), None).unwrap_or_default())
    {
        text += if label < 10 { "  " } else { " " };
        text += &label.to_string();
        text += if place.is_multiple_of(board.side()) { "\n" } else { "" };
    }
    text
}
