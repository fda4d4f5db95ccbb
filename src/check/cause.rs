//! Names the mistake behind a wrong board, only where making that mistake gives this very board.

use super::grid::Grid;
use super::label::{self, Label};
use super::pieces::Pieces;
use crate::board::{Board, Cell, Quadrant};
use crate::order::Order;
use crate::prelude::*;
use crate::tiling::Tiling;

/// Up to this k, every special square is tried. Past it, only those that the board suggests.
const SMALL_K: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mistake {
    /// The recursion is right, and only its first number, 0, is also the special square's.
    TileZero,
    SharedCounter,
    EarlyStop,
    /// With whether a quadrant is tested on all four sides, or as textbooks do on the inner two.
    StaleSpecial {
        bounded: bool,
    },
    /// With the quadrants, a bit each, whose cell is misplaced, and whether the call is given that place too.
    MissingOffset {
        quadrants: u8,
        passed_on: bool,
    },
}

impl Mistake {
    fn all() -> impl Iterator<Item = Self> {
        let stale = |bounded| Self::StaleSpecial { bounded };
        let offsets = (0..10)
            .map(|n| Self::MissingOffset { quadrants: [15, 1, 2, 4, 8][n / 2], passed_on: n % 2 == 1 });
        [Self::TileZero, Self::SharedCounter, Self::EarlyStop, stale(false), stale(true)]
            .into_iter()
            .chain(offsets)
    }

    fn name(self) -> &'static str {
        match self {
            Self::TileZero => "tile-zero",
            Self::SharedCounter => "shared-counter",
            Self::EarlyStop => "early-stop",
            Self::StaleSpecial { .. } => "stale-special",
            Self::MissingOffset { .. } => "missing-offset",
        }
    }

    /// What a program with this mistake prints: tiles from 1, and 0 where it wrote nothing. It gives up as
    /// soon as it is plainly not `printed`, so that a wrong guess costs little on a large board.
    pub fn replay(self, board: Board, order: Order, printed: Option<&Grid>) -> Option<Vec<Label>> {
        let labels = vec![0; board.side().pow(2) as usize];
        let mut replay = Replay { mistake: self, board, order, printed, count: 0, labels };
        replay.cover(Cell::new(0, 0), board.special(), board.side())?;
        Some(replay.labels)
    }

    fn reproduces(self, grid: &Grid, board: Board, order: Order) -> bool {
        let Some(replayed) = self.replay(board, order, Some(grid)) else { return false };
        let special = grid.index(board.special());
        let (mut shift, mut filler) = (None, None);
        let fits =
            replayed.iter().zip(&grid.labels).enumerate().all(|(index, (&ours, &theirs))| match ours {
                // Programs mark the special square in their own way, some of them last of all.
                _ if index == special => true,
                0 => label::is_filler(theirs) && *filler.get_or_insert(theirs) == theirs,
                _ => *shift.get_or_insert(theirs.wrapping_sub(ours)) == theirs.wrapping_sub(ours),
            });
        let from_zero = shift == Some(Label::MAX);
        match self {
            Self::TileZero => fits && from_zero && grid.labels[special] == 0,
            // A first tile that looks like the empty cells round it is no evidence.
            _ => fits && (matches!(shift, Some(0 | 1)) || from_zero && (filler != Some(0) || board.k() > 2)),
        }
    }
}

struct Replay<'a> {
    mistake: Mistake,
    board: Board,
    order: Order,
    printed: Option<&'a Grid>,
    count: Label,
    labels: Vec<Label>,
}

impl Replay<'_> {
    /// The textbook's recursion, with the mistake in it.
    fn cover(&mut self, origin: Cell, special: Cell, side: u32) -> Option<()> {
        if side == 1 || side == 2 && self.mistake == Mistake::EarlyStop {
            return Some(());
        }
        self.count += 1;
        let (number, half) = (self.count, side / 2);
        let middle = origin.toward(Quadrant::BottomRight, half);
        let is_inside = special.row.wrapping_sub(origin.row).max(special.col.wrapping_sub(origin.col)) < side;
        let holder = Quadrant::new(special.row >= middle.row, special.col >= middle.col);
        for quadrant in self.order.quadrants() {
            let corner = origin.toward(quadrant, half);
            if quadrant == holder && (is_inside || self.mistake != Mistake::StaleSpecial { bounded: true }) {
                self.cover(corner, special, half)?;
                continue;
            }
            let centre_of = |origin: Cell| origin.toward(Quadrant::BottomRight, half - 1).toward(quadrant, 1);
            let (right, misplaced) = (centre_of(origin), centre_of(Cell::new(0, 0)));
            let (written, passed) = match self.mistake {
                Mistake::StaleSpecial { .. } => (right, special),
                Mistake::MissingOffset { quadrants, passed_on } if quadrants >> quadrant as u8 & 1 == 1 => {
                    (misplaced, if passed_on { misplaced } else { right })
                }
                _ => (right, right),
            };
            self.labels[(written.row * self.board.side() + written.col) as usize] =
                if self.mistake == Mistake::SharedCounter { self.count } else { number };
            self.cover(corner, passed, half)?;
        }
        (side != 4 || self.may_match(origin)).then_some(())
    }

    /// Compares a finished 4×4 sub-board, apart from the diagonal, where misplaced cells may yet land.
    fn may_match(&self, origin: Cell) -> bool {
        let Some(printed) = self.printed else { return true };
        (0..16).map(|n| Cell::new(origin.row + n / 4, origin.col + n % 4)).all(|cell| {
            let (ours, theirs) = (self.labels[printed.index(cell)], printed.at(cell));
            let agrees = if ours == 0 { label::is_filler(theirs) } else { ours.abs_diff(theirs) <= 1 };
            agrees || cell.row.abs_diff(cell.col) <= 1 || cell == self.board.special()
        })
    }
}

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
        Mistake::MissingOffset { quadrants: 15, .. } => k <= SMALL_K || order == Order::default(),
        _ => true,
    };
    let mut specials = Vec::from_iter(known);
    if !is_given {
        specials.push(left_out_cell(grid, k));
        specials.extend(pointed_cells(grid));
    }
    let suggested = specials.len();
    if !is_given && k <= SMALL_K {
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
    tiling.root().lay(&mut |tile| {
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
