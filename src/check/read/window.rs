//! The rows that the later stages can see. Only a window of them is kept, so that memory follows the size of
//! the largest board and not the count of lines.

use super::prose;
use super::row::Row;
use super::tokens::Rows;
use crate::check::grid::MAX_SIDE;
use crate::check::label::Names;

/// How many rows can be seen, short of the end of the text: two of the largest board, or one of side 512
/// whose rows a console wrapped.
pub(super) const LOOKAHEAD: usize = 8 * MAX_SIDE;

pub(super) struct Window<'a> {
    source: Rows<'a>,
    is_exhausted: bool,
    names: &'a Names,
    rows: Vec<Row<'a>>,
    /// How many of `rows` have been passed.
    passed: usize,
}

impl<'a> Window<'a> {
    pub fn over(text: &'a str, names: &'a Names) -> Self {
        let mut window =
            Self { source: Rows::of(text, names), is_exhausted: false, names, rows: Vec::new(), passed: 0 };
        window.advance(0);
        window
    }

    /// The rows ahead, with their cells marked. It is empty at the end of the text.
    pub fn rows(&self) -> &[Row<'a>] {
        let ahead = &self.rows[self.passed..];
        &ahead[..ahead.len().min(LOOKAHEAD)]
    }

    pub fn advance(&mut self, count: usize) {
        // A row that is passed gives its memory back at once.
        for row in &mut self.rows[self.passed..][..count] {
            row.labels = Vec::new();
        }
        self.passed += count;
        while !self.is_exhausted && self.rows.len() - self.passed < LOOKAHEAD {
            self.rows.drain(..std::mem::take(&mut self.passed));
            for _ in 0..LOOKAHEAD {
                let Some(row) = self.source.next() else {
                    self.is_exhausted = true;
                    break;
                };
                self.rows.push(row);
            }
            prose::mark_cells(&mut self.rows, self.names);
        }
    }
}
