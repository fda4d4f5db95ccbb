//! Paints and describes what is on screen.

use std::sync::{LazyLock, Mutex};

use js_sys::Uint8ClampedArray;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::scene::Scene;
use super::to_js;
use crate::message::Message;
use crate::paint::{Frame, Painter, View};
use crate::picture::palette::Colour;
use crate::picture::region::Region;
use crate::picture::{Cover, Notation};
use crate::tiling::Cell;

/// Exports share it too. Wasm memory never shrinks, so a second large buffer could only add to it.
pub(super) static PAINTER: LazyLock<Mutex<Painter>> = LazyLock::new(Mutex::default);

/// Pixels as bytes, with no copy. Growing the memory detaches the view, so it is used at once and not kept.
pub(super) fn bytes_of(pixels: &[u32]) -> Uint8ClampedArray {
    let memory: js_sys::WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    Uint8ClampedArray::new_with_byte_offset_and_length(
        &memory.buffer(),
        pixels.as_ptr() as u32,
        4 * pixels.len() as u32,
    )
}

/// Paints a square canvas of `size` pixels. The board's top left is at `left`, `top`; a cell is `scale` pixels.
#[wasm_bindgen]
pub fn paint(
    context: &CanvasRenderingContext2d,
    scene: &Scene,
    size: u32,
    left: i32,
    top: i32,
    scale: f64,
    ratio: f64,
) -> Result<(), JsValue> {
    let surface = scene.surface()?;
    let palette = scene.palette(&*surface)?;
    // A report has far fewer than 2^12 boards.
    let identity = scene.report().map(|report| report << 12 | scene.board_index());
    let frame = Frame { palette, view: View::new(left, top, scale, ratio), size: size as usize };
    let bytes = bytes_of(PAINTER.lock().unwrap().paint(&*surface, identity, frame));
    context.put_image_data(&ImageData::new_with_js_u8_clamped_array(&bytes, size)?, 0.0, 0.0)
}

/// The labels of a rectangle of cells in reading order, a line each.
#[wasm_bindgen]
pub fn labels(scene: &Scene, top: u32, left: u32, bottom: u32, right: u32) -> Result<String, JsValue> {
    let (surface, notation) = (scene.surface()?, Notation::of(scene.preset()?));
    let mut lines = String::new();
    for cell in (Region { rows: top..bottom, cols: left..right }).cells() {
        lines.extend(notation.label(&*surface, cell));
        lines.push('\n');
    }
    Ok(lines)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PaletteFacts {
    colors: &'static str,
    fills: Vec<String>,
    ink: String,
    special: String,
    special_ink: String,
    bare: String,
    accent: String,
    alarm: String,
}

#[wasm_bindgen]
pub fn palette(scene: &Scene) -> Result<JsValue, JsValue> {
    let palette = scene.palette(&*scene.surface()?)?;
    let css = |colour: Colour| format!("#{colour}");
    Ok(to_js(&PaletteFacts {
        colors: palette.colors().name(),
        fills: (0..palette.fill_count()).map(|index| css(palette.fill(index))).collect(),
        ink: css(palette.ink()),
        special: css(palette.special()),
        special_ink: css(palette.special_ink()),
        bare: css(palette.bare()[0]),
        accent: css(palette.accent()),
        alarm: css(palette.alarm()),
    }))
}

#[derive(Serialize)]
struct CellFacts {
    cover: &'static str,
    label: Option<String>,
    number: u32,
    depth: u32,
    shape: u32,
    /// The whole tile, or else just this cell.
    cells: Vec<Cell>,
}

/// What lies on a cell of the scene.
#[wasm_bindgen]
pub fn describe(scene: &Scene, row: u32, col: u32) -> Result<JsValue, JsValue> {
    let (surface, cell) = (scene.surface()?, Cell::new(row, col));
    // A panic would end the instance that every board on the page shares.
    Region::whole(surface.size()).index_of(cell).ok_or_else(|| Message::new("internal"))?;
    let label = Notation::of(scene.preset()?).label(&*surface, cell);
    let plain = CellFacts { cover: "bare", label, number: 0, depth: 0, shape: 0, cells: vec![cell] };
    Ok(to_js(&match surface.cover(cell) {
        Cover::Bare => plain,
        Cover::Special => CellFacts { cover: "special", ..plain },
        Cover::Stray(_) => CellFacts { cover: "stray", ..plain },
        Cover::Tile(tile) => {
            let (number, depth, shape, cells) =
                (tile.number, tile.depth, tile.shape as u32, tile.cells().into());
            CellFacts { cover: "tile", number, depth, shape, cells, ..plain }
        }
    }))
}
