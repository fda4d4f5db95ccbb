//! Compresses a file: `xz INPUT OUTPUT`.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: xz INPUT OUTPUT".into());
    };
    let mut options = XzOptions::with_preset(9);
    options.check_type = CheckType::None;
    // The page allocates the whole dictionary, and wasm code has no alignment to exploit.
    options.lzma_options.dict_size = 1 << 20;
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut writer = XzWriter::new(File::create(output)?, options)?;
    writer.write_all(&fs::read(input)?)?;
    writer.finish()?;
    Ok(())
}
