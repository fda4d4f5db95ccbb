//! The two exercises: predict the algorithm's next tile, and tile a board by hand.

pub mod predict;
pub mod puzzle;
mod search;

use crate::board::{Cell, Quadrant, Tile};
use crate::message::Message;

/// Where a student wants a tile. It may stick out of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub elbow: Cell,
    pub shape: Quadrant,
}

impl Move {
    pub fn of(tile: Tile) -> Self {
        Self { elbow: tile.elbow(), shape: tile.shape }
    }

    fn tile(self, side: u32) -> Result<Tile, Message> {
        Tile::from_elbow(0, self.elbow, self.shape, side).ok_or_else(|| Message::new("move.off-board"))
    }
}
