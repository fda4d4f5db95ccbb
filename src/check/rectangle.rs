//! Judges a board that is to be a given rectangle, with any number of special squares.

use super::findings::Findings;
use super::grid::Grid;
use super::label::{self, Label};
use super::numbering::Numbering;
use super::pieces::Pieces;
use super::report::{Caution, CheckedBoard, Verdict};
use super::{Checker, regions};
use crate::course::{Preset, Rectangle};
use crate::message::Message;
use crate::tiling::{Board, Cell};

pub(super) fn judge(mut grid: Grid, expected: &Rectangle, checker: &Checker) -> CheckedBoard {
    let Checker { preset, requirements, wording, .. } = *checker;
    let pieces = Pieces::of_regions(&grid, None);
    let mut findings = std::mem::take(&mut grid.flaws);
    if (grid.rows as u32, grid.cols as u32) != (expected.rows, expected.cols) {
        let message = Message::new("wrong-size.rectangle").with("rows", grid.rows).with("cols", grid.cols);
        findings.add_one(None, message.with("height", expected.rows).with("width", expected.cols));
    }
    let mut specials = Vec::new();
    if findings.is_empty() {
        specials = special_squares(&grid, &pieces, expected, preset, &mut findings);
        regions::list_faulty(&grid, &pieces, &specials, preset, &mut findings);
    }
    let special = if let [only] = specials[..] { Some(only) } else { None };
    let mut numbering = Numbering::OtherPieces;
    if findings.is_empty() {
        if let Some(Ok(board)) = grid.k().zip(special).map(|(k, cell)| Board::new(k, cell)) {
            numbering = Numbering::of(&grid, &pieces, board);
        }
        requirements.apply(&grid, &pieces, numbering, preset, &mut findings);
    }
    let summary = Message::new("summary-rectangle").with("rows", grid.rows).with("cols", grid.cols);
    let mut board = CheckedBoard::new(grid, pieces, findings, wording);
    if board.verdict == Verdict::Valid {
        board.set_numbering(numbering);
        board.summary = wording.say(&summary.with("count", specials.len()));
        if expected.specials.is_empty() && !specials.is_empty() {
            board.cautions.push(Caution::new(&Message::new("position-unchecked.rectangle"), wording));
        }
    }
    (board.special, board.specials) = (special, specials);
    board
}

/// The cells that have the special squares' label and make no L. Where the input says which they should be,
/// it is those that have the label, since three of them may happen to make an L.
fn special_squares(
    grid: &Grid,
    pieces: &Pieces,
    expected: &Rectangle,
    preset: &Preset,
    findings: &mut Findings,
) -> Vec<Cell> {
    let is_given = !expected.specials.is_empty();
    let some_tile = (0..grid.labels.len()).find(|&index| pieces.is_in_tile(index));
    let has_numbers = some_tile.is_none_or(|index| label::is_natural(grid.labels[index]));
    // What could label a tile is no mark, or a straight tile would pass for three special squares.
    let is_mark = |own: Label| match own {
        0 => preset.first > 0,
        _ => !label::is_natural(own) && (has_numbers || label::is_filler(own) || label::is_mark(own)),
    };
    let (mut mark, mut specials) = (None, Vec::new());
    for (index, &own) in grid.labels.iter().enumerate() {
        let (cell, tile) = (grid.cell(index), pieces.tile_at(grid, grid.cell(index)));
        let may_be_special = if is_given { expected.specials.contains(&cell) } else { tile.is_none() };
        if !may_be_special {
            continue;
        }
        let is_special = match tile {
            Some(tile) => is_mark(own) && tile.cells().iter().all(|cell| expected.specials.contains(cell)),
            None => is_mark(own) || pieces.loose == 1,
        };
        if is_special && *mark.get_or_insert(own) == own {
            specials.push(cell);
        } else if is_given {
            findings
                .add_one(Some(cell), grid.describe(Message::new("special-covered.rectangle"), preset, cell));
        }
    }
    // A board with no tile on it was never filled in.
    if is_given || some_tile.is_some() { specials } else { Vec::new() }
}
