//! Finds the boards in a program's output: text to labels, rows apart from prose, rows to boards.

mod digits;
mod elbows;
mod json;
mod lex;
mod matrix;
mod prose;
mod repair;
mod text;

use std::rc::Rc;

use super::findings::Notes;
use super::grid::{Aside, Grid};
use super::label::{self, Label, Names};
use crate::course::{Layout, Preset};
use crate::message::Message;
use lex::{Dialect, Lexed, Line};
use text::occurrences;

/// Hands each board to `visit` in turn, and says whether it is the last. `cases` has the k of each board that the input asks for.
pub(super) fn read(
    text: &str,
    preset: &Preset,
    cases: &[u32],
    notes: &mut Notes,
    visit: &mut dyn FnMut(Grid, bool, &mut Notes),
) -> Result<(), Message> {
    let text = text.trim_start_matches('\u{feff}');
    let expects_elbows = preset.layout == Layout::Elbows;
    let is_json = json::is_export(text);
    let (lexed, are_elbows) =
        if is_json { Default::default() } else { best_reading(text, expects_elbows, notes)? };
    refuse_elided(&lexed)?;
    let Lexed { labels, lines, names } = lexed;
    let has_prose =
        lines.iter().any(|line| !line.is_row && line.len > 1 || label::is_word(line.of(&labels)[0]));
    let is_split =
        has_prose && occurrences(text, " through ") > 0 || lines.len() > 1 && names_columns_as_r(text);
    let mut reader = Reader {
        text,
        labels: &labels,
        lines: &lines,
        names: Rc::new(names),
        cases,
        has_prose,
        is_split,
        notes,
        visit,
        held: None,
        count: 0,
        asides: Vec::new(),
        measured: 0,
        digits_counted: 0,
    };
    if is_json {
        json::read(text, &mut |grid| reader.emit(grid))?;
    } else if are_elbows || expects_elbows && lines.is_empty() {
        reader.read_elbows();
    } else {
        reader.read_matrices()?;
    }
    let Some(last) = reader.held else {
        return Err(Message::new(if text.trim().is_empty() { "empty" } else { "no-board" }));
    };
    (reader.visit)(last, true, reader.notes);
    Ok(())
}

/// The text in the dialect that makes most of it into square boards, and whether it is `row col shape` lines.
fn best_reading(text: &str, expects_elbows: bool, notes: &mut Notes) -> Result<(Lexed, bool), Message> {
    let read = |dialect| {
        let mut lexed = lex::lex(text, dialect)?;
        prose::mark_rows(&mut lexed);
        Ok::<_, Message>(lexed)
    };
    let usual = read(Dialect::Punctuated)?;
    if elbows::are_elbows(&usual.lines, &usual.labels, expects_elbows) {
        return Ok((usual, true));
    }
    let fit = Fit::of(&usual.lines);
    if fit.squared > 0 && fit.squared >= fit.cells {
        return Ok((usual, false));
    }
    if text.bytes().any(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace()) {
        let spaced = read(Dialect::Spaced)?;
        let other = Fit::of(&spaced.lines);
        // It must fit better by reading more, never by taking a bad row or cell for prose.
        let skips_more = other.lines < fit.lines || spaced.lines.iter().any(|line| line.trimmed);
        if !skips_more && (other.squared, other.even) > (fit.squared, fit.even) {
            return Ok((spaced, false));
        }
    }
    if fit.squared == 0 && fit.cells == 0 {
        let packed = read(Dialect::Packed)?;
        if let Some(pair) = packed.lines.windows(2).find(|pair| {
            pair.iter().all(|line| line.is_row && line.len > 1 && !line.source(text).trim().contains(' '))
        }) {
            notes.add("packed", pair[0].number);
            return Ok((packed, false));
        }
    }
    Ok((usual, false))
}

/// How well the rows of one reading make boards.
#[derive(Default)]
struct Fit {
    /// The cells in runs of rows that make whole boards.
    squared: usize,
    /// Of the rows too long to be input: their cells, and how many are as wide as the one above.
    cells: usize,
    even: usize,
    /// The lines of the text that hold a row.
    lines: usize,
}

