//! The chessboard covering algorithm: a 2^k × 2^k [`Board`] has one special square, and divide and
//! conquer covers the rest with L-shaped [`Tile`]s.
//!
//! ```
//! use tromino::{Board, Cell, Order, Tiling};
//!
//! let tiling = Tiling::new(Board::new(2, Cell::new(0, 1))?, Order::default());
//! let mut top_row = [0; 4];
//! tiling.fill_rows(0, &mut top_row);
//! assert_eq!(top_row, [2, 0, 3, 3]);
//! # Ok::<(), tromino::BoardError>(())
//! ```

// Some of the core serves the page alone. The wasm target is where unused code is reported.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
#![cfg_attr(all(target_arch = "wasm32", feature = "lean"), no_std)]

extern crate alloc;

mod board;
mod check;
#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code)]
mod cli;
mod encoding;
mod input;
mod lesson;
mod message;
mod order;
mod practice;
mod prelude;
mod preset;
mod render;
mod rows;
mod surface;
#[cfg(test)]
mod testing;
mod tiling;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Board, BoardError, Cell, Quadrant, Tile};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::run_command;
pub use order::Order;
pub use tiling::Tiling;
