//! What can be drawn and exported: the algorithm's tiling so far, a tiling by hand, a student's output.

use crate::tiling::{Call, Cell, Tile, Tiling, tile_count};

/// What lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    Bare,
    Special,
    Tile(Tile),
    /// Part of a region of a student's board that is no L. Neighbours with equal values belong together.
    Stray(u32),
}

/// A grid of covered cells. Only cells within its size are asked about.
pub(crate) trait Surface {
    /// Rows, then columns.
    fn size(&self) -> (u32, u32);

    fn cover(&self, cell: Cell) -> Cover;

    fn special(&self) -> Option<Cell>;

    /// The label that a student's program printed on the cell.
    fn own_label(&self, _cell: Cell) -> Option<String> {
        None
    }

    /// The algorithm's run, if that is what this is. Its repeats make it quick to draw and small to export.
    fn progress(&self) -> Option<Progress> {
        None
    }
}

/// The algorithm's tiling, as far as it has been laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub tiling: Tiling,
    pub max_number: u32,
    pub max_depth: u32,
}

impl Progress {
    pub fn complete(tiling: Tiling) -> Self {
        Self { tiling, max_number: tiling.board().tile_count(), max_depth: tiling.board().k() }
    }

    /// The tiling, once all of it is laid.
    pub fn finished(self) -> Option<Tiling> {
        self.has_finished(self.tiling.root()).then_some(self.tiling)
    }

    pub fn has_laid(self, tile: Tile) -> bool {
        tile.number <= self.max_number && tile.depth <= self.max_depth
    }

    /// How many of a call's tiles are laid. Calls of one size with the same count have got equally far.
    pub fn laid_in(self, call: Call) -> u32 {
        let levels = (self.max_depth + 1).saturating_sub(call.depth).min(call.k);
        (self.max_number + 1).saturating_sub(call.number).min(tile_count(levels))
    }

    pub fn has_finished(self, call: Call) -> bool {
        self.laid_in(call) == tile_count(call.k)
    }

    pub fn cover_by(self, tile: Tile) -> Cover {
        if self.has_laid(tile) { Cover::Tile(tile) } else { Cover::Bare }
    }
}

impl Surface for Progress {
    fn size(&self) -> (u32, u32) {
        (self.tiling.board().side(), self.tiling.board().side())
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.tiling.tile_at(cell).map_or(Cover::Special, |tile| self.cover_by(tile))
    }

    fn special(&self) -> Option<Cell> {
        Some(self.tiling.board().special())
    }

    fn progress(&self) -> Option<Progress> {
        Some(*self)
    }
}
