//! The fifth stage: blocks to boards. A tiling is a board, and so is whatever has a board's shape. The rest is
//! skipped, unless its case has no other board.

use std::rc::Rc;

use super::blocks::{Block, Square, usual_width};
use super::cases::heading_of;
use super::layout::{self, Reading};
use super::likeness::{Setting, is_broken_board, special_of_tiling};
use super::recut::{Recut, Recutter};
use super::row::{INPUT_LEN, Role, Row, count_words};
use super::run_together::has_right_digits;
use super::sequence::Sequence;
use super::strays;
use super::window::Window;
use crate::check::grid::{Aside, Grid};
use crate::check::label::{self, Label, Names};
use crate::message::Message;

pub(super) fn read<'a>(
    text: &'a str,
    mut window: Window<'a>,
    names: &'a Rc<Names>,
    out: &mut Sequence,
) -> Result<(), Message> {
    let mut finder = Finder {
        text,
        names,
        recutter: Recutter::new(text, names),
        above: Above::default(),
        has_split_columns: None,
        digits_counted: 0,
    };
    let mut single_cells = super::single_cell::Search::new(text);
    loop {
        let next_line = window.rows().first().map(|row| row.line.number);
        let taken = if let Some(grid) = single_cells.next_wanted(out, next_line, names) {
            let taken = rows_up_to(window.rows(), grid.last_line);
            out.board(Reading::new(grid, None))?;
            taken
        } else if next_line.is_some() {
            finder.step(window.rows(), out)?
        } else {
            return Ok(());
        };
        window.advance(taken);
    }
}

fn rows_up_to(rows: &[Row], last_line: u32) -> usize {
    rows.iter().take_while(|row| row.line.number <= last_line).count()
}

/// What the lines above the current block say of it.
#[derive(Clone, Copy, Default)]
struct Above {
    /// How many columns the line above names, or the table above has.
    column_names: usize,
    /// They end with the size of a 2×2 board, as a side or as k.
    gives_side_2: bool,
}

struct Finder<'a> {
    text: &'a str,
    names: &'a Rc<Names>,
    recutter: Recutter<'a>,
    above: Above,
    /// It is looked for once, when a board is first found to be irregular.
    has_split_columns: Option<bool>,
    /// The last line whose digits have been counted. None is counted twice, so time stays linear.
    digits_counted: u32,
}

