//! Boards that are not a plain square of rows: with headers and margins, in columns that touch, wrapped.

use std::rc::Rc;

use super::Reader;
use super::digits::has_right_digits;
use super::lex::{Line, stand_apart};
use crate::check::grid::{Grid, MAX_SIDE};
use crate::check::label::{self, BARE, Label};
use crate::message::Message;

/// A board, and the line after it.
type Found = Option<(Result<Grid, Message>, usize)>;

/// Whether labels count up or down by one, as headers do. No edge of a tiling of side 4 or more does.
fn counts(mut labels: &mut dyn Iterator<Item = Label>) -> bool {
    let (Some(first), Some(mut last)) = (labels.next(), labels.next()) else { return false };
    let step = last.wrapping_sub(first);
    matches!(step, 1 | Label::MAX)
        && (&mut labels).all(|next| std::mem::replace(&mut last, next).wrapping_add(step) == next)
}

impl Reader<'_> {
    /// A whole square board under column headers, or between margins: row numbers, comment marks, borders.
    pub(super) fn framed(&mut self, at: usize) -> Found {
        let own = self.lines[at].of(self.labels);
        let mut numbered = own.iter().copied().filter(|&label| label != BARE);
        let header_len = numbered.clone().count();
        let has_corner = !header_len.is_power_of_two();
        let is_header = (header_len >= 4
            || self.width(at + 1) == 3 && !(has_corner && label::is_number(own[0])))
            && counts(&mut numbered.by_ref().skip(has_corner.into()));
        let top = at + usize::from(is_header);
        let width = self.width(top);
        let side = 1 << width.checked_ilog2()?;
        if side < 2
            || side == width && !is_header
            || is_header && header_len - usize::from(has_corner) != side
        {
            return None;
        }
        let (end, run) = (top + side, self.run(top, width, side + 1));
        if run < side || side == 2 && run > side && !self.lines[end].after_gap {
            return None;
        }
        let mut rows = self.lines[top..end].to_vec();
        let is_margin = |col: &usize| {
            let mut column = rows.iter().map(|line| line.of(self.labels)[*col]);
            let first = rows[0].of(self.labels)[*col];
            !label::is_number(first) && column.clone().all(|label| label == first) || counts(&mut column)
        };
        let left = (0..width - side).take_while(is_margin).count();
        if !(left + side..width).all(|col| is_margin(&col)) {
            return None;
        }
        if is_header {
            self.notes.add("column-headers", self.lines[at].number);
        }
        if width > side {
            self.notes.add("margins", rows[0].number);
        }
        rows.iter_mut().for_each(|line| line.len = (left + side) as u32);
        Some((self.grid(&rows, left, side), end))
    }

    /// A board whose cells touch or whose special square is blank, but whose lines are equally long.
    pub(super) fn fixed_width(&mut self, at: usize) -> Found {
        let width = self.width(at);
        if at < self.measured
            || width > 3
                && self.run(at, width, width) == width
                && width.is_power_of_two()
                && !self.may_touch(at)
        {
            return None;
        }
        let (first, mut side) = (self.lines[at], 1);
        let shares_line =
            |index: usize| index > 0 && self.lines[index - 1].number == self.lines[index].number;
        if shares_line(at) {
            return None;
        }
        let length = first.source(self.text).len();
        while self.lines.get(at + side).is_some_and(|line| {
            line.is_row
                && (!line.after_gap || self.lines[at + 1].after_gap)
                && !shares_line(at + side)
                && line.source(self.text).len() == length
        }) {
            side += 1;
        }
        self.measured = at + side;
        let cell_width = (length + 1) / side;
        if !(4..=MAX_SIDE).contains(&side)
            || !side.is_power_of_two()
            || cell_width < 2
            || length > cell_width * side + 1
            || self.run(at, side, side) == side
        {
            return None;
        }
        let mut labels = Vec::new();
        for line in &self.lines[at..at + side] {
            let source = line.source(self.text);
            source
                .get(length.min(cell_width * side)..)
                .filter(|rest| rest.bytes().all(|byte| byte == b' '))?;
            for col in 0..side {
                let token =
                    source.get(col * cell_width..length.min((col + 1) * cell_width))?.trim_matches(' ');
                labels.push(match token.as_bytes() {
                    [] => BARE,
                    &[only] if only.is_ascii_graphic() && !only.is_ascii_digit() => {
                        label::character(only.into())
                    }
                    _ => label::number(token)?,
                });
            }
        }
        if labels.iter().filter(|&&label| label == BARE).count() > 1 {
            return None;
        }
        self.notes.add("fixed-width", first.number);
        let names = Rc::clone(&self.names);
        Some((
            Ok(Grid { rows: side, cols: side, labels, line: first.number, names, ..Grid::default() }),
            at + side,
        ))
    }

    /// A square board but for one row, which has a wide gap in place of a cell.
    pub(super) fn with_blank(&self, lines: &[Line]) -> Option<Result<Grid, Message>> {
        // A line that holds many rows is not searched once for each.
        let side = Some(lines.len()).filter(|_| stand_apart(lines))?;
        let mut odd = (0..side).filter(|&row| lines[row].len as usize != side);
        let row = odd.next().filter(|&row| odd.next().is_none() && lines[row].len as usize + 1 == side)?;
        let Gaps { count, widest, before_widest, second_widest, .. } = Gaps::of(lines[row].source(self.text));
        if count + 2 != side || side < 4 || widest < 2 * second_widest {
            return None;
        }
        let mut mended = lines[row].of(self.labels).to_vec();
        mended.insert(before_widest + 1, BARE);
        let mut rows: Vec<_> = lines.iter().map(|line| (line.number, line.of(self.labels))).collect();
        rows[row].1 = &mended;
        Some(Grid::of_rows(&rows, side, &self.names))
    }

    /// The end of a board whose numbers ran together, so that the lengths of its rows tell nothing.
    pub(super) fn run_together(&mut self, at: usize) -> Option<usize> {
        if at < self.digits_counted {
            return None;
        }
        let rows = self.lines[at + 1..].iter().take_while(|line| line.is_row && !line.after_gap).count() + 1;
        self.digits_counted = at + rows;
        has_right_digits(&self.lines[at..at + rows], self.text).then_some(at + rows)
    }

    /// Whether the first row has a number too large for a board as wide as it looks.
    fn may_touch(&self, at: usize) -> bool {
        let own = self.lines[at].of(self.labels);
        own.iter().any(|&label| label as usize / own.len() > own.len())
    }
}

