//! The lesson, and the exercises: predict the algorithm's next tile, tile a board by hand, and find a bug.

#[cfg(feature = "wasm")]
pub mod dead_end;
#[cfg(feature = "wasm")]
pub mod debug;
#[cfg(feature = "wasm")]
pub mod history;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub mod impossible;
#[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page walks through a lesson"))]
pub mod lesson;
#[cfg(any(feature = "cli", feature = "wasm"))]
mod marks;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub mod placement;
#[cfg(feature = "wasm")]
mod practice_marks;
#[cfg(feature = "wasm")]
pub mod predict;
#[cfg(any(feature = "cli", feature = "wasm"))]
#[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only in the page does a student place tiles"))]
pub mod puzzle;
#[cfg(any(feature = "cli", feature = "wasm"))]
mod search;
