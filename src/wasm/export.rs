//! Exports a scene: as the text of a file, or as a picture on a canvas.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::paint::{Viewport, paint_cells};
use super::scene::{Content, Scene};
use super::{from_js, pen};
use crate::export::{self, Format};
use crate::picture::{Figure, Notation};
use crate::teach::lesson::Walk;

/// Texts by the names in `Vocabulary.notationOptions`.
#[derive(Deserialize, Tsify)]
pub(super) struct NotationOptions(Vec<(String, String)>);

fn with_figure<T>(
    scene: &Scene,
    options: &Ts<NotationOptions>,
    use_figure: impl FnOnce(&Figure) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    let mut notation = Notation::of(scene.preset);
    for (name, text) in from_js(options)?.0 {
        notation.set(&name, &text)?;
    }
    let current_call = match scene.content {
        Content::Lesson { walk: walk @ Walk::Calls, step } => Some(scene.lesson(walk).step(step).call),
        _ => None,
    };
    let current_call = current_call.filter(|call| call.depth > 1);
    use_figure(&Figure {
        surface: &*scene.surface(),
        notation: &notation,
        colors: scene.colors,
        current_call,
    })
}

#[wasm_bindgen(js_name = exportText)]
pub fn export_text(
    scene: Ts<Scene>,
    format: Ts<Format>,
    options: Ts<NotationOptions>,
) -> Result<String, JsValue> {
    let format = from_js(&format)?;
    with_figure(&from_js(&scene)?, &options, |figure| {
        export::check_size(figure, format)?;
        let mut bytes = Vec::new();
        export::write(figure, format, &mut bytes).map_err(JsError::from)?;
        Ok(String::from_utf8(bytes).map_err(JsError::from)?)
    })
}

/// Draws the scene as a figure for paper, on a square canvas of `size` pixels.
#[wasm_bindgen(js_name = exportPicture)]
pub fn export_picture(
    context: &CanvasRenderingContext2d,
    scene: Ts<Scene>,
    size: usize,
    options: Ts<NotationOptions>,
) -> Result<(), JsValue> {
    /// Lines are as heavy as on a board that is this many CSS pixels wide.
    const APPARENT_SIZE: f64 = 800.0;
    let scene = Scene { dark: false, ..from_js(&scene)? };
    with_figure(&scene, &options, |figure| {
        let (scale, ratio) = (size as f64 / f64::from(figure.side()), size as f64 / APPARENT_SIZE);
        let viewport = Viewport { size, left: 0, top: 0, scale, ratio };
        let mut marks = paint_cells(context, &scene, figure.surface, &viewport)?;
        marks.figure(figure);
        pen::draw(context, &marks, &viewport)
    })
}
