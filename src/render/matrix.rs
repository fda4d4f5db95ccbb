//! Writes a surface as rows of labels.

use core::fmt;

use super::{Notation, Output};
use crate::board::Cell;
use crate::prelude::*;
use crate::preset::Labels;
use crate::rows::{BLOCK, HOLE, Strip};
use crate::surface::Surface;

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

pub(super) fn write(
    surface: &dyn Surface,
    notation: &Notation,
    syntax: &Syntax,
    out: &mut Output,
) -> fmt::Result {
    let (rows, cols) = surface.size();
    let mut numbers = NumberRows::new(surface, notation, syntax);
    for row in 0..rows {
        let text = &mut out.text;
        if row > 0 {
            text.extend(syntax.between_rows.as_bytes());
        }
        let push_cell = |text: &mut Vec<u8>, col: u32| {
            let label = notation
                .label(surface, Cell::new(row, col))
                .map_or_else(|| syntax.bare.into(), syntax.escape);
            let width = if col == 0 { syntax.widths.0 } else { syntax.widths.1 };
            text.extend((col > 0).then_some(syntax.between_cells));
            text.resize(text.len() + width.saturating_sub(label.chars().count()), b' ');
            text.extend(label.as_bytes());
        };
        push_cell(text, 0);
        match &mut numbers {
            Some(numbers) if surface.special().is_some_and(|cell| cell.row != row) => {
                numbers.push_rest(row, text)
            }
            _ => (1..cols).for_each(|col| push_cell(text, col)),
        }
        text.extend(syntax.after_row.as_bytes());
        out.hand_over_if_full()?;
    }
    Ok(())
}

/// A cell's separator, padding and number as the bytes of one 64-bit store, and how many of them count.
#[derive(Clone, Copy, Default)]
struct Spelling {
    bytes: u64,
    length: u32,
}

/// The fast path, for a finished tiling whose cells fit in a [`Spelling`]. Each tile is spelt once, not three
/// times, and mostly by adding 1 to the last digit of the one before.
struct NumberRows {
    strip: Strip,
    strip_index: Option<u32>,
    /// For each block of the strip, its tiles and then its hole. The size lets a mask replace the bounds check.
    spellings: Vec<[Spelling; 128]>,
    first: u32,
    separator: u8,
    width: u32,
}

impl NumberRows {
    const MAX_DIGITS: u32 = 7;

    fn new(surface: &dyn Surface, notation: &Notation, syntax: &Syntax) -> Option<Self> {
        let tiling = surface.progress()?.finished()?;
        let (board, first, width) = (tiling.board(), notation.first, syntax.widths.1 as u32);
        let fits = first + board.tile_count() <= 10u32.pow(Self::MAX_DIGITS) && width <= Self::MAX_DIGITS;
        let strip = Strip::new(tiling).filter(|_| fits && notation.labels == Labels::Number)?;
        let spellings = vec![[Spelling::default(); 128]; board.side() as usize / BLOCK];
        Some(Self { strip, strip_index: None, spellings, first, separator: syntax.between_cells, width })
    }

    fn spell_strip(&mut self) {
        let spell = |mut value: u32| {
            let (mut bytes, mut length) = (0, 0);
            while length == 0 || value > 0 || length < self.width {
                let byte = if length == 0 || value > 0 { b'0' + (value % 10) as u8 } else { b' ' };
                (bytes, length, value) = (bytes << 8 | u64::from(byte), length + 1, value / 10);
            }
            Spelling { bytes: bytes << 8 | u64::from(self.separator), length: length + 1 }
        };
        for (block, spellings) in self.strip.blocks.iter().zip(&mut self.spellings) {
            spellings[HOLE as usize] = spell((block.hole_number + self.first).saturating_sub(1));
            let (mut value, mut rest) =
                (block.first_number - 1 + self.first, &mut spellings[..HOLE as usize]);
            while !rest.is_empty() {
                let (decade, later) = rest.split_at_mut(rest.len().min(10 - value as usize % 10));
                let mut next = spell(value);
                (value, rest) = (value + decade.len() as u32, later);
                for spelling in decade {
                    *spelling = next;
                    next.bytes += 1 << (8 * (next.length - 1));
                }
            }
        }
    }

    /// Appends the cells after the first, of a row without the special square.
    fn push_rest(&mut self, row: u32, text: &mut Vec<u8>) {
        let index = row / BLOCK as u32;
        if self.strip_index.replace(index) != Some(index) {
            self.strip.move_to(row);
            self.spell_strip();
        }
        let (mut end, mut skipped) = (text.len(), 1);
        text.resize(end + 8 * BLOCK * self.spellings.len() + 8, 0);
        for (block, spellings) in self.strip.blocks.iter().zip(&self.spellings) {
            let (room, mut length) = (&mut text[end..][..8 * BLOCK + 8], 0);
            for &tile in &self.strip.tiles_along(block, row)[skipped..] {
                let spelling = spellings[tile as usize % 128];
                room[length % (8 * BLOCK)..][..8].copy_from_slice(&spelling.bytes.to_le_bytes());
                length += spelling.length as usize;
            }
            (end, skipped) = (end + length, 0);
        }
        text.truncate(end);
    }
}
