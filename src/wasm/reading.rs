//! The names that the core knows, and its readers of what people type.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::scene::Scene;
use super::to_js;
use crate::course::{Labels, PRESETS, input};
use crate::message::Message;
use crate::paint::MAGNIFIED_CELL;
use crate::picture::Notation;
use crate::picture::palette::{COLOUR_NAMES, Colouring};
use crate::teach::lesson::{Lesson, Walk};
use crate::teach::puzzle::Puzzle;
use crate::tiling::{Cell, Order, Quadrant, Tile};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Vocabulary {
    presets: Vec<PresetFacts>,
    orders: Vec<String>,
    colors: Vec<&'static str>,
    walks: Vec<&'static str>,
    labels: Vec<&'static str>,
    /// For each shape, the tile whose elbow is at row 1, column 1.
    shapes: Vec<ShapeFacts>,
    colour_names: Vec<&'static str>,
    notation_options: Vec<&'static str>,
    magnified_cell: u32,
    max_k: u32,
    max_puzzle_k: u32,
    max_output_mib: u32,
}

#[derive(Serialize)]
struct PresetFacts {
    name: &'static str,
    axes: Vec<&'static str>,
    fields: Vec<&'static str>,
    base: u32,
    first: u32,
    special: &'static str,
}

#[derive(Serialize)]
struct ShapeFacts {
    name: &'static str,
    cells: Vec<Cell>,
}

fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|(name, _)| *name).collect()
}

#[wasm_bindgen]
pub fn vocabulary() -> JsValue {
    let presets = PRESETS.iter().map(|preset| PresetFacts {
        name: preset.name,
        axes: preset.axes().into(),
        fields: preset.fields(),
        base: preset.base,
        first: preset.first,
        special: preset.special,
    });
    let shapes = Quadrant::ALL.iter().filter_map(|&shape| Tile::from_elbow(0, Cell::new(1, 1), shape, 3));
    to_js(&Vocabulary {
        presets: presets.collect(),
        orders: Order::all().map(|order| order.to_string()).collect(),
        colors: names(&Colouring::NAMED),
        walks: names(&Walk::NAMED),
        labels: names(&Labels::NAMED),
        shapes: shapes
            .map(|tile| ShapeFacts { name: tile.shape.name(), cells: tile.cells().into() })
            .collect(),
        colour_names: COLOUR_NAMES.into(),
        notation_options: Notation::OPTIONS.into(),
        magnified_cell: MAGNIFIED_CELL,
        max_k: Lesson::MAX_K,
        max_puzzle_k: Puzzle::MAX_K,
        max_output_mib: 32,
    })
}

/// The words of a list, joined by commas.
#[wasm_bindgen(js_name = readWords)]
pub fn read_words(text: &str) -> String {
    input::words(text).collect::<Vec<_>>().join(",")
}

#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(name: &str, text: &str, min: u32, max: u32) -> Result<u32, JsValue> {
    Ok(input::number(name, text, min..=max)?)
}

#[wasm_bindgen(js_name = readCoordinate)]
pub fn read_coordinate(name: &str, text: &str, side: u32, base: u32) -> Result<u32, JsValue> {
    Ok(input::coordinate(name, text, side, base)?)
}

/// The one of the comma-separated `names` that `text` spells.
#[wasm_bindgen(js_name = readChoice)]
pub fn read_choice(name: &str, text: &str, names: &str) -> Result<String, JsValue> {
    let names: Vec<&str> = names.split(',').collect();
    Ok(names[input::choice(name, text, &names)?].into())
}

#[wasm_bindgen(js_name = readOrder)]
pub fn read_order(text: &str) -> Result<String, JsValue> {
    Ok(input::order(text)?.to_string())
}

/// k, row and column of the one board that a judge's input line asks for.
#[wasm_bindgen(js_name = readInputLine)]
pub fn read_input_line(text: &str, preset: &str) -> Result<Vec<u32>, JsValue> {
    match input::boards(text, input::preset(preset)?, Lesson::MAX_K)?[..] {
        [board] if board.k() > 0 => Ok(vec![board.k(), board.special().row, board.special().col]),
        _ => Err(Message::new("one-board").quoting("value", text).with("max", Lesson::MAX_K).into()),
    }
}

/// The input line that asks for the scene's board.
#[wasm_bindgen(js_name = inputLine)]
pub fn input_line(scene: &Scene) -> Result<String, JsValue> {
    Ok(scene.preset()?.input_line(scene.board()?))
}

/// The two coordinates that a preset gives to a cell.
#[wasm_bindgen]
pub fn coordinates(preset: &str, side: u32, row: u32, col: u32) -> Result<Vec<u32>, JsValue> {
    Ok(input::preset(preset)?.coordinates(Cell::new(row, col), side).into())
}

/// The cell that a preset's two coordinates name. They are on the board.
#[wasm_bindgen(js_name = cellAt)]
pub fn cell_at(preset: &str, side: u32, first: u32, second: u32) -> Result<JsValue, JsValue> {
    Ok(to_js(&input::preset(preset)?.cell([first, second], side)))
}