/// The side of a board that came on one line, or whose rows a narrow window wrapped; and the note for it.
pub(super) fn rewrapped(rows: &[Line]) -> Option<(usize, &'static str)> {
    let total: usize = rows.iter().map(|line| line.len as usize).sum();
    let side = 1usize << (total.ilog2() / 2);
    let is_contiguous =
        (rows[rows.len() - 1].start + rows[rows.len() - 1].len - rows[0].start) as usize == total;
    if side * side != total || side < 4 || !is_contiguous {
        return None;
    }
    if rows.len() == 1 {
        return Some((side, "one-line"));
    }
    let parts = rows.len() / side;
    let is_row = |lines: &[Line]| {
        lines[0].len >= 8 && lines.iter().map(|line| line.len as usize).sum::<usize>() == side
    };
    (parts > 1 && rows.len().is_multiple_of(side) && rows.chunks(parts).all(is_row))
        .then_some((side, "wrapped-rows"))
}

/// The error for rows that look wrong only because of how they are laid out.
pub(super) fn unreadable_layout(rows: &[Line], text: &str, is_split: bool) -> Option<&'static str> {
    if is_split {
        return Some("split-columns");
    }
    let has_gutter = |line: &Line| {
        let gaps = Gaps::of(line.source(text));
        gaps.count > 0 && gaps.widest >= 2 * gaps.narrowest + 3
    };
    let is_wide = rows.len() > 1 && rows[0].len as usize > rows.len() && stand_apart(rows);
    (is_wide && rows[..2].iter().all(has_gutter)).then_some("side-by-side")
}

/// The runs of white space inside a line.
#[derive(Default)]
struct Gaps {
    count: usize,
    narrowest: usize,
    second_widest: usize,
    widest: usize,
    /// How many runs come before the widest.
    before_widest: usize,
}

impl Gaps {
    fn of(line: &str) -> Self {
        let mut gaps = Self { narrowest: usize::MAX, ..Self::default() };
        for gap in line
            .as_bytes()
            .trim_ascii()
            .split(|byte| !byte.is_ascii_whitespace())
            .filter(|gap| !gap.is_empty())
        {
            gaps.narrowest = gaps.narrowest.min(gap.len());
            gaps.second_widest = gaps.second_widest.max(gap.len().min(gaps.widest));
            if gap.len() > gaps.widest {
                (gaps.widest, gaps.before_widest) = (gap.len(), gaps.count);
            }
            gaps.count += 1;
        }
        gaps
    }
}
