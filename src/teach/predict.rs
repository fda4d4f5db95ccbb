//! Predict: the student places the tile that the algorithm lays next.

use super::placement::Placement;
use crate::course::Preset;
use crate::message::Message;
use crate::picture::{Cover, Progress, Surface};
use crate::tiling::{Call, Tiling};

/// A whole 8×8 board. A larger board is asked only this far.
const MAX_QUESTIONS: u32 = 21;

#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub tiling: Tiling,
    /// How many tiles are already laid.
    pub answered: u32,
}

impl Question {
    pub fn total(self) -> u32 {
        self.tiling.board().tile_count().min(MAX_QUESTIONS)
    }

    pub fn progress(self) -> Progress {
        Progress { max_number: self.answered, ..Progress::complete(self.tiling) }
    }

    /// The call that lays the answer, unless the exercise is over.
    pub fn call(self) -> Option<Call> {
        self.tiling.stack(self.answered + 1).last().filter(|_| self.answered < self.total())
    }

    /// Explains a wrong answer from the board.
    pub fn judge(self, answer: Placement, preset: &Preset) -> Result<(), Message> {
        let call = self.call().ok_or_else(|| Message::new("predict.over"))?;
        let (side, right) = (self.tiling.board().side(), call.tile());
        let tile = answer.tile(side)?;
        if Placement::of(right) == answer {
            return Ok(());
        }
        let at = |cell| preset.spell(cell, side);
        if tile.block == right.block && call.k > 1 {
            let quadrant = format!("quadrant.{}", right.shape.name());
            return Err(Message::new("predict.has-special")
                .with("quadrant", quadrant)
                .with("cell", at(call.special)));
        }
        for cell in tile.cells() {
            match self.progress().cover(cell) {
                Cover::Bare => {}
                Cover::Special => return Err(Message::new("move.on-special").with("cell", at(cell))),
                _ => return Err(Message::new("move.overlap").with("cell", at(cell))),
            }
        }
        let comes_later = self.tiling.tile_at(answer.elbow).is_some_and(|laid| Placement::of(laid) == answer);
        let code = match (comes_later, tile.cells().into_iter().all(|cell| call.contains(cell))) {
            (true, true) => "predict.centre-first",
            (true, false) => "predict.later",
            (false, true) => "predict.not-centre",
            (false, false) => "predict.elsewhere",
        };
        Err(Message::new(code).with("size", call.side()).with("origin", at(call.origin)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Order;
    use crate::testing::{Textbook, cells, tiling};
    use crate::tiling::{Cell, Quadrant, Tile};

    #[test]
    fn only_the_plain_recursions_next_tile_is_right() {
        let tiling = tiling(3, 5, 2);
        let textbook = Textbook::run(tiling.board(), Order::default());
        for answered in 0..21 {
            for (elbow, shape) in cells(8).flat_map(|cell| Quadrant::ALL.map(|shape| (cell, shape))) {
                let tile = Tile::from_elbow(0, elbow, shape, 8);
                let is_next =
                    tile.is_some_and(|tile| tile.cells().map(|cell| textbook.at(cell)) == [answered + 1; 3]);
                assert_eq!(
                    Question { tiling, answered }
                        .judge(Placement { elbow, shape }, Preset::standard())
                        .is_ok(),
                    is_next
                );
            }
        }
    }

    #[test]
    fn each_kind_of_wrong_answer_has_its_own_reason() {
        use Quadrant::*;
        let reason = |answered, row, col, shape| {
            let question = Question { tiling: tiling(2, 0, 1), answered };
            question
                .judge(Placement { elbow: Cell::new(row, col), shape }, Preset::standard())
                .unwrap_err()
                .code
        };
        assert_eq!(reason(0, 1, 1, BottomRight), "predict.has-special");
        assert_eq!(reason(0, 0, 0, TopLeft), "move.off-board");
        assert_eq!(reason(0, 0, 0, BottomRight), "move.on-special");
        assert_eq!(reason(0, 3, 3, TopLeft), "predict.centre-first");
        assert_eq!(reason(0, 3, 2, TopRight), "predict.not-centre");
        assert_eq!(reason(1, 3, 3, TopLeft), "predict.later");
        assert_eq!(reason(1, 3, 2, TopRight), "move.overlap");
    }
}
