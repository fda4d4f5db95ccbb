//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_DIR`.
//!
//! As a workspace member it shares the lock file, so it is always at wasm-bindgen's version.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_DIR".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .reset_state_function(true)
        .omit_default_module_path(true)
        .generate(output)?;
    Ok(())
}
