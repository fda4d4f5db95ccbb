//! Checks output, and keeps each report's boards for drawing until the page releases them.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::check::{self, CheckedBoard, Checker, Report};
use crate::message::Language;

thread_local! {
    /// An id is never used twice, since the painter tells boards apart by it.
    static REPORTS: RefCell<Vec<Vec<Rc<CheckedBoard>>>> = RefCell::default();
}

pub(super) fn board(report: u32, index: u32) -> Option<Rc<CheckedBoard>> {
    REPORTS.with_borrow(|reports| reports.get(report as usize - 1)?.get(index as usize).cloned())
}

/// The report, with an `id` for `Scene.report` and `releaseReport`.
#[wasm_bindgen]
pub fn check(text: &str, preset: &str, input: Option<String>, lang: &str) -> Result<JsValue, JsValue> {
    let language = if lang == "zh" { Language::Chinese } else { Language::English };
    let report = Checker::new(preset, input.as_deref(), language)
        .map_or_else(Report::unreadable, |checker| checker.check(text));
    let value = to_js(&report);
    let id = REPORTS.with_borrow_mut(|reports| {
        reports.push(report.boards.into_iter().map(Rc::new).collect());
        reports.len() as u32
    });
    Reflect::set(&value, &"id".into(), &id.into())?;
    Ok(value)
}

#[wasm_bindgen(js_name = releaseReport)]
pub fn release_report(report: u32) {
    REPORTS.with_borrow_mut(|reports| reports[report as usize - 1].clear());
}

#[wasm_bindgen(js_name = exampleOutput)]
pub fn example_output() -> String {
    check::example()
}
