//! Finds the boards of side 1. One token is a board only where the input says k = 0.

use std::rc::Rc;

use super::lines::{self, Line, Lines};
use super::sequence::Sequence;
use crate::check::grid::Grid;
use crate::check::label::{self, Names};

/// It reads the lines themselves, since the one cell may be punctuation that gives no row.
pub(super) struct Search<'a> {
    lines: Lines<'a>,
    /// The first line that has not been looked at.
    ahead: Option<Line<'a>>,
}

impl<'a> Search<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lines = Lines::of(text);
        Self { ahead: lines.next(), lines }
    }

    /// The board that the input asks for next, if that has side 1 and comes no later than `next_row`'s line.
    pub fn next_wanted(
        &mut self,
        out: &Sequence,
        next_row: Option<u32>,
        names: &Rc<Names>,
    ) -> Option<Box<Grid>> {
        out.wanted_k().filter(|&k| k == 0)?;
        let mut tidied = String::new();
        while let Some(line) = self.ahead.filter(|line| next_row.is_none_or(|last| line.number <= last)) {
            self.ahead = self.lines.next();
            if line.number <= out.last_line() {
                continue;
            }
            lines::tidy(line.text, &mut tidied);
            let token = tidied.trim();
            let is_quoted = token.len() > 1 && token.starts_with('"') && token.ends_with('"');
            if token.is_empty() || token.contains([' ', '\t']) && !is_quoted {
                continue;
            }
            // Anything longer than a number or a character is a title, if more follows at once.
            let own = names.label(token);
            let is_followed = self.ahead.is_some_and(|next| !next.text.trim().is_empty());
            if label::is_number(own) || label::is_character(own) || !is_followed {
                return Some(Grid::new(vec![own], 1, [line.number; 2], names));
            }
        }
        None
    }
}
