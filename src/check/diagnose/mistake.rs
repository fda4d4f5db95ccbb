//! The mistakes that students make in the recursion, and what a program with each one prints.

use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::tiling::{Board, Cell, Order, Quadrant};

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
    pub fn all() -> impl Iterator<Item = Self> {
        let stale = |bounded| Self::StaleSpecial { bounded };
        let offsets = (0..10)
            .map(|n| Self::MissingOffset { quadrants: [15, 1, 2, 4, 8][n / 2], passed_on: n % 2 == 1 });
        [Self::TileZero, Self::SharedCounter, Self::EarlyStop, stale(false), stale(true)]
            .into_iter()
            .chain(offsets)
    }

    pub fn name(self) -> &'static str {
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

    pub fn reproduces(self, grid: &Grid, board: Board, order: Order) -> bool {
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