impl<'a> Finder<'a> {
    /// Reads the block at the front, and says how many rows that took.
    fn step(&mut self, rows: &[Row<'a>], out: &mut Sequence) -> Result<usize, Message> {
        let above = std::mem::take(&mut self.above);
        let heading = heading_of(&rows[0], self.names);
        if let Some(heading) = heading {
            out.start_case(heading)?;
        }
        let block = Block::at_front(rows);
        let own = &rows[..block.length()];
        let usual = match &block {
            Block::Square(square) => Some(layout::square(rows, square, self.names)?),
            Block::Irregular(_) => layout::rewrapped(own, self.names),
            Block::Prose => None,
        };
        let usual = match usual {
            Some(reading) if special_of_tiling(&reading.grid).is_some() => {
                return out.board(reading).map(|()| own.len());
            }
            other => other,
        };
        let is_alone = out.last_line() < rows[0].line.number && heading.is_none();
        let recut = match is_alone.then(|| self.recutter.read(rows[0].line)).flatten() {
            Some(Recut::Tiling(reading))
                if reading.grid.rows > 2 || out.wanted_k().is_none_or(|k| k == 1) =>
            {
                return take(reading, rows, out);
            }
            // Prose may be cut like the square below it, and is still no part of it.
            Some(Recut::Broken(reading)) => {
                Some(reading).filter(|_| own.len() > 1 || Square::at_front(&rows[1..]).is_none())
            }
            _ => None,
        };
        layout::refuse_elided(own, self.names)?;
        if self.is_echo_above_tiling(rows, above) {
            out.skip(&rows[..1]);
            return Ok(1);
        }
        if usual.is_none()
            && let Some(reading) = self.run_together(rows)
        {
            return take(reading, rows, out);
        }
        let width = usual.as_ref().map_or_else(|| usual_width(own), |reading| reading.grid.cols);
        let has_prose = |row: &Row| row.role != Role::Cells;
        let is_captioned = above.column_names == width
            || own.iter().all(has_prose)
            || width == 2 && own.iter().any(has_prose);
        let is_board = |reading: &Reading| {
            is_broken_board(&reading.grid, Setting { width, is_captioned })
                || reading.grid.k().is_some_and(|k| !is_captioned && out.wanted_k() == Some(k) && k > 0)
        };
        let reading = match (usual, recut) {
            (Some(usual), _) if is_board(&usual) => Ok(usual),
            (_, Some(recut)) => return take(recut, rows, out),
            (Some(usual), None) => Ok(usual),
            _ if width < 2 || own.len() == 1 && !out.lacks_board() => {
                self.pass(rows, own.len(), above, out);
                return Ok(own.len());
            }
            _ => layout::ragged(own, width, self.names),
        };
        let is_board = reading.as_ref().map_or(own.len() <= 2 * width && own.len() > 1, is_board);
        let reading = reading.and_then(|reading| self.refuse_layout(own, reading));
        if is_board {
            out.board(reading?)?;
        } else {
            out.reserve(own.iter().map(Row::cells), reading);
            self.pass(rows, own.len(), above, out);
        }
        Ok(own.len())
    }

    /// Skips a block, and keeps what may bear on the next.
    fn pass(&mut self, rows: &[Row], length: usize, above: Above, out: &mut Sequence) {
        let is_heading = heading_of(&rows[0], self.names).is_some();
        let (own, last) = (&rows[..length], &rows[length - 1]);
        if is_heading && last.tail().len() > INPUT_LEN {
            let cells = [(last.line.number, last.tail())];
            let grid = Grid::of_rows(&cells, last.tail().len(), self.names);
            out.reserve([last.tail()].into_iter(), grid.map(|grid| Reading::new(grid, None)));
        }
        strays::broken_rows(own, out.edge_above(), &rows[length..]).for_each(|aside| out.stray(aside));
        let are_names =
            !is_heading && 2 * count_words(&last.labels) >= last.labels.len() && !last.has_colon();
        let table_goes_on = above.column_names == last.width()
            && rows.get(length).is_some_and(|next| !next.after_gap && next.is_like(last));
        self.above = Above {
            column_names: if are_names || table_goes_on { last.labels.len() } else { 0 },
            gives_side_2: match last
                .labels
                .iter()
                .filter(|&&label| label::is_number(label))
                .skip(is_heading.into())
                .last()
            {
                Some(size) => matches!(size, 1 | 2) && last.width() <= 1,
                None => above.gives_side_2,
            },
        };
        out.skip(own);
    }

    /// The echoed input may be as wide as the board below it. It is told from an extra row by what it says.
    /// Sample: `0 1`, under the size, above a 2×2 board whose special square is (0, 1).
    fn is_echo_above_tiling(&self, rows: &[Row], above: Above) -> bool {
        let (echo, rest) = (&rows[0], &rows[1..]);
        let may_be_echo = echo.width() == 4 || echo.width() == 2 && above.gives_side_2;
        if !may_be_echo || !echo.cells().iter().all(|&label| label::is_natural(label)) {
            return false;
        }
        let Some(square) = Square::at_front(rest).filter(|square| square.side == echo.width()) else {
            return false;
        };
        let Ok(Reading { grid, .. }) = layout::square(rest, &square, self.names) else { return false };
        let is_copy =
            square.side > 2 && grid.labels.chunks(square.side).any(|row: &[Label]| row == echo.cells());
        let aside = Aside::new(echo.line.number, echo.cells());
        !is_copy
            && special_of_tiling(&grid).is_some_and(|special| aside.describes(square.side as u32, special))
    }

    /// A right answer whose numbers ran together, so that the lengths of its rows tell nothing.
    fn run_together(&mut self, rows: &[Row]) -> Option<Reading> {
        if rows[0].line.number <= self.digits_counted || rows[0].role == Role::Prose {
            return None;
        }
        let count = 1 + rows[1..].iter().take_while(|row| row.role != Role::Prose && !row.after_gap).count();
        self.digits_counted = rows[count - 1].last_line;
        // The echoed input may come first, with a line for each number.
        let echoed = count - (1 << count.ilog2());
        let rows = Some(&rows[echoed..count]).filter(|rows| echoed <= INPUT_LEN && has_right_digits(rows))?;
        let mut reading = layout::ragged(rows, rows.len(), self.names).ok()?;
        reading.grid.run_together = true;
        Some(reading)
    }

    /// Rows that look wrong only because of how they are laid out are refused, not judged.
    fn refuse_layout(&mut self, rows: &[Row], reading: Reading) -> Result<Reading, Message> {
        let code = if reading.grid.k().is_some() && reading.grid.flaws.is_empty() {
            return Ok(reading);
        } else if *self.has_split_columns.get_or_insert_with(|| layout::has_split_columns(self.text)) {
            "split-columns"
        } else if layout::are_side_by_side(rows) {
            "side-by-side"
        } else {
            return Ok(reading);
        };
        Err(Message::new(code).with("line", reading.grid.line))
    }
}

/// Takes a board that was read from the lines themselves, and says how many rows lie on those lines.
fn take(reading: Reading, rows: &[Row], out: &mut Sequence) -> Result<usize, Message> {
    let taken = rows_up_to(rows, reading.grid.last_line);
    out.skip(&rows[..rows_up_to(rows, reading.grid.line - 1)]);
    out.board(reading).map(|()| taken)
}
