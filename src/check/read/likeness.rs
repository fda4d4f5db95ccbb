//! Whether a grid is a tiling, a broken board, or a table that only happens to be numbers in rows.

use super::blocks::counts;
use super::row::INPUT_LEN;
use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::check::pieces::Pieces;
use crate::tiling::Cell;

/// The special square, if the grid is a whole right tiling.
pub(super) fn special_of_tiling(grid: &Grid) -> Option<Cell> {
    grid.k().filter(|_| grid.flaws.is_empty())?;
    let pieces = Pieces::of(grid, None);
    (pieces.loose == 1).then(|| pieces.singles().next().map(|index| grid.cell(index)))?
}

/// Whether at least this many quarters of the cells have the label of a neighbour.
pub(super) fn is_patchy(grid: &Grid, quarters: usize) -> bool {
    let has_twin = |&index: &usize| {
        let own = grid.labels[index];
        own != label::MISSING && grid.neighbours(index).any(|next| grid.labels[next] == own)
    };
    4 * (0..grid.labels.len()).filter(has_twin).count() >= quarters * grid.labels.len()
}

/// What stands round a block, as far as it tells a board from a table.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    /// The usual count of cells in a row.
    pub width: usize,
    /// The line above has a word for each column, or each row has words on it.
    pub is_captioned: bool,
    /// The k that the input gives for the next board.
    pub wanted_k: Option<u32>,
}

impl Setting {
    /// Whether a broken board may have this many rows. Three numbers a line are the input, and more than twice
    /// too many rows are a trace.
    pub fn allows(self, rows: usize) -> bool {
        self.width > INPUT_LEN && (2..=2 * self.width).contains(&rows)
    }
}

/// Whether a grid that is no tiling has a board's shape, and so must be judged even beside a right board.
pub(super) fn is_broken_board(grid: &Grid, setting: Setting) -> bool {
    let Setting { width, is_captioned, wanted_k } = setting;
    if !is_captioned && wanted_k.is_some() && grid.k() == wanted_k && !is_table(grid) {
        return true;
    }
    if (grid.rows, grid.cols) == (2, 2) {
        // Its labels are those of one tile, or those of a counter raised for each cell. Two of them that are
        // no numbers, beside two that are, would be the names of columns.
        let numbers = grid.labels.iter().filter(|&&label| label::is_number(label)).count();
        let has_its_labels = is_patchy(grid, 2) || grid.labels.iter().all(|&label| label <= 4);
        return !is_captioned && grid.flaws.is_empty() && numbers != 2 && has_its_labels;
    }
    if !setting.allows(grid.rows) {
        return false;
    }
    if 2 * Pieces::of_regions(grid, None).loose <= grid.labels.len() {
        return true;
    }
    let is_square = grid.rows == width;
    width.is_power_of_two()
        && !is_table(grid)
        && (is_square && !is_captioned || is_patchy(grid, 3) && (is_square || !is_captioned))
}

/// A table has fractions, or a column that counts or doubles. Sample: `2 4 0.04 5` above `3 8 0.09 21`.
fn is_table(grid: &Grid) -> bool {
    let column = |col: usize| grid.labels.iter().skip(col).step_by(grid.cols).copied();
    let grows = |col: usize, next: fn(Label) -> Label| {
        column(col).zip(column(col).skip(1)).all(|(above, below)| above > 0 && below == next(above))
    };
    let is_series = |col| {
        counts(column(col))
            || grows(col, |above| above.wrapping_add(1))
            || grows(col, |above| above.wrapping_mul(2))
    };
    let is_fraction =
        |&label: &Label| label::is_figures(label) && grid.names.with_text(label, |text| text.contains('.'));
    grid.rows > 2 && (0..grid.cols).any(is_series)
        || grid.labels.iter().filter(|label| is_fraction(label)).count() > 1
}
