//! The named causes. Each is given only where making that mistake prints this very board.

use super::printed::Printed;
use super::{guess, renumbered, search};
use crate::check::grid::Grid;
use crate::check::label::Label;
use crate::program::{FirstCall, Kind, Program, Slip, Structure};
use crate::tiling::{Board, Call, Cell, Order, Quadrant, Tiling};

/// The name of a slip, if it has one of its own.
pub(super) fn of_slip(slip: &Slip) -> Option<&'static str> {
    match slip.kind {
        Kind::CounterReadLate => Some("shared-counter"),
        Kind::CounterByValue => Some("reused-numbers"),
        Kind::EarlyStop => Some("early-stop"),
        Kind::MissingOrigin => Some("missing-offset"),
        Kind::StaleSpecial if slip.lines().len() > 1 => Some("stale-special"),
        _ => None,
    }
}

/// Whether the right program prints this board when its first tile is 0, as the special square is.
pub(super) fn is_tile_zero(grid: &Grid, board: Board) -> bool {
    let first_call = FirstCall::new(board.side(), board.special());
    let order = guess::orders(grid, board, false)[0].value;
    let program = Program::new(Structure::TEXTBOOK, order);
    let fits = |printed: &mut Printed| {
        printed.hides_first_tile() && printed.compare(&program, first_call).is_finished
    };
    // A 2×2 board has no other number to go by.
    grid.at(board.special()) == 0
        && (grid.labels == [0; 4] || Printed::readings(grid, board.special()).iter_mut().any(fits))
}

/// Whether the board is the algorithm's tiles, numbered by a counter that is passed by value or starts again.
pub(super) fn has_reused_numbers(grid: &Grid, board: Board) -> bool {
    let tiling = Tiling::new(board, Order::default());

    board.k() >= search::MIN_K
        && !grid.has_twin(grid.index(board.special()))
        && tiling.tiles().all(|tile| grid.label_of(tile).is_some())
        && (counts_from_caller(grid, tiling.root())
            || Order::all().any(|order| starts_again(grid, Tiling::new(board, order))))
}

/// A counter passed by value gives each of the four calls one more than the caller, or 1 to 4 more.
fn counts_from_caller(grid: &Grid, call: Call) -> bool {
    if call.k < 2 {
        return true;
    }
    let label_of = |call: Call| grid.at(call.tile().elbow());
    let steps = Quadrant::ALL.map(|quadrant| label_of(call.child(quadrant)).wrapping_sub(label_of(call)));
    (steps == [1; 4] || (1..5).all(|step| steps.contains(&step)))
        && Quadrant::ALL.iter().all(|&quadrant| counts_from_caller(grid, call.child(quadrant)))
}

/// A counter that is reset, or printed as its remainder, goes through the same labels again and again.
fn starts_again(grid: &Grid, tiling: Tiling) -> bool {
    /// The longest round that is looked for. It is enough for a byte, and so for any alphabet.
    const MAX_ROUND: usize = 256;
    let mut round: Vec<Label> = Vec::new();
    for (index, tile) in tiling.tiles().enumerate() {
        let label = grid.at(tile.elbow());
        if index == round.len() && index < MAX_ROUND && !round.contains(&label) {
            round.push(label);
        } else if round.len() < 2 || label != round[index % round.len()] {
            return false;
        }
    }
    // One label is a counter that is never raised, and less than two rounds could be chance.
    (2..=tiling.board().tile_count() as usize / 2).contains(&round.len())
}

/// The misreading of the input that puts the special square of a good tiling at `found`.
pub(super) fn in_position(found: Cell, given: Cell) -> Option<&'static str> {
    match (found.row.wrapping_sub(given.row), found.col.wrapping_sub(given.col)) {
        (0, 0) => None,
        _ if found == Cell::new(given.col, given.row) => Some("swapped-row-col"),
        (1, 1) | (u32::MAX, u32::MAX) => Some("off-by-one"),
        _ => None,
    }
}

/// Whether the program prints this board when it takes k for the side: in its first call, or only as it prints.
pub(super) fn is_k_as_side(grid: &Grid, given_k: Option<u32>, given_special: Option<Cell>) -> bool {
    let k = grid.rows as u32;
    // A board of side 5 or 9 is also what a printing loop with `<=` makes of a usual size.
    let could_be_k = !k.is_power_of_two() && k <= Board::MAX_K && !matches!(k, 5 | 9);
    if grid.rows != grid.cols || !given_k.map_or(could_be_k, |given| given == k) {
        return false;
    }
    // At k = 1 the board is one cell, and the call writes nothing.
    k == 1
        || Order::all().any(|order| {
            let program = Program::new(Structure::TEXTBOOK, order);
            let prints = |size, special| {
                renumbered::compare(grid, &program, FirstCall::new(size, special)).is_finished
            };
            let fits = |special| prints(k, special) || k <= search::MAX_K && prints(1 << k, special);
            // The tests treat every special square past the board's edge like the nearest one on it.
            given_special.map_or_else(|| (0..grid.labels.len()).any(|index| fits(grid.cell(index))), fits)
        })
}
