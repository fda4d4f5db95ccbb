//! Tells rows from prose. A line without words is a row; a line with words is one if it fits the rows
//! beside it. In doubt it is a row, because a bad row that is skipped could let a wrong board pass.

use std::ops::Range;

use super::lex::{Lexed, Line};
use crate::check::label::{BARE, COLON, Label, Names, is_character, is_number, is_word};

/// The most numbers that one case of a program's input has.
pub(super) const INPUT_LEN: usize = 3;

pub(super) fn mark_rows(lexed: &mut Lexed) {
    let Lexed { labels, lines, .. } = lexed;
    drop_empty_rows(lines, labels);
    for index in 0..lines.len() {
        let own = lines[index].of(labels);
        if lines[index].is_row {
            // A shell's `$` or a time in seconds, but not digits that ran together.
            lines[index].is_row = own.len() > 1 || is_number(own[0]) || is_figures(&lexed.names, own[0]);
        } else if let Some(next) = lines.get(index + 1).map(|line| line.of(labels)) {
            let cells = tail(own);
            if own.len() == next.len() && (is_paired(own) || is_paired(next)) && matches(own, next) > 0 {
                lines[index].is_row = true;
                lines[index + 1].is_row = true;
            } else if cells >= 4
                && cells < own.len()
                && cells.is_power_of_two()
                && cells == tail(next)
                && cells < next.len()
            {
                // Each row has a heading of its own, such as `row 0:`.
                keep(&mut lines[index], own.len() - cells..own.len());
            }
        }
    }
    for forwards in [true, false] {
        spread(lines, labels, forwards);
    }
}

fn is_figures(names: &Names, label: Label) -> bool {
    !is_character(label) && names.text(label).is_some_and(|text| !text.contains('.'))
}

/// A spreadsheet saves an empty line as commas. They are cells only if the whole text is then a square.
fn drop_empty_rows(lines: &mut Vec<Line>, labels: &[Label]) {
    let is_empty = |line: &Line| line.of(labels).iter().all(|&label| label == BARE);
    if lines.iter().all(|line| line.is_row)
        && lines.iter().any(|line| line.len as usize == lines.len() && is_empty(line))
    {
        return;
    }
    let mut gap = false;
    lines.retain_mut(|line| {
        line.after_gap |= gap;
        gap = is_empty(line) && line.len > 1;
        !gap
    });
}

/// Carries "is a row" from each run of rows to the line that follows it, or that comes before it.
fn spread(lines: &mut [Line], labels: &[Label], forwards: bool) {
    let (mut neighbour, mut run, mut headed): (&[Label], usize, usize) = (&[], 0, 0);
    for step in 0..lines.len() {
        let line = &mut lines[if forwards { step } else { lines.len() - 1 - step }];
        if !line.is_row
            && run > 0
            && let Some(cells) = cells_beside(line.of(labels), neighbour, run, forwards)
                .or_else(|| scrap(line.of(labels), neighbour, headed > 1, forwards))
        {
            keep(line, cells);
        }
        let own = line.of(labels);
        run = if !line.is_row {
            0
        } else if own.len() == neighbour.len() {
            run + 1
        } else {
            1
        };
        neighbour = own;
        headed = if line.trimmed { headed + 1 } else { 0 };
    }
}

/// The part of a line with words that continues a run of rows, of which `row` is the nearest.
fn cells_beside(own: &[Label], row: &[Label], run: usize, is_below: bool) -> Option<Range<usize>> {
    let (count, width) = (own.len(), row.len());
    let (head, tail) = (own.iter().take_while(|&&label| !is_word(label)).count(), tail(own));
    if own[count - 1] == BARE && own.iter().all(|&label| is_word(label) || label == BARE) {
        // A title, with the commas that a spreadsheet adds.
        return None;
    }
    if width == 3 {
        // A prompt before the first of a whole number of `row col shape` lines.
        return (!is_below && tail == 3 && run > 3 && (3 * run + 4).is_power_of_two())
            .then(|| count - 3..count);
    }
    let is_needed = !run.is_multiple_of(width);
    if width < 4 && !is_needed {
        return None;
    }
    let one_word = head + 1 + tail == count;
    let shared = matches(own, row);
    let is_whole = if count == width && is_needed {
        shared > 0 || one_word && count >= 4 || is_paired(own)
    } else {
        count >= 4 && 2 * shared >= count && (head < width || head == count)
            || count == width && one_word && (head > 0 || count > 4)
    };
    let repeats_row = || own.contains(&COLON) && 2 * matches(&own[count - width..], row) >= width;
    if is_whole && !own.contains(&COLON) {
        Some(0..count)
    } else if tail < count && (tail == width || tail > width && !is_below && (is_needed || repeats_row())) {
        Some(count - tail..count)
    } else {
        (head < count && is_below && head >= width).then_some(0..head)
    }
}

/// The part of a line with words that is too short for the rows beside it, yet looks like one of them.
fn scrap(own: &[Label], row: &[Label], has_headings: bool, is_below: bool) -> Option<Range<usize>> {
    let count = own.len();
    let is_row_like = |cells: &[Label]| {
        cells.iter().all(|&label| is_number(label)) && (cells[0] == cells[1] || cells[1] == cells[2])
    };
    if count < 3 || row.len() < 4 {
        None
    } else if is_paired(own) && !is_number(row[0]) && !is_number(row[1]) {
        Some(0..count)
    } else if has_headings && tail(own) > 1 || !is_below && tail(own) == 3 && is_row_like(&own[count - 3..]) {
        Some(count - tail(own)..count)
    } else {
        (is_below && is_row_like(&own[..3])).then_some(0..3)
    }
}

fn keep(line: &mut Line, cells: Range<usize>) {
    let (start, len) = (line.start + cells.start as u32, cells.len() as u32);
    *line = Line { start, len, is_row: true, trimmed: len < line.len, ..*line };
}

/// How many labels follow the last word.
fn tail(labels: &[Label]) -> usize {
    labels.iter().rev().take_while(|&&label| !is_word(label)).count()
}

/// In how many columns two lines agree.
pub(super) fn matches(one: &[Label], other: &[Label]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a == b).count()
}

/// Whether much of a line is words or characters said twice running, as tiles are and prose is not.
fn is_paired(labels: &[Label]) -> bool {
    let is_pair =
        |pair: &&[Label]| pair[0] == pair[1] && !is_number(pair[0]) && !matches!(pair[0], COLON | BARE);
    4 * labels.windows(2).filter(is_pair).count() >= labels.len()
}
