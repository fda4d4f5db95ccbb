//! Paints, describes and exports what is on screen.

use js_sys::{Object, Reflect, Uint8Array, Uint8ClampedArray};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::runtime::Global;
use super::scene::Scene;
use super::to_js;
use crate::board::Cell;
use crate::input;
use crate::lesson::Walk;
use crate::message::Message;
use crate::prelude::*;
use crate::render::export::{Figure, Format};
use crate::render::palette::Colour;
use crate::render::pixels::{Frame, Painter, View};
use crate::render::region::Region;
use crate::render::{Notation, Output};
use crate::surface::Cover;

static PAINTER: Global<Option<Painter>> = Global::new(None);

/// Pixels as bytes, with no copy. Growing the memory detaches the view, so it is used at once and not kept.
fn bytes_of(pixels: &[u32]) -> Uint8ClampedArray {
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
    let identity = scene.report().map(|report| report << 12 | scene.board_index());
    let frame = Frame { palette, view: View::new(left, top, scale, ratio), size: size as usize };
    let bytes = bytes_of(PAINTER.borrow_mut().get_or_insert_default().paint(&*surface, identity, frame));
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
struct Colours {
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
    Ok(to_js(&Colours {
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

/// Gives `use_figure` the scene as a figure. The options are strings, named as the flags of `tromino solve`.
fn with_figure(
    scene: &Scene,
    options: &Object,
    use_figure: &dyn Fn(&Figure) -> Result<JsValue, Message>,
) -> Result<JsValue, JsValue> {
    let mut notation = Notation::of(scene.preset()?);
    for name in Notation::OPTIONS {
        if let Some(text) = Reflect::get(options, &name.into())?.as_string() {
            notation.set(name, &text)?;
        }
    }
    let lesson = scene.lesson()?;
    let current_call = scene.step().filter(|_| lesson.walk == Walk::Calls).map(|step| lesson.step(step).call);
    let current_call = current_call.filter(|call| call.depth > 1);
    Ok(use_figure(&Figure {
        surface: &*scene.surface()?,
        notation: &notation,
        colors: scene.colors()?,
        current_call,
    })?)
}

/// The bytes of the scene in one of the core's formats.
#[wasm_bindgen(js_name = exportBytes)]
pub fn export_bytes(scene: &Scene, format: &str, options: &Object) -> Result<JsValue, JsValue> {
    let format = input::named("format", format, Format::NAMED)?;
    with_figure(scene, options, &|figure| {
        figure.fits(format)?;
        let mut keep = |_: &mut Vec<u8>| Ok(());
        let mut output = Output::new(&mut keep);
        figure.write(format, &mut output).map_err(|_| Message::new("internal"))?;
        Ok(Uint8Array::from(&output.text[..]).into())
    })
}

/// The RGBA bytes of the scene as a square picture.
#[wasm_bindgen(js_name = exportPixels)]
pub fn export_pixels(scene: &Scene, options: &Object) -> Result<JsValue, JsValue> {
    // A painter of its own, so that the large buffer is not kept.
    with_figure(scene, options, &|figure| {
        Ok(Uint8Array::new(&bytes_of(Painter::default().picture(figure))).into())
    })
}
