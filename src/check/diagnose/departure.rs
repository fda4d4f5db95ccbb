//! The first call of the algorithm whose centre tile a board lacks, and the step of the lesson that lays it.

use super::{Departure, Evidence, LessonStep};
use crate::check::grid::Form;
use crate::check::label;
use crate::message::{Message, Wording};
use crate::teach::lesson::{Lesson, Walk};
use crate::tiling::{Call, Cell, Quadrant, Tile, Tiling};

impl Evidence<'_> {
    pub(super) fn first_departing_call(&self, tiling: Tiling) -> Option<Call> {
        let lacking = tiling.tiles().find(|&tile| !self.pieces.has(self.grid, tile))?;
        tiling.stack(lacking.number()).last()
    }

    /// `proviso` is said last. It tells what the departure rests on, if that is not certain.
    pub(super) fn departure(&self, call: Call, proviso: Option<Message>, wording: Wording) -> Departure {
        let cells = call.tile().cells();
        let [first, second, third] = cells.map(|cell| self.spell(cell));
        let message = Message::new(if proviso.is_some() { "departure-supposed" } else { "departure" })
            .with("size", call.side())
            .with("from", self.spell(call.origin))
            .with("to", self.spell(call.origin.toward(Quadrant::BottomRight, call.side() - 1)))
            .with("first", first)
            .with("second", second)
            .with("third", third);
        let sentences = [Some(message), self.contents(call.tile(), wording), proviso];
        Departure {
            tr: call.origin.row,
            tc: call.origin.col,
            size: call.side(),
            cells: cells.map(|cell| [cell.row, cell.col]).into(),
            message: wording
                .join(&sentences.iter().flatten().map(|sentence| wording.say(sentence)).collect::<Vec<_>>()),
        }
    }

    /// What a tile's cells hold. A list of tiles has no labels of the student's own to quote.
    fn contents(&self, tile: Tile, wording: Wording) -> Option<Message> {
        let (grid, cells) = (self.grid, tile.cells());
        if grid.form == Form::Elbows {
            return None;
        }
        let own = grid.at(cells[0]);
        let mut neighbours =
            cells.iter().flat_map(|&cell| grid.neighbours(grid.index(cell))).map(|index| grid.cell(index));
        let joined = neighbours.find(|cell| grid.at(*cell) == own && !cells.contains(cell));
        if let Some(joined) =
            joined.filter(|_| !label::is_empty(own) && cells.iter().all(|&cell| grid.at(cell) == own))
        {
            return Some(grid.describe(Message::new("departure-joined"), self.preset, joined));
        }
        let [first, second, third] = cells.map(|cell| match label::is_empty(grid.at(cell)) {
            true => wording.text("departure-nothing"),
            false => wording.say(&Message::new("departure-label").quoting("label", &grid.text_at(cell))),
        });
        Some(Message::new("departure-holds").with("first", first).with("second", second).with("third", third))
    }

    pub(super) fn spell(&self, cell: Cell) -> String {
        self.preset.spell(cell, self.grid.rows as u32)
    }
}

/// `None` if the board is too large for the lesson.
pub(super) fn lesson_step(tiling: Tiling, call: Call) -> Option<LessonStep> {
    let (k, Cell { row, col }) = (tiling.board().k(), tiling.board().special());
    (k <= Lesson::MAX_K).then(|| {
        let step = Lesson { tiling, walk: Walk::Calls }.step_laying(call.tile());
        LessonStep { k, row, col, order: call.order.to_string(), step }
    })
}
