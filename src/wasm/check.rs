//! Checks output. The boards stay in wasm memory, to be drawn, until their `Checked` is freed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};
use crate::check::{CheckedBoard, Checker, Listing, Report};
use crate::course::input;
use crate::message::{Language, Wording};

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

#[derive(Deserialize, Tsify)]
pub(super) struct CheckSettings {
    preset: String,
    /// What the program was given. It may be empty.
    input: String,
    language: Language,
    /// What the report's text calls the output.
    name: String,
}

/// What the page shows beside the report's public fields.
#[derive(Serialize, Tsify)]
pub struct Presentation {
    /// The verdict on the whole text.
    headline: String,
    /// The report as the command prints it.
    text: String,
    /// For each board, the listing of each of its slips.
    listings: Vec<Vec<Listing>>,
}

/// A report that owns its boards.
#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// Names the boards in a scene.
    #[wasm_bindgen(readonly)]
    pub id: u32,
    #[wasm_bindgen(readonly)]
    pub report: Ts<Report>,
    #[wasm_bindgen(readonly)]
    pub presentation: Ts<Presentation>,
}

impl Drop for Checked {
    fn drop(&mut self) {
        BOARDS.with_borrow_mut(|reports| reports.retain(|(id, _)| *id != self.id));
    }
}

/// Refuses an unknown preset, and an input that the preset does not read.
#[wasm_bindgen]
pub fn check(text: &str, settings: Ts<CheckSettings>) -> Result<Checked, JsValue> {
    let CheckSettings { preset, input, language, name } = from_js(&settings)?;
    let wording = Wording::new(language);
    let input = Some(input.trim()).filter(|input| !input.is_empty());
    let report = Checker::with_wording(input::preset_for_checking(&preset)?, input, wording)?.check(text);
    let listings = |board: &CheckedBoard| board.slips.iter().map(|slip| slip.listing.clone()).collect();
    let presentation = Presentation {
        headline: report.headline.clone(),
        text: report.lines(&name, wording).join("\n") + "\n",
        listings: report.boards.iter().map(listings).collect(),
    };
    let id = LAST_ID.replace(LAST_ID.get() + 1);
    let checked = Checked { id, report: to_js(&report)?, presentation: to_js(&presentation)? };
    BOARDS.with_borrow_mut(|reports| reports.push((id, report.boards.into_iter().map(Rc::new).collect())));
    Ok(checked)
}
