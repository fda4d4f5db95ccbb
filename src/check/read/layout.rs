//! Lays a block out as a grid.

use std::rc::Rc;

use super::blocks::Square;
use super::row::{Role, Row, after_last_word};
use crate::check::grid::{Aside, Form, Grid, MAX_SIDE, too_big};
use crate::check::label::{self, Names};
use crate::message::Message;

/// A grid, and the notes that say what was assumed to get it.
pub(super) struct Reading {
    pub grid: Box<Grid>,
    /// Each is a code, and the first and last line that it is about.
    pub notes: Vec<(&'static str, u32, u32)>,
}

impl Reading {
    /// A grid with one note about all of it, or none.
    pub fn new(grid: Box<Grid>, note: Option<&'static str>) -> Self {
        Self { notes: note.map_or_else(Vec::new, |code| vec![(code, grid.line, grid.last_line)]), grid }
    }

    /// Adds what follows from the rows that the grid was made of.
    fn of_rows(mut self, rows: &[Row]) -> Self {
        let first = &rows[0];
        self.grid.last_line = rows[rows.len() - 1].last_line;
        if first.has_early(b",") && first.role == Role::Cells {
            self.grid.form = Form::Data;
        }
        for row in rows {
            let echoed = after_last_word(&row.labels[..row.span.start]);
            if echoed.iter().any(|&label| label::is_number(label)) {
                self.grid.asides.push(Aside::new(row.line.number, echoed));
            }
        }
        let mut trimmed = rows.iter().filter(|row| row.role != Role::Cells).map(|row| row.line.number);
        if let Some(line) = trimmed.next() {
            self.notes.push(match trimmed.next_back() {
                Some(last) => ("trimmed-lines", line, last),
                None => ("trimmed-line", line, line),
            });
        }
        self
    }
}

pub(super) fn square(rows: &[Row], square: &Square, names: &Rc<Names>) -> Result<Reading, Message> {
    let (ruler, side) = (rows[0].line.number, square.side);
    let rows = &rows[square.has_ruler.into()..][..side];
    let line = rows[0].line.number;
    if side > MAX_SIDE {
        return Err(too_big(line, side, side));
    }
    let mut labels = Vec::with_capacity(side * side);
    for cells in rows.iter().map(Row::cells) {
        match &square.columns {
            Some(columns) => columns.iter().for_each(|&col| labels.push(cells[col])),
            None => labels.extend_from_slice(cells),
        }
    }
    let mut reading = Reading::new(Grid::new(labels, side, [line; 2], names), None);
    if square.has_ruler {
        reading.notes.push(("column-headers", ruler, ruler));
    }
    if square.columns.is_some() {
        reading.notes.push(("margins", line, line));
    }
    Ok(reading.of_rows(rows))
}

/// The rows as they stand, with a flaw for each that has not `width` cells.
pub(super) fn ragged(rows: &[Row], width: usize, names: &Rc<Names>) -> Result<Reading, Message> {
    let cells: Vec<_> = rows.iter().map(|row| (row.line.number, row.cells())).collect();
    Ok(Reading::new(Grid::of_rows(&cells, width, names)?, None).of_rows(rows))
}

/// A square whose line breaks alone are wrong: it came on one line, or a narrow console wrapped each row.
pub(super) fn rewrapped(rows: &[Row], names: &Rc<Names>) -> Option<Reading> {
    /// No console is so narrow that it wraps a row before this many cells.
    const SHORTEST_WRAP: usize = 8;
    let count = |rows: &[Row]| rows.iter().map(Row::width).sum::<usize>();
    let side = 1 << (count(rows).checked_ilog2()? / 2);
    if side * side != count(rows) || !(4..=MAX_SIDE).contains(&side) {
        return None;
    }
    let parts = rows.len() / side;
    let is_row = |parts: &[Row]| parts[0].width() >= SHORTEST_WRAP && count(parts) == side;
    let note = match rows.len() {
        1 => "one-line",
        _ if parts > 1 && rows.chunks(parts).all(is_row) => "wrapped-rows",
        _ => return None,
    };
    let mut labels = Vec::with_capacity(side * side);
    rows.iter().for_each(|row| labels.extend_from_slice(row.cells()));
    Some(Reading::new(Grid::new(labels, side, [rows[0].line.number; 2], names), Some(note)).of_rows(rows))
}
