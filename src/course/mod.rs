//! A course's conventions, and the reading of what people type under them.

pub mod input;
mod preset;
mod reading;

pub(crate) use preset::{Labels, Layout, PRESETS, Position, Preset, Size};
pub(crate) use reading::{Case, Reading};
