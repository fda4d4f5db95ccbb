//! Reads what people type: attributes, choices and fields.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::scene::{BoardSettings, Scene};
use super::{Refusal, from_js, to_js};
use crate::course::input;
use crate::message::Message;
use crate::picture::palette::Colouring;
use crate::teach::lesson::{Lesson, Walk};
use crate::teach::puzzle::Puzzle;
use crate::tiling::{Board, Cell, Order, Quadrant, Tiling};

/// The attributes whose values the core knows.
#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct CoreSettings {
    k: u32,
    row: u32,
    col: u32,
    walk: Walk,
    order: Vec<Quadrant>,
    preset: String,
    colors: Colouring,
    step: u32,
    tiles: String,
}

/// The texts to read, by the attributes' names.
#[derive(Deserialize, Tsify)]
pub(super) struct SettingTexts(Vec<(String, String)>);

#[derive(Serialize, Tsify)]
pub(super) struct SettingsRead {
    settings: CoreSettings,
    /// The texts that were refused, by name.
    problems: Vec<(&'static str, Refusal)>,
}

/// Reads texts over the settings that are in force. A bad one changes nothing, and `k`, `row` and `col` stand or
/// fall together. Other names are left for the page to read.
#[wasm_bindgen(js_name = readSettings)]
pub fn read_settings(
    texts: Ts<SettingTexts>,
    current: Ts<CoreSettings>,
) -> Result<Ts<SettingsRead>, JsValue> {
    let (SettingTexts(texts), mut settings) = (from_js(&texts)?, from_js(&current)?);
    let mut problems = Vec::new();
    let mut read = |name: &'static str, take: &mut dyn FnMut(&str) -> Result<(), Message>| {
        let text = texts.iter().find(|(given, _)| given == name);
        let refusal = text.and_then(|(_, text)| take(text).err());
        refusal.map(|refusal| problems.push((name, refusal.into()))).is_none()
    };

    let CoreSettings { mut k, mut row, mut col, .. } = settings;
    if read("k", &mut |text| input::number("k", text, 1..=Lesson::MAX_K).map(|value| k = value)) {
        let has_row =
            read("row", &mut |text| input::coordinate("row", text, 1 << k, 0).map(|value| row = value));
        let has_col =
            read("col", &mut |text| input::coordinate("col", text, 1 << k, 0).map(|value| col = value));
        if has_row && has_col {
            settings = CoreSettings { k, row, col, ..settings };
        }
    }
    let board = Board::new(settings.k, Cell::new(settings.row, settings.col)).map_err(JsError::from)?;

    read("walk", &mut |text| input::named("walk", text, Walk::NAMED).map(|walk| settings.walk = walk));
    read("order", &mut |text| input::order(text).map(|order| settings.order = order.quadrants().into()));
    read("preset", &mut |text| {
        input::preset_for_checking(text).map(|preset| settings.preset = preset.name.into())
    });
    read("colors", &mut |text| {
        input::named("colors", text, Colouring::NAMED).map(|colors| settings.colors = colors)
    });
    let last_step = Lesson { tiling: Tiling::new(board, Order::default()), walk: settings.walk }.last_step();
    read("step", &mut |text| input::number("step", text, 0..=last_step).map(|step| settings.step = step));
    read("tiles", &mut |text| {
        settings.tiles = if text.is_empty() { String::new() } else { Puzzle::read(board, text)?.code() };
        Ok(())
    });
    to_js(&SettingsRead { settings, problems })
}

/// The places in `names` of the choice that `text` spells or, if there may be `several`, of each.
#[wasm_bindgen(js_name = readChoices)]
pub fn read_choices(
    name: &str,
    text: &str,
    names: Vec<String>,
    several: bool,
) -> Result<Vec<usize>, JsValue> {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut words: Vec<String> = input::words(text).collect();
    if !several || words.is_empty() {
        words = vec![text.into()];
    }
    Ok(words.iter().map(|word| input::choice(name, word, &names)).collect::<Result<_, _>>()?)
}

/// A field that sets the board.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum BoardField {
    /// The course's whole input line.
    Line,
    /// The course's first or second coordinate, and what the page calls it.
    Coordinate { axis: usize, name: String },
}

/// The scene's board, as it would be with this text in a field.
#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(scene: Ts<Scene>, field: Ts<BoardField>, text: &str) -> Result<Ts<BoardSettings>, JsValue> {
    let Scene { board, preset, .. } = from_js(&scene)?;
    match from_js(&field)? {
        BoardField::Line => match input::boards(text, preset, Lesson::MAX_K)?[..] {
            [board] if board.k() > 0 => to_js(&board.into()),
            _ => Err(Message::new("one-board").quoting("value", text).with("max", Lesson::MAX_K).into()),
        },
        BoardField::Coordinate { axis, name } => {
            let mut coordinates = preset.coordinates(board.special(), board.side());
            coordinates[axis] = input::coordinate(&name, text, board.side(), preset.base)?;
            let Cell { row, col } = preset.cell(coordinates, board.side());
            to_js(&BoardSettings { k: board.k(), row, col })
        }
    }
}
