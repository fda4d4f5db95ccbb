//! Where a student wants a tile, in either exercise.

use crate::tiling::{Cell, Quadrant, Tile};

/// A tile's elbow and shape. It may stick out of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub(crate) struct Placement {
    pub elbow: Cell,
    pub shape: Quadrant,
}

impl Placement {
    pub fn of(tile: Tile) -> Self {
        Self { elbow: tile.elbow(), shape: tile.shape }
    }

    /// The tile, unless it sticks out of a board with so many rows and columns.
    pub(super) fn tile(self, (rows, cols): (u32, u32)) -> Option<Tile> {
        let tile = Tile::from_elbow(0, self.elbow, self.shape, u32::MAX)?;
        (tile.block.row + 1 < rows && tile.block.col + 1 < cols).then_some(tile)
    }
}
