//! The page's door to the core, and the only user of wasm-bindgen, web-sys and js-sys.
//!
//! The page keeps its state as plain data and passes it in with each call, so an element owns no wasm memory
//! but a check's report. A refusal is thrown as a [`Message`]. `www/core.js` declares the results' types.

mod checking;
mod exporting;
mod painting;
mod reading;
mod runtime;
mod scene;
mod teaching;
mod value;

use wasm_bindgen::prelude::*;

use crate::message::Message;
use value::to_js;

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        to_js(&message)
    }
}
