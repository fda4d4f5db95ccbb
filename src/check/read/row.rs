//! A row of tokens, which is what every stage after the second works on.

use std::ops::Range;

use super::lines::Line;
use crate::check::label::{self, COLON, Label, Names};

/// The most numbers that one case of a program's input has.
pub(super) const INPUT_LEN: usize = 3;

/// A line's tokens. A list on one line gives a row for each inner list, and a wrapped list gives one row.
#[derive(Debug, Default)]
pub(super) struct Row<'a> {
    pub labels: Vec<Label>,
    /// The line on which it starts.
    pub line: Line<'a>,
    pub last_line: u32,
    /// An empty line or a rule comes before it.
    pub after_gap: bool,
    pub role: Role,
    /// Which of the labels are cells. It is empty in prose.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Prose,
    /// Nothing but cells.
    Cells,
    /// Cells with a prompt before them or a footer after them.
    Trimmed,
    /// Cells with the same kind of heading as the next row has.
    Headed,
}

impl Row<'_> {
    pub fn cells(&self) -> &[Label] {
        &self.labels[self.span.clone()]
    }

    pub fn width(&self) -> usize {
        self.span.end - self.span.start
    }

    pub fn mark(&mut self, role: Role, span: Range<usize>) {
        (self.role, self.span) = (role, span);
    }

    /// Whether the two could be rows of one board.
    pub fn is_like(&self, other: &Row) -> bool {
        self.width() == other.width() && (self.role == Role::Headed) == (other.role == Role::Headed)
    }

    /// The labels after the last word.
    pub fn tail(&self) -> &[Label] {
        after_last_word(&self.labels)
    }

    /// Whether one of these bytes comes early in its line. The rest is not searched, since a line may hold many rows.
    pub fn has_early(&self, bytes: &[u8]) -> bool {
        /// Further than any first field reaches.
        const EARLY: usize = 80;
        self.line.text.bytes().take(EARLY).any(|byte| bytes.contains(&byte))
    }

    pub fn has_colon(&self) -> bool {
        self.labels.contains(&COLON)
    }
}

pub(super) fn after_last_word(labels: &[Label]) -> &[Label] {
    labels.rsplit(|&label| label::is_word(label)).next().unwrap_or_default()
}

pub(super) fn count_words(labels: &[Label]) -> usize {
    labels.iter().filter(|&&label| label::is_word(label)).count()
}

/// In how many columns two rows agree.
pub(super) fn shared(one: &[Label], other: &[Label]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a == b).count()
}

/// Whether a label stands twice running, as it does in almost every row of a tiling.
pub(super) fn has_pair(labels: &[Label]) -> bool {
    labels.windows(2).any(|pair| pair[0] == pair[1] && !label::is_empty(pair[0]))
}

/// Whether each row has a line of the text to itself.
pub(super) fn stand_apart(rows: &[Row]) -> bool {
    rows.windows(2).all(|pair| pair[0].last_line < pair[1].line.number)
}

/// Whether two tokens differ in their digits at most, as `T3` and `T12` do.
pub(super) fn have_one_stem(one: Label, other: Label, names: &Names) -> bool {
    let stem = |label| {
        let mut bytes = names.spell(label).into_bytes();
        bytes.retain(|byte| !byte.is_ascii_digit());
        bytes
    };
    one == other || stem(one) == stem(other)
}
