//! Exports what is on screen.

use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::painting::{PAINTER, bytes_of};
use super::scene::Scene;
use crate::course::input;
use crate::export::{self, Format};
use crate::message::Message;
use crate::picture::{Figure, Notation};
use crate::teach::lesson::Walk;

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
        export::check_size(figure, format)?;
        let mut bytes = Vec::new();
        export::write(figure, format, &mut bytes).map_err(|_| Message::new("internal"))?;
        Ok(Uint8Array::from(&bytes[..]).into())
    })
}

/// The RGBA bytes of the scene as a square picture.
#[wasm_bindgen(js_name = exportPixels)]
pub fn export_pixels(scene: &Scene, options: &Object) -> Result<JsValue, JsValue> {
    with_figure(scene, options, &|figure| {
        Ok(Uint8Array::new(&bytes_of(PAINTER.lock().unwrap().picture(figure))).into())
    })
}