impl Fit {
    fn of(lines: &[Line]) -> Self {
        let (mut fit, mut last) = (Self::default(), 0);
        for run in lines.chunk_by(|a, b| a.len == b.len && a.is_row == b.is_row) {
            let width = run[0].len as usize;
            if !run[0].is_row || width == 1 {
                continue;
            }
            if width.is_power_of_two() {
                fit.squared += (run.len() - run.len() % width) * width;
            }
            if width > prose::INPUT_LEN {
                fit.cells += run.len() * width;
                fit.even += run.len() - 1;
            }
            fit.lines +=
                run.iter().filter(|line| std::mem::replace(&mut last, line.number) != line.number).count();
        }
        fit
    }
}

/// Whether R printed the first row twice, each time with other columns.
fn names_columns_as_r(text: &str) -> bool {
    text.contains('[') && occurrences(text, "[1,]") > 1
}

/// NumPy and pandas leave out the middle of a large array, and what is left proves nothing.
fn refuse_elided(lexed: &Lexed) -> Result<(), Message> {
    let Some(dots) = lexed.names.find("...") else { return Ok(()) };
    let is_elided = |line: &&Line| line.is_row && line.len > 4 && line.of(&lexed.labels).contains(&dots);
    lexed
        .lines
        .iter()
        .find(is_elided)
        .map_or(Ok(()), |line| Err(Message::new("elided").with("line", line.number)))
}

struct Reader<'a> {
    text: &'a str,
    labels: &'a [Label],
    lines: &'a [Line],
    names: Rc<Names>,
    cases: &'a [u32],
    has_prose: bool,
    /// MATLAB or R printed the columns in several blocks.
    is_split: bool,
    notes: &'a mut Notes,
    visit: &'a mut dyn FnMut(Grid, bool, &mut Notes),
    /// The latest board waits here, because what follows it may bear on it.
    held: Option<Grid>,
    /// How many boards there are so far, with that one.
    count: usize,
    /// Numbers that wait for the next board.
    asides: Vec<Aside>,
    /// How far the two searches that look ahead have been. No line is searched twice, so time stays linear.
    measured: usize,
    digits_counted: usize,
}

impl Reader<'_> {
    fn emit(&mut self, mut grid: Grid) {
        grid.asides.append(&mut self.asides);
        match self.held.take() {
            Some(earlier) if is_blank_copy(&earlier, &grid) => self.notes.add("blank-board", earlier.line),
            earlier => {
                self.count += 1;
                if let Some(earlier) = earlier {
                    (self.visit)(earlier, false, self.notes);
                }
            }
        }
        self.held = Some(grid);
    }

    /// Notes the prose that starts at `at`, and gives the line after it.
    fn skip_prose(&mut self, at: usize) -> usize {
        let is_prose = |line: &&Line| !line.is_row && (self.has_prose || !line.after_gap);
        let end = at + 1 + self.lines[at + 1..].iter().take_while(is_prose).count();
        let (first, last) = (self.lines[at].number, self.lines[end - 1].number);
        let holds_row = |index: usize, number| {
            self.lines.get(index).is_some_and(|line| line.is_row && line.number == number)
        };
        if first == last && (holds_row(end, first) || holds_row(at.wrapping_sub(1), first)) {
            self.notes.add("trimmed-line", first);
        } else {
            self.notes.skipped(first, last);
        }
        end
    }
}

/// Whether `earlier` is `later` before any tile was laid, as many programs print it first.
fn is_blank_copy(earlier: &Grid, later: &Grid) -> bool {
    if earlier.rows < 4
        || (earlier.rows, earlier.cols) != (later.rows, later.cols)
        || !earlier.flaws.is_empty()
    {
        return false;
    }
    let labels = &earlier.labels;
    let filler = labels[usize::from(labels[0] != labels[1]) * 2];
    let mut marks = labels.iter().zip(&later.labels).filter(|&(&label, _)| label != filler);
    (label::is_filler(filler) || label::is_character(filler))
        && marks.next().is_none_or(|(a, b)| a == b)
        && marks.next().is_none()
}
