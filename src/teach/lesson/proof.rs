//! The proof by induction, as a few pictures.

use super::{Phase, Step};
use crate::picture::{Cover, Progress, Surface};
use crate::tiling::{Board, Cell, Tile, Tiling};

/// On a smaller board than 8×8, a quadrant's corner is also at its centre, and the weaker claim would not fail.
const K: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Stage {
    Claim,
    Base,
    CentreTile,
    Apart,
    /// The claim only for a special square at the centre.
    Weaker,
    WeakerFails,
    Stronger,
    Together,
    Count,
    Time,
}

use Stage::*;

pub(super) const STAGES: [Stage; 10] =
    [Claim, Base, CentreTile, Apart, Weaker, WeakerFails, Stronger, Together, Count, Time];

impl Stage {
    pub fn is_apart(self) -> bool {
        matches!(self, Apart | WeakerFails | Stronger)
    }
}

/// The argument is drawn on small boards, with the special square where `tiling` has it. The count is on `tiling`.
pub(super) fn step(tiling: Tiling, number: u32) -> Step {
    let (stage, own) = (STAGES[number as usize], tiling.board());
    let k = match stage {
        Base => 1,
        Count | Time => own.k(),
        _ => K,
    };
    let scaled = |at: u32| match stage {
        Weaker | WeakerFails => (1 << K) / 2 - 1,
        _ => at << k >> own.k(),
    };
    let special = Cell::new(scaled(own.special().row), scaled(own.special().col));
    let tiling = Tiling::new(Board::new(k, special).unwrap_or(own), tiling.root().order);
    let max_depth = match stage {
        Claim | Weaker => 0,
        CentreTile | Apart | WeakerFails => 1,
        _ => k,
    };
    let progress = Progress { max_depth, ..Progress::complete(tiling) };
    Step { stage: Some(stage), ..Step::new(Phase::Return, Vec::new(), tiling.root(), progress, number) }
}

/// The four quadrants as boards of their own, with an empty row and column between them. The centre tile's cells
/// are special squares there.
pub(super) struct PulledApart(pub Progress);

impl Surface for PulledApart {
    fn size(&self) -> (u32, u32) {
        let side = self.0.tiling.board().side() + 1;
        (side, side)
    }

    fn cover(&self, cell: Cell) -> Cover {
        let middle = self.0.tiling.board().side() / 2;
        if cell.row == middle || cell.col == middle {
            return Cover::Bare;
        }
        let (down, across) = (u32::from(cell.row > middle), u32::from(cell.col > middle));
        match self.0.cover(Cell::new(cell.row - down, cell.col - across)) {
            Cover::Tile(Tile { depth: 1, .. }) => Cover::Special,
            Cover::Tile(tile) => {
                Cover::Tile(Tile { block: Cell::new(tile.block.row + down, tile.block.col + across), ..tile })
            }
            other => other,
        }
    }

    fn special(&self) -> Option<Cell> {
        None
    }
}
