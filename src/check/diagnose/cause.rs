//! The named causes. Each is given only where making that mistake prints this very board.

use super::printed::Printed;
use super::{guess, renumbered, search};
use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::program::{FirstCall, Kind, Program, Slip, Structure};
use crate::tiling::{Board, Call, Cell, Order, Tiling};

/// The name of a slip, if it has one of its own.
pub(super) fn of_slip(slip: &Slip) -> Option<&'static str> {
    match slip.kind {
        Kind::CounterReadLate => Some("shared-counter"),
        Kind::CounterByValue => Some("reused-numbers"),
        Kind::EarlyStop => Some("early-stop"),
        Kind::MissingOrigin => Some("missing-offset"),
        Kind::StaleSpecial if slip.lines().count() > 1 => Some("stale-special"),
        _ => None,
    }
}

/// Whether the right program prints this board when its first tile is 0, as the special square is.
pub(super) fn is_tile_zero(grid: &Grid, board: Board) -> bool {
    let first_call = FirstCall::new(board.side(), board.special());
    let order = guess::orders(grid, board, false)[0].value;
    let program = Program::new(Structure::TEXTBOOK, order);
    let fits = |mut printed: Printed| {
        printed.hides_first_tile() && printed.compare(&program, first_call).is_finished
    };
    // A 2×2 board has no other number to go by.
    grid.at(board.special()) == 0
        && (grid.labels == [0; 4] || Printed::readings(grid, board.special()).into_iter().any(fits))
}

/// Whether the board is the algorithm's tiles, numbered by a counter that is passed by value or starts again.
pub(super) fn has_reused_numbers(grid: &Grid, board: Board) -> bool {
    let tiling = Tiling::new(board, Order::default());
    let is_one_label = |[a, b, c]: [Cell; 3]| grid.at(a) == grid.at(b) && grid.at(b) == grid.at(c);
    let mark = grid.at(board.special());
    board.k() >= search::MIN_K
        && grid.neighbours(grid.index(board.special())).all(|index| grid.labels[index] != mark)
        && tiling.tiles().all(|tile| is_one_label(tile.cells()) && !label::is_empty(grid.at(tile.elbow())))
        && (counts_from_caller(grid, tiling.root())
            || Order::all().any(|order| starts_again(grid, Tiling::new(board, order))))
}

/// A counter passed by value gives each of the four calls one more than the caller, or 1 to 4 more.
fn counts_from_caller(grid: &Grid, call: Call) -> bool {
    if call.k < 2 {
        return true;
    }
    let label_of = |call: Call| grid.at(call.tile().elbow());
    let steps = call.children().map(|child| label_of(child).wrapping_sub(label_of(call)));
    (steps == [1; 4] || (1..=4).all(|step| steps.contains(&step)))
        && call.children().into_iter().all(|child| counts_from_caller(grid, child))
}

/// A counter that is reset, or printed as its remainder, goes through the same labels again and again.
fn starts_again(grid: &Grid, tiling: Tiling) -> bool {
    /// The longest round that is looked for. It is enough for a byte, and so for any alphabet.
    const MAX_ROUND: usize = 256;
    let labels = || tiling.tiles().map(|tile| grid.at(tile.elbow()));
    let mut round: Vec<Label> = Vec::new();
    for label in labels().take(MAX_ROUND) {
        if round.contains(&label) {
            break;
        }
        round.push(label);
    }
    // One label is a counter that is never raised, and less than two rounds could be chance.
    (2..=tiling.tiles().len() / 2).contains(&round.len())
        && labels().zip(round.iter().cycle()).all(|(ours, &theirs)| ours == theirs)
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
    // The tests treat every special square past the board's edge like the nearest one on it.
    let every_cell = (0..k * k).map(|index| Cell::new(index / k, index % k));
    let specials: Vec<Cell> = given_special.map_or_else(|| every_cell.collect(), |special| vec![special]);
    let mut sizes = vec![k];
    sizes.extend((k <= search::MAX_K).then(|| 1 << k));
    // At k = 1 the board is one cell, and the call writes nothing.
    k == 1
        || Order::all().any(|order| {
            let program = Program::new(Structure::TEXTBOOK, order);
            let fits = |size, special| {
                renumbered::compare(grid, &program, FirstCall::new(size, special)).is_finished
            };
            sizes.iter().any(|&size| specials.iter().any(|&special| fits(size, special)))
        })
}
