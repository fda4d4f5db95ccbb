//! What can be drawn and exported: the algorithm's tiling so far, a tiling by hand, a student's output.

use crate::tiling::{Call, Cell, Quadrant, Tile, Tiling, tile_count};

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
    /// The textbook's code writes a centre tile's cells between its calls. These are the cells that it has yet to
    /// write, of the calls that are running: four bits for each depth, and in those one for each quadrant.
    pub unwritten: u64,
}

impl Progress {
    pub fn complete(tiling: Tiling) -> Self {
        Self { tiling, max_number: tiling.board().tile_count(), max_depth: tiling.board().k(), unwritten: 0 }
    }

    /// Gives the next tile its number, and none of its cells yet.
    pub fn begin(&mut self, tile: Tile) {
        self.max_number = tile.number;
        self.unwritten |= (0b1111 ^ 1 << tile.shape as u32) << (4 * (tile.depth - 1));
    }

    /// Writes one cell of the tile that was last begun at this depth.
    pub fn write(&mut self, depth: u32, quadrant: Quadrant) {
        self.unwritten &= !(1 << (4 * (depth - 1) + quadrant as u32));
    }

    /// The tiling, once all of it is laid.
    pub fn finished(self) -> Option<Tiling> {
        self.has_finished(self.tiling.root()).then_some(self.tiling)
    }

    /// Whether all three of its cells are there.
    pub fn has_laid(self, tile: Tile) -> bool {
        self.missing(tile) == 0
    }

    /// A bit for each quadrant of the tile's block in which its cell is not there.
    fn missing(self, tile: Tile) -> u64 {
        if tile.number > self.max_number || tile.depth > self.max_depth {
            return 0b1111;
        }
        if self.unwritten == 0 {
            return 0;
        }
        let is_running = self.max_number < tile.number + tile_count(self.tiling.board().k() + 1 - tile.depth);
        if is_running { self.unwritten >> (4 * (tile.depth - 1)) & 0b1111 } else { 0 }
    }

    /// The bits of [`Self::unwritten`] that are for cells of this call's tiles.
    pub fn unwritten_in(self, call: Call) -> u64 {
        let is_running = call.number <= self.max_number && self.max_number <= call.last_number();
        if is_running { self.unwritten >> (4 * (call.depth - 1)) } else { 0 }
    }

    /// How many of a call's tiles are laid or begun.
    pub fn laid_in(self, call: Call) -> u32 {
        let levels = (self.max_depth + 1).saturating_sub(call.depth).min(call.k);
        (self.max_number + 1).saturating_sub(call.number).min(tile_count(levels))
    }

    pub fn has_finished(self, call: Call) -> bool {
        self.laid_in(call) == tile_count(call.k) && self.unwritten_in(call) == 0
    }

    /// What lies on one of a tile's own cells.
    pub fn cover_by(self, tile: Tile, cell: Cell) -> Cover {
        let quadrant = Quadrant::new(cell.row > tile.block.row, cell.col > tile.block.col);
        if self.missing(tile) >> quadrant as u32 & 1 == 0 { Cover::Tile(tile) } else { Cover::Bare }
    }
}

impl Surface for Progress {
    fn size(&self) -> (u32, u32) {
        (self.tiling.board().side(), self.tiling.board().side())
    }

    fn cover(&self, cell: Cell) -> Cover {
        self.tiling.tile_at(cell).map_or(Cover::Special, |tile| self.cover_by(tile, cell))
    }

    fn special(&self) -> Option<Cell> {
        Some(self.tiling.board().special())
    }

    fn progress(&self) -> Option<Progress> {
        Some(*self)
    }
}
