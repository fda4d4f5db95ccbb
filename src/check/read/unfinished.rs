//! The second half of the third stage: a run of rows that is short of a square claims the row beside it.

use std::ops::Range;

use super::blocks::counts;
use super::cases::heading_of;

use super::row::{INPUT_LEN, Role, Row, after_last_word, count_words, have_one_stem, shared};
use crate::check::label::{self, COLON, Label, Names};

pub(super) fn claim_rows(rows: &mut [Row], names: &Names) {
    for rule in [row_with_words, row_with_prompt_or_footer] {
        spread(rows, Side::Below, rule, names);
        spread(rows, Side::Above, rule, names);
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
        let (edge, row, beyond) = (&rows[index(step - 1)], &rows[index(step)], rows.get(index(step + 1)));
        if !row.is_like(edge)
            && let Some(is_end) = place_in_run(edge, row, beyond, run, side)
            && let Ok([edge, row]) = rows.get_disjoint_mut([index(step - 1), index(step)])
            && let Some(span) = rule(row, &Unfinished { edge: edge.cells(), side, is_end, names })
        {
            match (edge.role, span == (0..row.labels.len())) {
                (Role::Headed, true) => {}
                (Role::Headed, false) => row.mark(Role::Headed, span),
                (_, true) => row.mark(Role::Cells, span),
                (_, false) => row.mark(Role::Trimmed, span),
            }
        }
        run = if rows[index(step)].is_like(&rows[index(step - 1)]) { run + 1 } else { 1 };
    }
}

/// Whether `row` would be the last that a run of this many rows needs, or `None` if the run takes no more.
/// `edge` is the run's nearest row, and `beyond` is on the other side of `row`.
fn place_in_run(edge: &Row, row: &Row, beyond: Option<&Row>, run: usize, side: Side) -> Option<bool> {
    let width = edge.width();
    let is_ruler = || width > 2 && counts(edge.cells());
    let is_square = width.is_power_of_two() && run.is_multiple_of(width);
    if width < 2 || is_square || edge.role == Role::Trimmed || is_ruler() {
        return None;
    }
    // Rows with margins are wider than their board's side.
    let completes = (run + 1).is_multiple_of(width) || width > INPUT_LEN && run + 1 == 1 << width.ilog2();
    let has_own_run = row.role != Role::Prose && beyond.is_some_and(|beyond| beyond.is_like(row));
    if has_own_run && !(completes && width > INPUT_LEN) {
        return None;
    }
    // The count proves nothing if the first row is still behind its prompt, or if the rows have margins.
    let may_end = side == Side::Above || (run + 2).is_multiple_of(width) || !width.is_power_of_two();
    Some(completes || may_end && !beyond.is_some_and(|beyond| beyond.is_like(edge)))
}

/// A row of the right length that shares labels with the run has words for cells.
/// Samples: `2 hole 3 3`, `T2 T1 hole T3`.
fn row_with_words(row: &mut Row, run: &Unfinished) -> Option<Range<usize>> {
    let (own, words) = (&row.labels, count_words(&row.labels));
    if own.len() != run.edge.len() || row.has_colon() || heading_of(row, run.names).is_some() {
        return None;
    }
    let is_linked = shared(own, run.edge) > 0 && (2 * words <= own.len() || count_words(run.edge) > 0);
    (is_linked || words == 1 && !run.is_end && !label::is_word(own[0])).then_some(0..own.len())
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
            let has_extra_cell =
                matches!(*rest, [.., COLON, only] if label::is_character(only) && !label::is_mark(only));
            rest.iter().any(is_prose) && !has_extra_cell && (width > 2 || echoed == 0 || echoed == INPUT_LEN)
        }
        // A number before the footer is one cell too many.
        Side::Below => rest.first().is_some_and(|first| {
            is_prose(first)
                && (width > 2 || label::is_word(*first))
                && !run.names.with_text(*first, |text| text.starts_with(|c: char| c.is_ascii_digit()))
        }),
    };
    let has_room_for_words = count_words(cells) <= usize::from(width > 2) || count_words(run.edge) > 0;
    let is_rule = cells.iter().all(|&cell| label::is_mark(cell) && cell == cells[0]) && width > 2;
    let is_linked = shared(cells, run.edge) > 0 && has_room_for_words && !is_rule;
    let is_exact = width >= 4 && width.is_power_of_two() && row.tail() == cells;
    (is_plausible && (is_linked || is_exact) && !cells.contains(&COLON)).then_some(span)
}

/// Whether a word is of the same kind as a cell's label: `T3` is like `T12`, and `BB` is like `CC`.
fn is_word_like(cell: Label, word: Label, names: &Names) -> bool {
    let is_capitals =
        |label| names.with_text(label, |text| text.bytes().all(|byte| byte.is_ascii_uppercase()));
    let are_alike =
        || is_capitals(cell) && is_capitals(word) && names.spell(cell).len() == names.spell(word).len();
    label::is_word(cell) && (have_one_stem(cell, word, names) || are_alike())
}

/// Parts the row's outermost cell from prose that touches it. Samples: `Result2 0 3 3`, `4 4 5 5me@pc`.
fn part_glued_number(row: &mut Row, run: &Unfinished) {
    /// Fewer letters than this beside a number make a label such as `T3`.
    const SHORTEST_PROSE: usize = 2;
    let (width, is_above) = (run.edge.len(), run.side == Side::Above);
    let at = if is_above { row.labels.len() - width } else { width - 1 };
    let is_glued = label::is_word(row.labels[at]) || label::is_figures(row.labels[at]);
    let others = if is_above { &row.labels[at + 1..] } else { &row.labels[..at] };
    if !is_glued || count_words(run.edge) > 1 || count_words(others) > usize::from(width > 2) {
        return;
    }
    let token = run.names.spell(row.labels[at]);
    let is_figure = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    let (prose, figures) = if is_above {
        token.split_at(token.len() - token.bytes().rev().take_while(is_figure).count())
    } else {
        let (figures, prose) = token.split_at(token.bytes().take_while(is_figure).count());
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
