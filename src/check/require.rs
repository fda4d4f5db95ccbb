//! What a marker may ask of a right tiling, whatever the preset.

use std::collections::HashSet;

use super::inspect::Inspection;
use super::numbering::Numbering;
#[cfg(any(feature = "cli", feature = "wasm"))]
use crate::course::input;
use crate::message::Message;
use crate::tiling::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Requirements {
    divide_and_conquer: bool,
    distinct_labels: bool,
}

impl Requirements {
    /// Reads a list of their names, which may be empty.
    #[cfg(any(feature = "cli", feature = "wasm"))]
    pub fn read(text: &str) -> Result<Self, Message> {
        let mut chosen = [false; 2];
        for word in input::words(text) {
            chosen[input::choice("require", &word, &["divide-and-conquer", "distinct-labels"])?] = true;
        }
        let [divide_and_conquer, distinct_labels] = chosen;
        Ok(Self { divide_and_conquer, distinct_labels })
    }
}

impl Inspection<'_> {
    /// Adds a finding for each requirement that a right board fails.
    pub fn require(&mut self, requirements: Requirements) {
        let Some(board) = self.right_board().filter(|_| requirements != Requirements::default()) else {
            return;
        };
        let numbering = Numbering::of(&self.grid, &self.pieces, board);
        if requirements.divide_and_conquer && numbering == Numbering::OtherPieces {
            self.findings.add_one(None, Message::new("require-divide-and-conquer"));
        }
        let is_counted = matches!(numbering, Numbering::PreOrder(..) | Numbering::PostOrder(..));
        if requirements.distinct_labels
            && !is_counted
            && let Some(tile) = self.first_repeat()
        {
            let message = Message::new("require-distinct-labels");
            let message = self.grid.describe(message, self.given.preset, tile.elbow());
            self.findings.add(&mut tile.cells().into_iter(), &|| message.clone());
        }
    }

    /// The first tile, in reading order, that has an earlier tile's label.
    fn first_repeat(&self) -> Option<Tile> {
        let mut seen = HashSet::new();
        self.grid.labels.iter().enumerate().find_map(|(index, &label)| {
            let cell = self.grid.cell(index);
            self.pieces.tile_at(&self.grid, cell).filter(|tile| tile.elbow() == cell && !seen.insert(label))
        })
    }
}
