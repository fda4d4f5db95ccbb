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
    4 * (0..grid.labels.len()).filter(has_twin).count() >= quarters * printed_cells(grid)
}

/// The count of cells, without the places that short rows leave.
fn printed_cells(grid: &Grid) -> usize {
    grid.labels.iter().filter(|&&label| label != label::MISSING).count()
}

/// What is known of a block besides its cells.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The usual count of cells in a row.
    pub width: usize,
    /// The count of rows, without a ruler, and without the one or two numbers of an echo or a count.
    pub height: usize,
    /// The line above has a word for each column, or each row has words on it.
    pub is_captioned: bool,
    /// The k that the input gives for the next board.
    pub wanted_k: Option<u32>,
}

impl Setting {
    /// Whether a broken board may have this size. More than twice too many rows are a trace.
    pub fn may_be_board(self) -> bool {
        let fewest_rows = if self.width > INPUT_LEN { 2 } else { 4 };
        self.width >= INPUT_LEN && (fewest_rows..=2 * self.width).contains(&self.height)
    }
}

/// Whether a grid that is no tiling has a board's shape, and so must be judged even beside a right board.
pub(super) fn is_broken_board(grid: &Grid, setting: Setting) -> bool {
    let is_asked_for = setting.wanted_k.is_some() && grid.k() == setting.wanted_k;
    if is_asked_for && !setting.is_captioned && !is_table(grid) {
        return true;
    }
    if (grid.rows, grid.cols) == (2, 2) {
        return !setting.is_captioned && is_broken_2x2(grid);
    }
    let rules = [is_half_tiled, has_rows_of_a_board, has_wrong_columns];
    setting.may_be_board() && rules.iter().any(|rule| rule(grid, setting))
}

/// Its labels are those of one tile, or those of a counter raised for each cell. Two letters above two numbers
/// are the names of columns. Samples: `0 1` above `2 1`, and above `2 3`.
fn is_broken_2x2(grid: &Grid) -> bool {
    let numbers = grid.labels.iter().filter(|&&label| label::is_number(label)).count();
    let has_its_labels = is_patchy(grid, 2) || grid.labels.iter().all(|&label| label <= 4);
    grid.flaws.is_empty() && numbers != 2 && has_its_labels
}

/// No table has half of its cells in Ls.
fn is_half_tiled(grid: &Grid, _: Setting) -> bool {
    2 * (grid.labels.len() - Pieces::of_regions(grid, None).loose) >= printed_cells(grid)
}

/// Its rows have a board's length. The further it is from a bare square, the more it must be in patches.
fn has_rows_of_a_board(grid: &Grid, Setting { width, height, is_captioned, .. }: Setting) -> bool {
    let rows = || grid.labels.chunks(grid.cols);
    let repeats_a_row =
        || height == width + 1 && rows().zip(rows().skip(1)).any(|(above, below)| above == below);
    let is_likely = if height == width {
        !is_captioned || is_patchy(grid, 2)
    } else if height + 1 == width || repeats_a_row() {
        is_patchy(grid, 2)
    } else {
        !is_captioned && is_patchy(grid, 3)
    };
    width.is_power_of_two() && is_likely && !is_table(grid)
}

/// It has a board's count of rows, and a column too few or a few too many, which may be margins.
fn has_wrong_columns(grid: &Grid, Setting { width, height, is_captioned, .. }: Setting) -> bool {
    /// A margin on each side, and the column too many.
    const MAX_EXTRA: usize = 3;
    let side = 1 << height.ilog2();
    // Rows of three may have the echoed input above them.
    let has_its_rows = height == side || width == INPUT_LEN && height == side + 1;
    let quarters = if is_captioned || height > side { 3 } else { 2 };
    has_its_rows
        && (side - 1..=side + MAX_EXTRA).contains(&width)
        && side >= 4
        && is_patchy(grid, quarters)
        && (width > side || !is_table(grid))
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
