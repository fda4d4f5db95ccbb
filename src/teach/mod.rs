//! The lesson, and the two exercises: predict the algorithm's next tile, and tile a board by hand.

#[cfg(feature = "wasm")]
pub mod history;
#[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page walks through a lesson"))]
pub mod lesson;
#[cfg(any(feature = "cli", feature = "wasm"))]
mod marks;
#[cfg(feature = "wasm")]
pub mod placement;
#[cfg(feature = "wasm")]
mod practice_marks;
#[cfg(feature = "wasm")]
pub mod predict;
#[cfg(feature = "wasm")]
pub mod puzzle;
#[cfg(feature = "wasm")]
mod search;
