//! Which cell of a printed board is its special square, as far as the board shows it.

use super::grid::Grid;
use super::label::{self, Label};
use super::numbering::Numbering;
use super::pieces::Pieces;
use crate::course::Preset;
use crate::tiling::{Board, Call, Cell, Order, Tiling};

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
    /// It stands alone or is one of a few unwritten cells, and most of the centre tiles that lead to it are there.
    Likely,
    /// It makes the board right, or has the only mark, or all of those tiles are there.
    Certain,
}

/// What a board shows of its special square with no help from the input.
pub(super) struct Clues<'a> {
    grid: &'a Grid,
    pieces: &'a Pieces,
    /// The one cell that is in no tile, or else the one with a special square's mark.
    evident: Option<Cell>,
    likeliest: Option<Cell>,
    has_few_marks: bool,
}

impl<'a> Clues<'a> {
    pub fn of(grid: &'a Grid, pieces: &'a Pieces, preset: &Preset) -> Self {
        let is_broken = pieces.loose > 1;
        let likeliest = likeliest(grid, pieces, preset, None);
        let evident = likeliest.filter(|&cell| !is_broken || has_the_only_mark(cell, grid, preset));
        let few = (grid.labels.len() / CELLS_PER_MARK).max(MAX_ZEROS);
        let has_few_marks = is_broken && grid.labels.iter().filter(|&&label| is_mark(label)).count() <= few;
        Self { grid, pieces, evident, likeliest, has_few_marks }
    }

    /// The special square, if the board alone bears one out.
    pub fn special(&self) -> Option<Cell> {
        self.likeliest.filter(|&cell| self.support_for(cell) != Support::None)
    }

    pub fn support_for(&self, cell: Cell) -> Support {
        let Self { grid, pieces, .. } = self;
        if let Some(evident) = self.evident {
            return if evident == cell { Support::Certain } else { Support::None };
        }
        let Some(board) = grid.k().and_then(|k| Board::new(k, cell).ok()) else { return Support::None };
        if pieces_without(cell, grid, pieces).is_some() {
            return Support::Certain;
        }
        let stands_out = self.likeliest == Some(cell) || self.has_few_marks && is_mark(grid.at(cell));
        if !stands_out {
            return Support::None;
        }
        // A faulty program leaves other cells unwritten too, but its tiles do not lead to them.
        match tiles_leading_to(board, grid) {
            count if count == board.k() => Support::Certain,
            count if 2 * count > board.k() => Support::Likely,
            _ => Support::None,
        }
    }
}

/// Of the k calls whose sub-board holds the special square, how many have their centre tile on the grid.
fn tiles_leading_to(board: Board, grid: &Grid) -> u32 {
    let root = Tiling::new(board, Order::default()).root();
    let inner = |call: &Call| (call.k > 0).then(|| call.child(call.quadrant_of(board.special())));
    let is_laid = |call: &Call| {
        let [a, b, c] = call.tile().cells().map(|cell| grid.at(cell));
        a == b && b == c && a != grid.at(board.special()) && !label::is_empty(a)
    };
    std::iter::successors(Some(root), inner).take(board.k() as usize).filter(is_laid).count() as u32
}
