//! Finds a rectangle of an expected size, which the other stages would take for squares, tables or input.

use std::ops::Range;

use super::row::{INPUT_LEN, Role, Row};
use crate::course::Rectangle;

/// The rows of such a rectangle, if nothing but its echoed input comes before it.
pub(super) fn find(rows: &[Row], expected: &Rectangle) -> Option<Range<usize>> {
    let (height, width) = (expected.rows as usize, expected.cols as usize);
    if rows.first()?.role == Role::Prose {
        return None;
    }
    // The echo may have the size, and then a count and a line for each special square.
    for (start, row) in rows.iter().take(height * width + INPUT_LEN).enumerate() {
        if row.width() == width && starts_with_board(&rows[start..], height) {
            return Some(start..start + height);
        }
        let is_size = start == 0 && row.cells() == [expected.rows, expected.cols];
        if !is_size && (row.width() == width || row.width() > INPUT_LEN) {
            break;
        }
    }
    None
}

/// Whether there are so many like rows, and no more. Empty lines may come between them.
fn starts_with_board(rows: &[Row], height: usize) -> bool {
    let Some(own) = rows.get(..height) else { return false };
    let is_double_spaced = own[1..].iter().all(|row| row.after_gap);
    let is_surplus = |next: &Row| next.width() > 1 && (is_double_spaced || !next.after_gap);
    own.iter().all(|row| row.is_like(&own[0])) && !rows.get(height).is_some_and(is_surplus)
}
