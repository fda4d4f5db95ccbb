//! Compares the student's board with a replay that writes no cell twice, whatever numbers it writes.

use super::printed::index_of;
use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::program::{FirstCall, Program, Replay, Watcher};

/// Replays the program. The replay is finished only if the program prints exactly this board, from some first
/// number.
pub(super) fn compare(grid: &Grid, program: &Program, first_call: FirstCall) -> Replay {
    let mut writes = Writes {
        grid,
        shift: None,
        least: Label::MAX,
        greatest: 0,
        is_written: vec![false; grid.labels.len()],
    };
    let mut replay = program.replay(first_call, &mut writes);
    let special = grid.contains(first_call.special).then(|| grid.index(first_call.special));
    replay.is_finished = replay.is_finished && writes.are_visible() && writes.leave_only_filler(special);
    replay
}

struct Writes<'a> {
    grid: &'a Grid,
    /// What the board's labels add to the replay's numbers.
    shift: Option<Label>,
    /// The range of the labels written.
    least: Label,
    greatest: Label,
    is_written: Vec<bool>,
}

impl Writes<'_> {
    /// One label all over a board is as likely to be its filler as a tile's number, unless it is 1.
    fn are_visible(&self) -> bool {
        self.least < self.greatest || self.least == 1
    }

    /// Whether the other cells hold one filler, and the special square a mark. Neither looks like a tile.
    fn leave_only_filler(&self, special: Option<usize>) -> bool {
        let mut filler = None;
        self.grid.labels.iter().enumerate().filter(|&(index, _)| !self.is_written[index]).all(
            |(index, &label)| {
                let is_tile = (self.least.max(1)..=self.greatest).contains(&label);
                !is_tile && (Some(index) == special || *filler.get_or_insert(label) == label)
            },
        )
    }
}

impl Watcher for Writes<'_> {
    fn write(&mut self, row: i32, col: i32, number: u32) -> Option<()> {
        let Some(index) = index_of(self.grid, row, col) else { return Some(()) };
        let label = self.grid.labels[index];
        let shift = label.wrapping_sub(number);
        (self.least, self.greatest) = (self.least.min(label), self.greatest.max(label));
        self.is_written[index] = true;
        (label::is_natural(label) && *self.shift.get_or_insert(shift) == shift).then_some(())
    }
}
