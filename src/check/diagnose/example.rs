//! The wrong answer that the page offers as an example.

use crate::program::{FirstCall, Program, Structure};
use crate::tiling::{Cell, Order};

/// The top-right quadrant's test with `<=` for `<`, which matters only for a special square just below it.
const FAULTY_LINE: &str = "if (dr <= tr+s && dc >= tc+s) {";
const RIGHT_LINE: &str = "if (dr < tr+s && dc >= tc+s) {";
/// With this special square the slip leaves only three cells unwritten.
const SPECIAL: Cell = Cell::new(3, 2);

/// What the textbook's program prints with one slip in one quadrant. It marks its special square with -1.
pub(crate) fn example() -> String {
    const SIDE: u32 = 8;
    let mut program = Program::new(Structure::TEXTBOOK, Order::default());
    let line = (0..program.lines.len()).find(|&line| program.text(line) == RIGHT_LINE);
    let mut typos = line.into_iter().flat_map(|line| program.typos(line));
    let mut slip = typos
        .find(|slip| slip.text() == FAULTY_LINE && slip.lines().count() == 1)
        .expect("the example is tested to be a slip of the model");
    let first_call = FirstCall::new(SIDE, SPECIAL);
    let mut numbers = program.with_slip(&mut slip, |wrong| wrong.print(first_call)).unwrap_or_default();
    if let Some(mark) = numbers.get_mut((SPECIAL.row * SIDE + SPECIAL.col) as usize) {
        *mark = -1;
    }
    let row_text = |row: &[i32]| row.iter().map(|number| format!("{number:3}")).collect::<String>() + "\n";
    numbers.chunks(SIDE as usize).map(row_text).collect()
}
