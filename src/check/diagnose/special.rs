//! What is known of a wrong board's special square: that it is settled, or which cells it may be.

use super::Evidence;
use super::guess::{self, Guess};
use super::search::Found;
use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::tiling::{Board, Cell};

/// A special square is tried only if it has at most this much more doubt than the best one.
const MARGIN: u32 = 2;

pub(super) struct Suspects {
    /// A board for each cell that may be the special square, likeliest first.
    pub boards: Vec<Board>,
    /// A longer list, which is tried with only a few slips.
    pub long_shots: Vec<Board>,
    pub standing: Standing,
}

/// How the first of the suspects stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// The input names it, the tiling is good, or it bears a mark of its own.
    Certain,
    /// It is the only blank cell, and no other comes near it.
    OnlyBlank,
    Likeliest,
    /// Another is as likely.
    Tied,
}

impl Suspects {
    pub fn of(evidence: &Evidence, k: u32) -> Self {
        let grid = evidence.grid;
        let of_good_tiling = evidence.special.filter(|_| evidence.pieces.loose == 1);
        let certain = evidence.given_special.or(of_good_tiling).or_else(|| marked_cell(grid));
        if let Some(board) = certain.and_then(|cell| Board::new(k, cell).ok()) {
            return Self { boards: vec![board], long_shots: vec![board], standing: Standing::Certain };
        }
        let guesses = guess::specials(grid, k);
        let mut cells: Vec<Cell> = Guess::best(&guesses, MARGIN).collect();
        let only_blank = only_blank(grid);
        // A slip that spoils every centre tile leaves nothing to follow but the blank.
        if let Some(blank) = only_blank.filter(|blank| !cells.contains(blank)) {
            cells.insert(0, blank);
        }
        let standing = match cells[..] {
            [only] if Some(only) == only_blank => Standing::OnlyBlank,
            [first, _, ..] if Some(first) != only_blank && guesses[0].doubt == guesses[1].doubt => {
                Standing::Tied
            }
            _ => Standing::Likeliest,
        };
        let board_for = |cell| Board::new(k, cell).ok();
        let leads = [guess::left_out_cell(grid, k)].into_iter().chain(guess::pointed_cells(grid));
        let others = leads.chain(guesses.iter().map(|guess| guess.value));
        let long_shots = others.filter_map(board_for).collect();
        Self { boards: cells.into_iter().filter_map(board_for).collect(), long_shots, standing }
    }

    /// Whether the special square of these slips is beyond doubt. Where a slip leaves other cells blank, or misleads
    /// a call, it may have covered the true one, and another square then prints the same board.
    pub fn are_settled_by(&self, grid: &Grid, found: &Found) -> bool {
        self.standing == Standing::Certain
            || only_blank(grid) == Some(found.tiling.board().special())
                && !found.matches.iter().any(|one| one.slip.misleads_a_call())
    }
}

fn only_blank(grid: &Grid) -> Option<Cell> {
    only_cell(grid, |label| !guess::is_number(label))
}

/// The one cell with a symbol, or else the one with -1. A single 0 has as good a claim, and then it is neither.
fn marked_cell(grid: &Grid) -> Option<Cell> {
    let is_mark = |label| !label::is_natural(label) && !label::is_empty(label);
    only_cell(grid, |label| is_mark(label) && !label::is_filler(label))
        .or_else(|| only_cell(grid, is_mark))
        .filter(|_| only_cell(grid, |label| label == 0).is_none())
}

fn only_cell(grid: &Grid, test: impl Fn(Label) -> bool) -> Option<Cell> {
    let mut indices = (0..grid.labels.len()).filter(|&index| test(grid.labels[index]));
    indices.next().filter(|_| indices.next().is_none()).map(|index| grid.cell(index))
}
