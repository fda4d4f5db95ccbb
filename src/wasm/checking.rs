//! Checks output, and keeps each report's boards for drawing until the page releases them.

use alloc::rc::Rc;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::runtime::Global;
use super::to_js;
use crate::check::{self, Checked};
use crate::prelude::*;
use crate::{encoding, input};

struct Reports {
    /// An id is never used twice, since the painter tells boards apart by it.
    last_id: u32,
    boards: Vec<(u32, Vec<Rc<Checked>>)>,
}

static REPORTS: Global<Reports> = Global::new(Reports { last_id: 0, boards: Vec::new() });

pub(super) fn board(report: u32, index: u32) -> Option<Rc<Checked>> {
    REPORTS.borrow().boards.iter().find(|(id, _)| *id == report)?.1.get(index as usize).cloned()
}

/// The report, with an `id` for `Scene.report` and `releaseReport`.
#[wasm_bindgen]
pub fn check(text: &str, preset: &str, input: Option<String>) -> Result<JsValue, JsValue> {
    let report = check::check(text, input::preset(preset)?, input.as_deref());
    let value = to_js(&report);
    let Reports { last_id, boards } = &mut *REPORTS.borrow_mut();
    *last_id += 1;
    boards.push((*last_id, report.boards.into_iter().map(Rc::new).collect()));
    Reflect::set(&value, &"id".into(), &(*last_id).into())?;
    Ok(value)
}

#[wasm_bindgen(js_name = releaseReport)]
pub fn release_report(report: u32) {
    REPORTS.borrow_mut().boards.retain(|(id, _)| *id != report);
}

#[wasm_bindgen(js_name = exampleOutput)]
pub fn example_output() -> String {
    check::example()
}

/// The label to give to `TextDecoder` for a file.
#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(bytes: &[u8]) -> String {
    encoding::sniff(bytes).into()
}
