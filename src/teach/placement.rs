//! Where a student wants a tile, in either exercise.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;
use crate::tiling::{Cell, Quadrant, Tile};

/// A tile's elbow and shape. It may stick out of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Placement {
    pub elbow: Cell,
    pub shape: Quadrant,
}

impl Placement {
    pub fn of(tile: Tile) -> Self {
        Self { elbow: tile.elbow(), shape: tile.shape }
    }

    pub(super) fn tile(self, side: u32) -> Result<Tile, Message> {
        Tile::from_elbow(0, self.elbow, self.shape, side).ok_or_else(|| Message::new("move.off-board"))
    }
}
