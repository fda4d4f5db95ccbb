//! Turns a surface into text, drawings and pixels.

mod cells;
mod drawing;
pub mod export;
mod lettering;
mod matrix;
mod notation;
mod outlines;
mod output;
pub mod palette;
pub mod pixels;
mod raster;
pub mod region;
mod stamps;
mod svg;
mod tikz;

pub(crate) use notation::Notation;
pub(crate) use output::Output;
