//! The page's door to the core, and the only user of wasm-bindgen, web-sys and js-sys.
//!
//! The page keeps its state as plain data and passes it in with each call, so an element owns no wasm memory
//! but a check's report. A refusal is thrown as a [`Message`]. `www/core.js` declares the results' types.

mod checking;
mod exporting;
mod painting;
mod reading;
mod scene;
mod teaching;

use wasm_bindgen::prelude::*;

use crate::message::Message;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl serde::Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("plain data can be serialised")
}

fn plain_message(message: &Message) -> serde_json::Value {
    let args: std::collections::HashMap<_, _> = message.args.iter().cloned().collect();
    serde_json::json!({ "code": message.code, "args": args, "then": message.then.as_deref().map(plain_message) })
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        to_js(&plain_message(&message))
    }
}
