//! Names the mistake behind a wrong board, only where making that mistake gives this very board.

use super::mistake::Mistake;
use crate::check::grid::Grid;
use crate::check::label;
use crate::check::pieces::Pieces;
use crate::tiling::{Board, Cell, Order, Quadrant, Tiling};

/// Up to this k, every special square is tried. Past it, only those that the board suggests.
const EXHAUSTIVE_K: u32 = 4;

pub(super) struct Cause {
    pub name: &'static str,
    /// The run that the program set out to make, if its special square is certain.
    pub tiling: Option<Tiling>,
}

/// The mistake in the recursion behind a square board that is no tiling. `known` is its special square,
/// which is only a guess unless it `is_given`.
pub(super) fn in_recursion(
    grid: &Grid,
    pieces: &Pieces,
    known: Option<Cell>,
    is_given: bool,
) -> Option<Cause> {
    let k = grid.k()?;
    let fillers = grid.labels.iter().filter(|&&label| label::is_filler(label)).count();
    let could_fit = |mistake: Mistake, order: Order| match mistake {
        Mistake::TileZero => pieces.loose == 4 && fillers == 4,
        // Each of the others spoils much of the board, and still writes on it.
        _ if 16 * pieces.loose <= grid.labels.len() || fillers == grid.labels.len() => false,
        // This one writes on the diagonal alone, so its replay never gives up early.
        Mistake::MissingOffset { quadrants: 15, .. } => k <= EXHAUSTIVE_K || order == Order::default(),
        _ => true,
    };
    let mut specials = Vec::from_iter(known);
    if !is_given {
        specials.push(left_out_cell(grid, k));
        specials.extend(pointed_cells(grid));
    }
    let suggested = specials.len();
    if !is_given && k <= EXHAUSTIVE_K {
        specials.extend((0..grid.labels.len()).map(|index| grid.cell(index)));
    }
    for (attempt, &special) in specials.iter().enumerate() {
        let board = Board::new(k, special).ok()?;
        // The default order comes first, and is the only one tried for a special square that nothing suggests.
        for order in Order::all().take(if attempt < suggested { usize::MAX } else { 1 }) {
            if let Some(mistake) = Mistake::all()
                .find(|&mistake| could_fit(mistake, order) && mistake.reproduces(grid, board, order))
            {
                return Some(Cause {
                    name: mistake.name(),
                    tiling: (known == Some(special)).then(|| Tiling::new(board, order)),
                });
            }
        }
    }
    let tiling = Tiling::new(Board::new(k, known?).ok()?, Order::default());
    // An unwritten cell is no reused number.
    let mut has_our_pieces = fillers <= 4
        && grid
            .neighbours(grid.index(known?))
            .all(|index| Some(grid.labels[index]) != known.map(|cell| grid.at(cell)));
    tiling.tiles().for_each(|tile| {
        let [a, b, c] = tile.cells().map(|cell| grid.at(cell));
        has_our_pieces &= a == b && b == c && !label::is_empty(a);
    });
    has_our_pieces.then_some(Cause { name: "reused-numbers", tiling: Some(tiling) })
}

/// Follows the cell that each centre tile leaves out, which leads to the special square if they are right.
fn left_out_cell(grid: &Grid, k: u32) -> Cell {
    (0..k).rev().fold(Cell::new(0, 0), |origin, level| {
        let block = origin.toward(Quadrant::BottomRight, (1 << level) - 1);
        let labels = Quadrant::ALL.map(|quadrant| grid.at(block.toward(quadrant, 1)));
        let is_odd = |quadrant: &Quadrant| {
            labels.iter().filter(|&&label| label == labels[*quadrant as usize]).count() == 1
        };
        origin.toward(Quadrant::ALL.into_iter().find(is_odd).unwrap_or(Quadrant::TopLeft), 1 << level)
    })
}

/// With a stale special square, every 2×2 block leaves out the corner nearest to it. So it is one of the
/// four cells at which the blocks along the top and the left edge turn round.
fn pointed_cells(grid: &Grid) -> [Cell; 4] {
    let side = grid.rows;
    let turn = |along: usize, across: usize| {
        let is_turned =
            |block: &usize| grid.labels[2 * block * along] != grid.labels[2 * block * along + across];
        let after = 2 * (0..side / 2).find(is_turned).unwrap_or(side / 2);
        [after.saturating_sub(1) as u32, after.min(side - 1) as u32]
    };
    let (rows, cols) = (turn(side, 1), turn(1, side));
    [0, 1, 2, 3].map(|n| Cell::new(rows[n / 2], cols[n % 2]))
}

/// The misreading of the input that puts the special square of a good tiling at `found`.
pub(super) fn in_position(found: Cell, given: Cell) -> Option<&'static str> {
    let offset = (found.row.wrapping_sub(given.row), found.col.wrapping_sub(given.col));
    if found == Cell::new(given.col, given.row) {
        Some("swapped-row-col")
    } else {
        matches!(offset, (1, 1) | (u32::MAX, u32::MAX)).then_some("off-by-one")
    }
}

/// The mistake behind a board of the wrong size or shape.
pub(super) fn in_size(grid: &Grid, given: Option<Board>) -> Option<&'static str> {
    let side = grid.rows as u32;
    let is_k = given.map_or(!side.is_power_of_two() && side <= Board::MAX_K, |board| board.k() == side);
    if grid.run_together {
        Some("run-together")
    } else {
        (is_k && grid.rows == grid.cols).then_some("k-as-side")
    }
}
