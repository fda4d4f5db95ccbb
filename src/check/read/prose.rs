//! The third stage: which tokens of each row are cells, and which are prose.
//!
//! A row without words is cells. A row with words is cells only as far as the rows beside it show.

use std::ops::Range;

use super::cases::heading_of;
use super::row::{INPUT_LEN, Role, Row, after_last_word, count_words, shared};
use crate::check::label::{self, BARE, COLON, Label, Names};

pub(super) fn mark_cells(rows: &mut Vec<Row>, names: &Names) {
    drop_spaced_rules(rows);
    for row in rows.iter_mut() {
        let (role, span) = on_its_own(row);
        row.mark(role, span);
    }
    for below in 1..rows.len() {
        if let [upper, lower] = &mut rows[below - 1..=below] {
            mark_headings(upper, lower, names);
        }
    }
    for rule in [row_with_words, row_with_prompt_or_footer] {
        spread(rows, Side::Below, rule, names);
        spread(rows, Side::Above, rule, names);
    }
}

/// A row that repeats one mark is a rule, unless it is part of a board that the mark fills.
/// Samples: `* * * *`, and `,,,,` from a spreadsheet.
fn drop_spaced_rules(rows: &mut Vec<Row>) {
    let mut at = 0;
    while let Some(first) = rows.get(at) {
        let (mark, width) = (first.labels[0], first.labels.len());
        let count = |row: &Row| row.labels.iter().filter(|&&label| label == mark).count();
        let is_copy = |row: &&Row| row.labels.len() == width && count(row) == width;
        let is_mark = width > 1 && (mark == BARE || label::is_mark(mark));
        let end = at + if is_mark { rows[at..].iter().take_while(is_copy).count() } else { 0 };
        let is_filled = |row: &Row| {
            row.labels.len() == width
                && width.is_power_of_two()
                && 2 * count(row) >= width
                && count_words(&row.labels) == 0
        };
        let mut beside = [at.wrapping_sub(1), end].into_iter().filter_map(|index| rows.get(index));
        if end > at && end - at != width && !beside.any(is_filled) {
            rows[at..end].iter_mut().for_each(|row| row.labels.clear());
            rows[end..].iter_mut().take(1).for_each(|next| next.after_gap = true);
        }
        at = end.max(at + 1);
    }
    rows.retain(|row| !row.labels.is_empty());
}

/// Whether much of a row is words said twice running, as tiles are and prose is not. Sample: `BB BB CC CC`.
fn is_paired(labels: &[Label]) -> bool {
    let is_pair = |pair: &&[Label]| pair[0] == pair[1] && label::is_word(pair[0]);
    4 * labels.windows(2).filter(is_pair).count() >= labels.len() && !labels.contains(&COLON)
}

fn on_its_own(row: &Row) -> (Role, Range<usize>) {
    let count = row.labels.len();
    if count_words(&row.labels) == 0 || is_paired(&row.labels) {
        return (Role::Cells, 0..count);
    }
    // A whole board may follow a prompt on one line.
    match row.tail().len() {
        tail if tail >= 16 && tail.is_power_of_two() => (Role::Trimmed, count - tail..count),
        _ => (Role::Prose, 0..0),
    }
}

/// What words of one kind have in common: their letters if they are numbered, or else their length.
/// `T3` looks like `T12`, and `BB` like `CC`.
fn look_alike(one: Label, other: Label, names: &Names) -> bool {
    let stem = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    one == other
        || names.with_text(one, |one| {
            names.with_text(other, |other| {
                if one.contains(|c: char| c.is_ascii_digit()) {
                    stem(one) == stem(other)
                } else {
                    one.len() == other.len()
                }
            })
        })
}

/// Two rows that have words in the same place, and then cells, each have a heading.
/// Samples: `Row 0: 2 0 3 3`, `[INFO] 2 0 3 3`, and the other way round, `2 0 3 3 <- row 0`.
fn mark_headings<'a>(upper: &mut Row<'a>, lower: &mut Row<'a>, names: &Names) {
    if upper.role == Role::Cells || lower.role == Role::Cells {
        return;
    }
    let (one, other) = (&upper.labels, &lower.labels);
    let both = |test: fn(Label) -> bool| {
        (0..one.len().min(other.len())).filter(move |&at| test(one[at]) && test(other[at]))
    };
    let are_cells = |start: &usize| {
        let (one, other) = (&one[*start..], &other[*start..]);
        (one.len().max(other.len()) >= 4 || [one.len(), other.len()] == [2, 2])
            && one.len().min(other.len()) > 0
            && (count_words(one) + count_words(other) <= 1 || is_paired(one) || is_paired(other))
    };
    let ends = [both(label::is_word).next_back(), both(|label| label == COLON).next_back()];
    let start = ends.into_iter().flatten().map(|end| end + 1).find(are_cells);
    let spans = match (start, both(label::is_word).next()) {
        (Some(start), _) if look_alike(one[0], other[0], names) => [start..one.len(), start..other.len()],
        (_, Some(end)) if end >= 4 && one[end] == other[end] => [0..end, 0..end],
        _ => return,
    };
    for (row, span) in [upper, lower].into_iter().zip(spans) {
        row.mark(Role::Headed, span);
    }
}

/// Where a row stands, seen from the run of cells beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// A run of like rows that is short of a square.
struct Unfinished<'a> {
    /// The cells of its row that is nearest.
    edge: &'a [Label],
    side: Side,
    /// The row in question would be the first or the last of the board.
    is_end: bool,
    names: &'a Names,
}

type Rule = fn(&mut Row, &Unfinished) -> Option<Range<usize>>;

