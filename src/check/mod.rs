//! Checks a program's output: text, to boards, to findings, to the likely cause.

mod cause;
mod findings;
mod grid;
mod inspect;
mod judge;
mod label;
mod mistake;
mod numbering;
mod pieces;
mod read;
mod report;
#[cfg(test)]
mod tests;

use crate::board::{Board, Cell};
use crate::input;
use crate::message::Message;
use crate::order::Order;
use crate::prelude::*;
use crate::preset::Preset;
use findings::Notes;
use inspect::Inspection;
use mistake::Mistake;
pub(crate) use report::{Checked, Report, Verdict};

/// The largest file that the page reads.
pub(crate) const PAGE_LIMIT_MIB: u32 = 32;
/// The largest file that the command reads. A board of k = 12 takes about half of it.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const COMMAND_LIMIT_MIB: u32 = 256;

/// A report lists this many boards, and then up to [`MAX_LATER_WRONG`] wrong ones.
const MAX_BOARDS: u32 = 100;
const MAX_LATER_WRONG: u32 = 20;

/// Checks every board in `text`. `input` is what the program was given, a case for each board.
pub(crate) fn check(text: &str, preset: &'static Preset, input: Option<&str>) -> Report {
    let cases = input.map_or(Ok(Vec::new()), |input| input::boards(input, preset, Board::MAX_K));
    cases.map_or_else(Report::unreadable, |cases| check_cases(text, preset, &cases))
}

/// The same, for input that has been read. With no cases, any boards may come.
pub(crate) fn check_cases(text: &str, preset: &'static Preset, cases: &[Board]) -> Report {
    let (mut notes, mut boards) = (Notes::default(), Vec::new());
    let (mut count, mut wrong_boards) = (0, 0);
    let read = read::read(text, preset, cases, &mut notes, &mut |grid, is_last, notes| {
        let mut inspection = Inspection::new(grid, preset, cases.get(count as usize).copied(), notes);
        count += 1;
        let is_extra = !cases.is_empty() && count as usize > cases.len();
        if is_extra || is_last && (count as usize) < cases.len() {
            let message = Message::new(if is_extra { "extra-board" } else { "missing-boards" });
            inspection.findings.add_one(None, message.with("count", count).with("cases", cases.len()));
        }
        let is_wrong = !inspection.findings.is_empty();
        wrong_boards += u32::from(is_wrong);
        if count <= MAX_BOARDS || is_wrong && (boards.len() as u32) < MAX_BOARDS + MAX_LATER_WRONG {
            boards.push(inspection.explain(count));
        }
    });
    if let Err(error) = read {
        return Report::unreadable(error);
    }
    Report {
        verdict: if wrong_boards == 0 { Verdict::Valid } else { Verdict::Invalid },
        error: None,
        notes: notes.finish(),
        more_boards: count - boards.len() as u32,
        boards,
        wrong_boards,
    }
}

/// What a program prints for `3 1 2` when it reads its shared counter after the recursive calls.
pub(crate) fn example() -> String {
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
