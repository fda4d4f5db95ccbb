//! Checks output. The boards stay in wasm memory, to be drawn, until their `Checked` is freed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::Language;
use crate::check::{CheckedBoard, Checker, Report};
use crate::course::input;
use crate::message::Wording;

thread_local! {
    static BOARDS: RefCell<Vec<(u32, Vec<Rc<CheckedBoard>>)>> = const { RefCell::new(Vec::new()) };
    /// An id is never used twice, since the painter tells boards apart by it.
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn board(id: u32, index: usize) -> Rc<CheckedBoard> {
    BOARDS.with_borrow(|reports| {
        let (_, boards) = reports.iter().find(|(own, _)| *own == id).expect("a scene names a live report");
        Rc::clone(&boards[index])
    })
}

/// A report that owns its boards.
#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// Names the boards in a scene.
    #[wasm_bindgen(readonly)]
    pub id: u32,
    #[wasm_bindgen(readonly)]
    pub report: Ts<Report>,
}

impl Drop for Checked {
    fn drop(&mut self) {
        BOARDS.with_borrow_mut(|reports| reports.retain(|(id, _)| *id != self.id));
    }
}

/// Refuses an unknown preset, and an input that the preset does not read.
#[wasm_bindgen]
pub fn check(
    text: &str,
    preset: &str,
    input: Option<String>,
    language: Ts<Language>,
) -> Result<Checked, JsValue> {
    let wording = Wording::new(from_js(&language)?);
    let report = Checker::with_wording(input::preset(preset)?, input.as_deref(), wording)?.check(text);
    let checked = Checked { id: LAST_ID.get() + 1, report: to_js(&report)? };
    LAST_ID.set(checked.id);
    BOARDS.with_borrow_mut(|reports| {
        reports.push((checked.id, report.boards.into_iter().map(Rc::new).collect()))
    });
    Ok(checked)
}
