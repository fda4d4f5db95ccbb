//! The wrong answer that the page offers as an example.

use crate::program::{FirstCall, Program, Structure};
use crate::tiling::{Cell, Order};

/// The bottom-left quadrant's write without its `-1`, so that it lands in the quadrant beside it.
const FAULTY_LINE: &str = "board[tr+s][tc+s] = t;";
const RIGHT_LINE: &str = "board[tr+s][tc+s-1] = t;";

/// What the textbook's program prints for `3 1 2` with one slip in one quadrant.
pub(crate) fn example() -> String {
    const SIDE: u32 = 8;
    let mut program = Program::new(Structure::TEXTBOOK, Order::default());
    let line = (0..program.lines.len()).find(|&line| program.text(line) == RIGHT_LINE);
    let mut typos = line.into_iter().flat_map(|line| program.typos(line));
    let mut slip = typos
        .find(|slip| slip.text() == FAULTY_LINE && slip.lines().count() == 1)
        .expect("the example is tested to be a slip of the model");
    let first_call = FirstCall::new(SIDE, Cell::new(1, 2));
    let numbers = program.with_slip(&mut slip, |wrong| wrong.print(first_call)).unwrap_or_default();
    let row_text = |row: &[i32]| row.iter().map(|number| format!("{number:3}")).collect::<String>() + "\n";
    numbers.chunks(SIDE as usize).map(row_text).collect()
}
