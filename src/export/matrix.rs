//! Writes a surface as rows of labels.

use std::io::{self, Write};

use crate::course::Labels;
use crate::picture::Figure;
use crate::tiling::Cell;
use crate::tiling::rows::{BLOCK, Strip};

/// The punctuation of a matrix.
pub(super) struct Syntax {
    pub between_cells: u8,
    /// Labels are padded on the left to these widths: in the first column, and in the others.
    pub widths: (usize, usize),
    pub between_rows: &'static str,
    pub after_row: &'static str,
    /// Stands for a cell that nothing covers yet.
    pub bare: &'static str,
    pub escape: fn(String) -> String,
}

pub(super) fn write(figure: &Figure, syntax: &Syntax, out: &mut dyn Write) -> io::Result<()> {
    let Figure { surface, notation, .. } = *figure;
    let (rows, cols) = surface.size();
    let mut number_rows = NumberRows::new(figure, syntax);
    let mut line = Vec::new();
    for row in 0..rows {
        line.clear();
        if row > 0 {
            line.extend(syntax.between_rows.as_bytes());
        }
        let push_cell = |line: &mut Vec<u8>, col: u32| {
            let label = notation.label(surface, Cell::new(row, col));
            let label = label.map_or_else(|| syntax.bare.into(), syntax.escape);
            let width = if col == 0 { syntax.widths.0 } else { syntax.widths.1 };
            line.extend((col > 0).then_some(syntax.between_cells));
            line.resize(line.len() + width.saturating_sub(label.chars().count()), b' ');
            line.extend(label.as_bytes());
        };
        push_cell(&mut line, 0);
        match &mut number_rows {
            Some(number_rows) if surface.special().is_some_and(|cell| cell.row != row) => {
                number_rows.push_after_first_cell(row, &mut line);
            }
            _ => (1..cols).for_each(|col| push_cell(&mut line, col)),
        }
        line.extend(syntax.after_row.as_bytes());
        out.write_all(&line)?;
    }
    Ok(())
}

/// A cell's separator, padding and number. The array has a fixed size, so copying it is one instruction.
#[derive(Clone, Copy, Default)]
struct Spelling {
    bytes: [u8; Self::SIZE],
    length: u8,
}

impl Spelling {
    const SIZE: usize = 8;
}

/// The fast path, for a finished tiling whose cells each fit in a [`Spelling`]. It spells each tile's number
/// once, and copies that to the tile's three cells.
struct NumberRows {
    strip: Strip,
    strip_index: Option<u32>,
    /// For each block of the strip: its special square, and then its tiles.
    spellings: Vec<[Spelling; Self::SPELLINGS_IN_BLOCK]>,
    first: u32,
    separator: u8,
    width: usize,
}

impl NumberRows {
    const SPELLINGS_IN_BLOCK: usize = 1 + BLOCK * BLOCK / 3;

    fn new(figure: &Figure, syntax: &Syntax) -> Option<Self> {
        let tiling = figure.surface.progress()?.finished()?;
        let (board, first, width) = (tiling.board(), figure.notation.first, syntax.widths.1);
        let digits = (first + board.tile_count()).to_string().len();
        if figure.notation.labels != Labels::Number || digits.max(width) >= Spelling::SIZE {
            return None;
        }
        let spellings = vec![[Spelling::default(); Self::SPELLINGS_IN_BLOCK]; board.side() as usize / BLOCK];
        let separator = syntax.between_cells;
        Some(Self { strip: Strip::new(tiling)?, strip_index: None, spellings, first, separator, width })
    }

    fn spell_strip(&mut self) {
        let mut buffer = itoa::Buffer::new();
        for (block, spellings) in self.strip.blocks.iter().zip(&mut self.spellings) {
            for (tile, spelling) in (0..).zip(spellings) {
                let number = if tile == 0 { block.hole_number } else { block.earlier_tiles + tile };
                let digits = buffer.format((number + self.first).saturating_sub(1)).as_bytes();
                let length = 1 + digits.len().max(self.width);
                *spelling = Spelling { bytes: [b' '; Spelling::SIZE], length: length as u8 };
                spelling.bytes[0] = self.separator;
                spelling.bytes[length - digits.len()..length].copy_from_slice(digits);
            }
        }
    }

    /// The row must not be the one with the special square.
    fn push_after_first_cell(&mut self, row: u32, line: &mut Vec<u8>) {
        let index = row / BLOCK as u32;
        if self.strip_index.replace(index) != Some(index) {
            self.strip.move_to(row);
            self.spell_strip();
        }
        let mut end = line.len();
        line.resize(end + Spelling::SIZE * BLOCK * self.spellings.len(), 0);
        let room = &mut line[..];
        let mut skipped = 1;
        for (block, spellings) in self.strip.blocks.iter().zip(&self.spellings) {
            for &tile in &self.strip.tiles_along(block, row)[skipped..] {
                let Spelling { bytes, length } = &spellings[tile as usize];
                room[end..end + Spelling::SIZE].copy_from_slice(bytes);
                end += usize::from(*length);
            }
            skipped = 0;
        }
        line.truncate(end);
    }
}
