//! Which cell of a printed board is its special square, as far as the board shows it.

use super::grid::Grid;
use super::label::{self, Label};
use super::numbering::Numbering;
use super::pieces::Pieces;
use crate::course::Preset;
use crate::tiling::{Board, Cell};

/// A right board has 0 in at most this many cells: the special square, and a tile numbered 0.
const MAX_ZEROS: usize = 4;
/// Where more than one cell in this many is unwritten, a guess would land on one too often by chance.
const CELLS_PER_MARK: usize = 4;

/// Of the cells that are joined to nothing, the one most like a special square. `wanted` is the input's.
pub(super) fn likeliest(grid: &Grid, pieces: &Pieces, preset: &Preset, wanted: Option<Cell>) -> Option<Cell> {
    let mut singles = pieces.singles().filter(|&index| grid.labels[index] != label::MISSING);
    if pieces.loose == 1 {
        return singles.next().map(|index| grid.cell(index));
    }
    let has_many_zeros = grid.labels.iter().filter(|&&label| label == 0).count() > MAX_ZEROS;
    let presets_mark = label::number(preset.special);
    let (mut best, mut best_signs, mut is_tied) = (None, [false; 3], false);
    for index in singles {
        let own = grid.labels[index];
        let has_mark = match own {
            0 => !has_many_zeros,
            _ => !label::is_natural(own) && !label::is_empty(own) || Some(own) == presets_mark,
        };
        // A cell that broke away from a tile lies beside what is left of it.
        let is_clear = grid.neighbours(index).all(|index| pieces.is_in_tile(index));
        // The strongest sign comes first.
        let signs = [Some(grid.cell(index)) == wanted, has_mark, is_clear];
        if signs.contains(&true) && signs >= best_signs {
            (best, is_tied, best_signs) = (Some(index), signs == best_signs, signs);
        }
    }
    best.filter(|_| !is_tied).map(|index| grid.cell(index))
}

/// The special square may touch a tile that has its number, as tile 0 does. This gives the pieces with the
/// two apart, if the other numbers show that those three cells were laid and not merely left unwritten.
pub(super) fn pieces_without(wanted: Cell, grid: &Grid, pieces: &Pieces) -> Option<Pieces> {
    let board = Board::new(grid.k()?, wanted).ok()?;
    if pieces.loose != 4 || !label::is_special_number(grid.at(wanted)) {
        return None;
    }
    let apart = Pieces::of_regions(grid, Some(wanted));
    let is_laid =
        apart.loose == 1 && matches!(Numbering::of(grid, &apart, board), Numbering::PreOrder(_, 0 | 1));
    is_laid.then_some(apart)
}

/// Whether the cell has a tile's label, and shares it with a neighbour.
pub(super) fn is_covered(cell: Cell, grid: &Grid, preset: &Preset) -> bool {
    let own = grid.at(cell);
    let is_written = !label::is_filler(own) && own != label::MISSING;
    is_written
        && Some(own) != label::number(preset.special)
        && grid.neighbours(grid.index(cell)).any(|index| grid.labels[index] == own)
}

/// Whether the cell has a special square's mark, and no other cell has the same.
pub(super) fn has_the_only_mark(cell: Cell, grid: &Grid, preset: &Preset) -> bool {
    let own = grid.at(cell);
    (is_mark(own) || Some(own) == label::number(preset.special))
        && grid.labels.iter().filter(|&&label| label == own).count() == 1
}

/// Whether a label is no tile's number on a board that counts its tiles from 1.
fn is_mark(label: Label) -> bool {
    label == 0 || !label::is_natural(label) && label != label::MISSING
}

/// How far a board bears out that some cell is its special square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Support {
    None,
    /// It is one of a few cells outside the tiles that hold no tile's number.
    Marked,
    /// It is the cell that the board alone suggests.
    StandsOut,
}

/// What a board shows of its special square with no help from the input.
pub(super) struct Clues<'a> {
    grid: &'a Grid,
    pieces: &'a Pieces,
    likeliest: Option<Cell>,
    /// The board is broken, and any of its few marked cells may be the special square.
    is_open: bool,
}

impl<'a> Clues<'a> {
    pub fn of(grid: &'a Grid, pieces: &'a Pieces, preset: &Preset) -> Self {
        let likeliest = likeliest(grid, pieces, preset, None);
        let few = (grid.labels.len() / CELLS_PER_MARK).max(MAX_ZEROS);
        let is_open = pieces.loose > 1
            && grid.labels.iter().filter(|&&label| is_mark(label)).count() <= few
            && !likeliest.is_some_and(|cell| has_the_only_mark(cell, grid, preset));
        Self { grid, pieces, likeliest, is_open }
    }

    pub fn support_for(&self, cell: Cell) -> Support {
        let Self { grid, pieces, .. } = self;
        if self.likeliest == Some(cell) {
            return Support::StandsOut;
        }
        let is_marked = grid.contains(cell) && is_mark(grid.at(cell)) && !pieces.is_in_tile(grid.index(cell));
        if self.is_open && is_marked { Support::Marked } else { Support::None }
    }
}
