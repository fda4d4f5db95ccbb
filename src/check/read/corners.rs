//! Box-drawing characters are a table's rules, but a text with no other board may name its shapes with them.

use std::rc::Rc;

use super::lines::{self, Line, Lines};
use super::recut::{Recut, Recutter};
use super::sequence::Sequence;
use crate::check::label::Names;
use crate::message::Message;

/// Sample: `┌ * ┐ ┐`. A text with strokes as well is a table or a drawing.
pub(super) fn read(text: &str, names: &Rc<Names>, out: &mut Sequence) -> Result<(), Message> {
    let has_corner = |line: &Line| line.text.chars().any(|c| matches!(c, '┌'..='┛' | '╒'..='╝'));
    if text.is_ascii() || text.contains(['─', '━', '═']) {
        return Ok(());
    }
    let (mut verbatim, mut last_line) = (Recutter::new(text, names, lines::copy), 0);
    for line in Lines::of(text).filter(has_corner) {
        if line.number > last_line
            && let Some(Recut::Tiling(grid) | Recut::Broken(grid)) = verbatim.read(line)
        {
            last_line = grid.last_line;
            out.board(grid)?;
        }
    }
    Ok(())
}
