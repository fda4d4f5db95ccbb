//! Finds a rectangle of an expected size, which the other stages would take for squares, tables or input.

use std::ops::Range;

use super::row::{INPUT_LEN, Role, Row};
use crate::course::Rectangle;

/// The rows of such a rectangle, if only its echoed input comes before it. Like rows that touch it are its own,
/// so a board with a row too many is not found.
pub(super) fn find(rows: &[Row], expected: &Rectangle) -> Option<Range<usize>> {
    let (height, width) = (expected.rows as usize, expected.cols as usize);
    let mut start = 0;
    // The size may be echoed, and then a count and a line for each special square.
    while let Some(row) = rows.get(start).filter(|_| start <= height * width + INPUT_LEN) {
        let is_size = start == 0 && row.cells() == [expected.rows, expected.cols];
        if row.width() == width && !is_size {
            let is_double_spaced = rows.get(start + 1).is_some_and(|next| next.after_gap);
            let belongs = |next: &&Row| next.width() > 1 && next.after_gap == is_double_spaced;
            let below = rows[start + 1..].iter().take(height).take_while(belongs).count();
            let own = start..start + height;
            return (below + 1 == height && rows[own.clone()].iter().all(|next| next.is_like(row)))
                .then_some(own);
        }
        if row.width() > INPUT_LEN || start == 0 && row.role == Role::Prose {
            return None;
        }
        start += 1;
    }
    None
}
