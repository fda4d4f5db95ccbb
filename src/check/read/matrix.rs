//! Cuts the rows of a text into boards. A row that fits no board stays, as a flaw or as a board of its own.

use super::lex::Line;
use super::prose::{INPUT_LEN, matches};
use super::{Reader, repair};
use crate::check::grid::{Aside, Form, Grid};
use crate::check::label::{self, Label};
use crate::message::Message;

impl Reader<'_> {
    pub(super) fn read_matrices(&mut self) -> Result<(), Message> {
        let (lines, mut at) = (self.lines, 0);
        let last_board =
            lines.windows(2).rposition(|pair| pair[0].is_row && pair[1].is_row && pair[1].len > 1);

        while at < lines.len() {
            if self.is_lone_square(at) {
                let grid = self.grid(&lines[at..=at], 0, 1)?;
                self.emit(grid);
                at += 1;
            } else if !lines[at].is_row {
                at = self.skip_prose(at);
            } else if let Some((grid, end)) = self.framed(at).or_else(|| self.fixed_width(at)) {
                self.emit(grid?);
                at = end;
            } else if self.is_aside(at, last_board.is_some_and(|last| at < last)) {
                self.set_aside(at, last_board.is_some_and(|last| at < last));
                at += 1;
            } else {
                at = self.read_board(at, last_board.unwrap_or(0))?;
            }
        }
        Ok(())
    }

    /// How many rows of this width start at `at`, counting no further than `limit`.
    pub(super) fn run(&self, at: usize, width: usize, limit: usize) -> usize {
        let rest = self.lines.iter().skip(at).take(limit);
        rest.take_while(|line| line.is_row && line.len as usize == width).count()
    }

    pub(super) fn width(&self, at: usize) -> usize {
        self.lines.get(at).filter(|line| line.is_row).map_or(0, |line| line.len as usize)
    }

    fn starts_square(&self, at: usize) -> bool {
        let width = self.width(at);
        width > 1 && self.run(at, width, width) == width
    }

    /// A board of side 1: a mark that stands quite alone.
    fn is_lone_square(&self, at: usize) -> bool {
        let line = self.lines[at];
        if line.len != 1 {
            return false;
        }
        let own = line.of(self.labels)[0];
        let is_mark = label::is_special_number(own) || label::is_character(own);
        let stands_alone = line.after_gap && self.lines.get(at + 1).is_none_or(|next| next.after_gap);
        match self.cases.get(self.count) {
            Some(case) if *case == 0 => is_mark || stands_alone,
            _ if !is_mark || !stands_alone || line.source(self.text).trim().chars().nth(2).is_some() => false,
            _ => self.lines.len() == 1 || self.cases.is_empty() && !self.has_prose,
        }
    }

    /// A few numbers that start no board: the input as it was typed, or a count of tiles.
    fn is_aside(&self, at: usize, before_a_board: bool) -> bool {
        let (own, next) = (self.lines[at].of(self.labels), self.width(at + 1));
        let is_size = matches!(*own, [a, times, b] if a == b && label::is_natural(a) && ['x', '×', '*'].map(label::character).contains(&times));
        if own.len() > INPUT_LEN || !is_size && !own.iter().all(|&label| label::is_natural(label)) {
            return false;
        }
        if self.starts_square(at) {
            // The special square of a 2×2 board, typed after its size.
            return own.len() == 2 && self.run(at, 2, 4) == 3 && at > 0 && self.width(at - 1) == 1;
        }
        let is_cut_short = next > INPUT_LEN
            && !self.starts_square(at + 1)
            && matches(own, self.lines[at + 1].of(self.labels)) > 0;

        !is_cut_short && (before_a_board || own.len() == 1)
    }

    fn set_aside(&mut self, at: usize, before_a_board: bool) {
        let line = self.lines[at];
        self.notes.skipped(line.number, line.number);
        let follows_row = at > 0 && self.lines[at - 1].is_row;
        let leads_row = self.width(at + 1) > INPUT_LEN && !self.lines[at + 1].after_gap;
        let own = line.of(self.labels);
        if let [only] = *own {
            let counts_tiles = self.held.as_ref().is_some_and(|grid| only as usize == grid.labels.len() / 3);
            // A number with prose before it, or the first of several, may be anything: a time, a menu's choice.
            if counts_tiles || !leads_row && (!follows_row || before_a_board && self.count == 0) {
                return;
            }
        }

        let asides = match &mut self.held {
            Some(grid) if !before_a_board => &mut grid.asides,
            _ => &mut self.asides,
        };
        asides.push(Aside::new(line.number, own, before_a_board));
    }

    /// Reads the board that starts at `start`, and gives the line after it.
    fn read_board(&mut self, start: usize, last_board: usize) -> Result<usize, Message> {
        let [a, b, c] = [0, 1, 2].map(|below| self.width(start + below));
        let agree = b == c
            && b > 0
            && !self.starts_square(start)
            && self.lines[start + 1].after_gap == self.lines[start + 2].after_gap;
        let width = if agree || self.lines[start].trimmed && b > 1 { b } else { a };
        let mut end = start + 1;
        while self.width(end) > 0 && !self.ends_before(end, end - start, width, last_board) {
            end += 1;
        }
        let is_regular = self.run(start, width, width) == width;
        let touching = if is_regular { None } else { self.run_together(start) };
        let end = touching.unwrap_or(end);
        let mut rows = self.lines[start..end].to_vec();
        let extra = a.saturating_sub(width);
        if rows[0].trimmed && (1..=INPUT_LEN).contains(&extra) {
            // The input was echoed between a prompt and the first row.
            self.asides.push(Aside::new(rows[0].number, &rows[0].of(self.labels)[..extra], true));
            rows[0].start += extra as u32;
            rows[0].len = width as u32;
        }
        let is_square = rows.len() == width && rows.iter().all(|line| line.len as usize == width);
        let grid = match touching {
            Some(_) => Grid { run_together: true, ..self.grid(&rows, 0, rows.len())? },
            None if is_square => self.grid(&rows, 0, width)?,
            None => self.irregular(&rows)?,
        };
        self.emit(grid);
        Ok(end)
    }

    /// Whether a board that has `rows` rows so far stops short of the row at `at`.
    fn ends_before(&self, at: usize, rows: usize, width: usize, last_board: usize) -> bool {
        let (line, own) = (self.lines[at], self.width(at));
        if rows < width {
            // Some programs leave a line between rows, so a gap alone ends nothing.
            let is_paragraph = || {
                let mut rest = self.lines[at + 1..].iter().take(own);
                rest.by_ref().take(own - 1).all(|line| !line.after_gap)
                    && rest.all(|line| line.after_gap || !line.is_row)
            };
            return line.after_gap && is_paragraph() && self.starts_square(at);
        }
        let is_small = |&label: &Label| label < 1 << 24;
        let is_short = own <= INPUT_LEN && own != width && line.of(self.labels).iter().all(is_small);
        line.after_gap
            || rows == width && (self.starts_square(at) || is_short && (own == 1 || at < last_board))
    }

    /// A board that is not a square of rows: restored if only its line breaks are odd, or else flawed.
    fn irregular(&mut self, rows: &[Line]) -> Result<Grid, Message> {
        let line = rows[0].number;
        if let Some((side, note)) = repair::rewrapped(rows) {
            self.notes.add(note, line);
            let labels = &self.labels[rows[0].start as usize..][..side * side];
            let rows: Vec<_> = labels.chunks(side).map(|row| (line, row)).collect();
            return Grid::of_rows(&rows, side, &self.names);
        }
        if let Some(grid) = self.with_blank(rows) {
            return grid;
        }
        if let Some(code) = repair::unreadable_layout(rows, self.text, self.is_split) {
            return Err(Message::new(code).with("line", line));
        }
        // Most rows decide the width, unless some row has as many cells as there are rows.
        let (mut width, mut votes) = (0, 0);
        for line in rows {
            if votes == 0 {
                width = line.len as usize;
            }
            votes += if line.len as usize == width { 1 } else { -1 };
        }
        if votes <= 1 && rows.iter().any(|line| line.len as usize == rows.len()) {
            width = rows.len();
        }
        self.grid(rows, 0, width)
    }

    /// The board of these rows, each without `margin` labels at its start.
    pub(super) fn grid(&mut self, lines: &[Line], margin: usize, width: usize) -> Result<Grid, Message> {
        let mut trimmed = lines.iter().filter(|line| line.trimmed).map(|line| line.number);
        if let Some(first) = trimmed.next() {
            let last = trimmed.next_back();
            self.notes.add_lines(
                if last.is_some() { "trimmed-lines" } else { "trimmed-line" },
                first,
                last.unwrap_or(first),
            );
        }
        let rows: Vec<_> = lines.iter().map(|line| (line.number, &line.of(self.labels)[margin..])).collect();
        let mut grid = Grid::of_rows(&rows, width, &self.names)?;
        let mut start = self.text.as_bytes()[lines[0].offset as usize..].iter().take(80);
        if start.find(|byte| b",\n".contains(byte)) == Some(&b',') {
            grid.form = Form::Data;
        }
        Ok(grid)
    }
}
