//! Reads the lines of a block again with each of the other [cuts](super::cuts), when it is no tiling as it stands.

use std::rc::Rc;

use super::cuts::{CUTS, Cut, FIXED_WIDTH};
use super::layout::Reading;
use super::likeness::{is_patchy, special_of_tiling};
use super::lines::{self, Line, Lines};
use super::row::{has_pair, shared};
use crate::check::grid::{Form, Grid, MAX_SIDE};
use crate::check::label::{self, Label, Names};

pub(super) enum Recut {
    Tiling(Reading),
    /// It is square and mostly in patches, but no tiling.
    Broken(Reading),
}

pub(super) struct Recutter<'a> {
    text: &'a str,
    names: &'a Rc<Names>,
    /// For each cut, the last line that it has read in vain. No line is read twice, so time stays linear.
    tried: [u32; CUTS.len() + 1],
    /// The first two lines, and a later one, tidied. They are kept to save allocating.
    tidied: [String; 3],
}

impl<'a> Recutter<'a> {
    pub fn new(text: &'a str, names: &'a Rc<Names>) -> Self {
        Self { text, names, tried: Default::default(), tidied: Default::default() }
    }

    /// The board that starts on `first`, under the first cut that makes a tiling, or else a square.
    pub fn read(&mut self, first: Line<'a>) -> Option<Recut> {
        let second =
            Lines::from(self.text, first).skip(1).take(MAX_GAP + 1).find(|line| !self.is_gap(*line))?;
        lines::tidy(first.text, &mut self.tidied[0]);
        lines::tidy(second.text, &mut self.tidied[1]);
        let mut broken = None;
        for (index, cut) in CUTS.iter().chain([&FIXED_WIDTH]).enumerate() {
            if first.number <= self.tried[index] {
                continue;
            }
            // Either of the first two rows may be the odd one that holds the special square.
            let sides = match CUTS.get(index) {
                Some(cut) => [(cut.side)(&self.tidied[1]), (cut.side)(&self.tidied[0])],
                None => [self.equally_long_lines(first, second), 0],
            };
            let is_new = |&at: &usize| sides[at].is_power_of_two() && (at == 0 || sides[0] != sides[1]);
            for side in (0..2).filter(is_new).map(|at| sides[at]).filter(|side| (2..=MAX_SIDE).contains(side))
            {
                let Some(reading) = self.read_with(index, cut, first, side) else { continue };
                if special_of_tiling(&reading.grid).is_some() {
                    self.tried[index] = 0;
                    return Some(Recut::Tiling(reading));
                }
                if side >= 4 && broken.is_none() && is_patchy(&reading.grid, 2) {
                    self.tried[index] = 0;
                    broken = Some(Recut::Broken(reading));
                }
            }
        }
        broken
    }

    /// Leaves the line in the last of `tidied`.
    fn is_gap(&mut self, line: Line) -> bool {
        lines::tidy(line.text, &mut self.tidied[2]);
        self.tidied[2].trim().is_empty() || lines::is_rule(self.tidied[2].trim())
    }

    /// How many rows there are, if each is as long as the second. The first may have a prompt.
    fn equally_long_lines(&mut self, first: Line<'a>, second: Line<'a>) -> usize {
        let length = second.text.len();
        if first.text.len() != length && after_prompt(first.text).is_none_or(|row| row.len() != length) {
            return 0;
        }
        let lines = Lines::from(self.text, second).step_by((second.number - first.number) as usize);
        let is_row =
            |line: &Line| line.text.len() == length && line.text.contains(|c: char| c.is_ascii_digit());
        let (count, last) = lines.take_while(is_row).fold((1, second), |(count, _), line| (count + 1, line));
        self.tried[CUTS.len()] = last.number;
        if count >= 4 { count } else { 0 }
    }

    /// The lines from `first` that the cut makes `side` cells of, if they are at least a square.
    fn read_with(&mut self, index: usize, cut: &Cut, first: Line<'a>, side: usize) -> Option<Reading> {
        let cells_of =
            |line: &str| Some((cut.cells)(line, side, self.names)).filter(|cells| cells.len() == side);
        let (whole, second) = (cells_of(&self.tidied[0]), cells_of(&self.tidied[1])?);
        let trimmed = after_prompt(&self.tidied[0]).and_then(cells_of);

        let has_prompt = trimmed.is_some();
        let mut labels =
            trimmed.or(whole).filter(|row| is_outer_row(row, &second) && shared(row, &second) > 0)?;
        let (mut rows, mut last_line, mut square_ends) = (1, first.number, first.number);
        for line in Lines::from(self.text, first).skip(1) {
            if self.is_gap(line) {
                // Only a board that has gaps between its rows goes on after one.
                let is_whole = rows >= side && (side == 2 || last_line - first.number + 1 == rows as u32);
                if is_whole || line.number - last_line > MAX_GAP as u32 {
                    break;
                }
                continue;
            }
            let cells = (cut.cells)(&self.tidied[2], side, self.names);
            let above = &labels[labels.len() - side..];
            if cells.len() != side
                || rows == side && (!is_outer_row(&cells, above) || after_prompt(&self.tidied[2]).is_some())
            {
                break;
            }
            (rows, last_line) = (rows + 1, line.number);
            // One row past the square is enough to show that there are too many.
            if rows <= side + 1 {
                labels.extend(cells);
            }
            if rows == side {
                square_ends = last_line;
            } else if rows == 2 * side {
                labels.truncate(side * side);
                last_line = square_ends;
                break;
            }
        }
        self.tried[index] = self.tried[index].max(last_line);
        uncover_dots(&mut labels);
        // Only the special square may be blank, or else the lines are padding and no board.
        if rows < side || labels.iter().filter(|&&label| label == label::BARE).count() > 1 {
            return None;
        }
        let mut reading =
            Reading::new(Grid::new(labels, side, [first.number, last_line], self.names), cut.note);
        if self.tidied[1].split(',').count() >= side {
            reading.grid.form = Form::Data;
        }
        reading.notes.extend(has_prompt.then_some(("trimmed-line", first.number, first.number)));
        Some(reading)
    }
}

/// Whether a line may be the first or last row of a board, and not a title or a footer of the same length.
fn is_outer_row(row: &[Label], beside: &[Label]) -> bool {
    has_pair(row) || row.len() == 2 && shared(row, beside) > 0
}

/// A dot is an uncovered cell, except among labels that count up through ASCII, where it follows `-`.
fn uncover_dots(labels: &mut [Label]) {
    if !labels.contains(&label::character('-')) || !labels.contains(&label::character(',')) {
        labels.iter_mut().filter(|own| **own == label::character('.')).for_each(|own| *own = label::BARE);
    }
}

/// The most empty lines and rules that come between two rows.
const MAX_GAP: usize = 3;

/// What follows a prompt. A colon with no word before it is a label.
fn after_prompt(line: &str) -> Option<&str> {
    let (prompt, rest) = line.rsplit_once([':', '：'])?;
    (prompt.chars().filter(|c| c.is_alphabetic()).count() > 1).then_some(rest)
}