/// Offers `rule` each row that stands on this side of an unfinished run. A finished square takes no more.
fn spread(rows: &mut [Row], side: Side, rule: Rule, names: &Names) {
    let count = rows.len();
    let index = |step: usize| if side == Side::Below { step } else { count.wrapping_sub(step + 1) };
    let mut run = 1usize;
    for step in 1..count {
        let is_continued = rows.get(index(step + 1)).is_some_and(|row| row.is_like(&rows[index(step - 1)]));
        let Ok([edge, row]) = rows.get_disjoint_mut([index(step - 1), index(step)]) else { return };
        let width = edge.width();
        if width > 1 && !run.is_multiple_of(width) && !row.is_like(edge) {
            let is_end = (run + 1).is_multiple_of(width) || !is_continued;
            if let Some(span) = rule(row, &Unfinished { edge: edge.cells(), side, is_end, names }) {
                let role = match edge.role {
                    Role::Headed if span.len() == row.labels.len() => row.role,
                    Role::Headed => Role::Headed,
                    _ if span.len() == row.labels.len() => Role::Cells,
                    _ => Role::Trimmed,
                };
                row.mark(role, if role == Role::Prose { 0..0 } else { span });
            }
        }
        run = if row.is_like(edge) { run + 1 } else { 1 };
    }
}

/// A row of the right length that shares labels with the run has words for cells.
/// Samples: `2 hole 3 3`, `T2 T1 hole T3`.
fn row_with_words(row: &mut Row, run: &Unfinished) -> Option<Range<usize>> {
    let (own, words) = (&row.labels, count_words(&row.labels));
    if own.len() != run.edge.len() || row.has_colon() || heading_of(row, run.names).is_some() {
        return None;
    }
    let is_linked = shared(own, run.edge) > 0 && (words == 1 || count_words(run.edge) > 0);
    (is_linked || words == 1 && !run.is_end).then_some(0..own.len())
}

/// A program that prints no line break leaves its prompt before the first row, or its footer after the last.
/// Samples: `Enter k: 2 0 3 3`, `> 2 0 3 3`, `4 4 5 5Press any key`.
fn row_with_prompt_or_footer(row: &mut Row, run: &Unfinished) -> Option<Range<usize>> {
    let width = run.edge.len();
    if !run.is_end || row.labels.len() < width {
        return None;
    }
    part_glued_number(row, run);
    let (own, spare) = (&row.labels, row.labels.len() - width);
    let (span, rest) = match run.side {
        Side::Above => (spare..own.len(), &own[..spare]),
        Side::Below => (0..width, &own[width..]),
    };
    let is_prose = |&label: &Label| {
        let is_label = || run.edge.iter().take(4).any(|&cell| is_word_like(cell, label, run.names));
        label == COLON
            || label::is_mark(label) && run.edge.iter().filter(|&&cell| label::is_mark(cell)).count() <= 1
            || label::is_word(label) && !is_label()
    };
    let cells = &own[span.clone()];
    let is_plausible = match run.side {
        // Numbers between a prompt and the row are the echoed input, which is checked against the board later.
        // Beside a 2×2 board, a part of the input could pass for a row.
        Side::Above => {
            let echoed = after_last_word(rest).iter().filter(|&&label| label::is_number(label)).count();
            rest.iter().any(is_prose) && (width > 2 || echoed == 0 || echoed == INPUT_LEN)
        }
        // A number before the footer is one cell too many.
        Side::Below => rest.first().is_some_and(|first| {
            is_prose(first)
                && !run.names.with_text(*first, |text| text.starts_with(|c: char| c.is_ascii_digit()))
        }),
    };
    let is_linked = shared(cells, run.edge) > 0 && (count_words(cells) <= 1 || count_words(run.edge) > 0);
    let is_exact = width >= 4 && width.is_power_of_two() && row.tail() == cells;
    (is_plausible && (is_linked || is_exact) && !cells.contains(&COLON)).then_some(span)
}

fn is_word_like(cell: Label, word: Label, names: &Names) -> bool {
    label::is_word(cell) && look_alike(cell, word, names)
}

/// Parts the row's outermost cell from prose that touches it. Samples: `Result2 0 3 3`, `4 4 5 5me@pc`.
fn part_glued_number(row: &mut Row, run: &Unfinished) {
    /// Fewer letters than this beside a number make a label such as `T3`.
    const SHORTEST_PROSE: usize = 2;
    let (width, is_above) = (run.edge.len(), run.side == Side::Above);
    let at = if is_above { row.labels.len() - width } else { width - 1 };
    let is_glued = label::is_word(row.labels[at]) || label::is_figures(row.labels[at]);
    if !is_glued || count_words(run.edge) > 1 {
        return;
    }
    let token = run.names.text(row.labels[at]).unwrap_or_default();
    let is_figure = |c: char| c.is_ascii_digit() || c == '-';
    let (prose, figures) = if is_above {
        token.split_at(token.trim_end_matches(is_figure).len())
    } else {
        let (figures, prose) = token.split_at(token.len() - token.trim_start_matches(is_figure).len());
        (prose, figures)
    };
    let Some(number) = label::number(figures) else { return };
    let inner = if is_above { [row.labels[at + 1], run.edge[0]] } else { [row.labels[at - 1], run.edge[at]] };
    let is_prose = prose.len() >= SHORTEST_PROSE || prose.starts_with(|c: char| c.is_ascii_punctuation());
    if is_prose && (inner.contains(&number) || label::is_filler(number)) {
        row.labels[at] = number;
        // What the prose says no longer matters, only that it is prose.
        row.labels.insert(at + usize::from(!is_above), COLON);
    }
}
