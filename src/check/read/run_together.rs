//! Recognises a right answer whose numbers ran together, by counting its digits.

use super::row::{Row, stand_apart};
use crate::check::grid::MAX_SIDE;
use crate::tiling::tile_count;

/// Whether ragged rows hold just the digits that a right answer has, whatever its special square and order.
pub(super) fn has_right_digits(rows: &[Row]) -> bool {
    let side = rows.len();
    if !(4..=MAX_SIDE).contains(&side) || !side.is_power_of_two() || !stand_apart(rows) {
        return false;
    }
    let mut surplus = [0i64; 10];
    for byte in rows.iter().flat_map(|row| row.line.text.bytes()).filter(u8::is_ascii_digit) {
        surplus[usize::from(byte - b'0')] += 1;
    }
    if (surplus.iter().sum::<i64>() as usize) < side * side {
        return false;
    }
    let last = tile_count(side.ilog2());
    let take = |surplus: &mut [i64; 10], mut number: u32| loop {
        surplus[number as usize % 10] -= 3;
        number /= 10;
        if number == 0 {
            break;
        }
    };
    (1..last).for_each(|number| take(&mut surplus, number));
    // Tiles count from 1 or from 0, and the special square is 0, -1 or no number.
    let fits = [last, 0].into_iter().any(|number| {
        let mut surplus = surplus;
        take(&mut surplus, number);
        matches!(surplus[..2], [0, 0] | [1, 0] | [0, 1]) && surplus[2..] == [0; 8]
    });
    let cells: usize = rows.iter().map(Row::width).sum();
    // A row that only lost its special square has those digits too.
    fits && cells.abs_diff(side * side) > 1
}
