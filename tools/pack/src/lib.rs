//! Unpacks the core and the page's text from the archive that `pack.rs` wrote into the bundle.
//!
//! This runs in the page as a small wasm module of its own. The same work in JavaScript takes several times as long,
//! since it is over before the engine has warmed up.
//!
//! An archive is the base64 of a `.lzma` file. In that are the size of each of the core's [`streams`] as four
//! little-endian bytes, then the streams, and then the text.

#![no_std]

mod lzma;
pub mod streams;
#[cfg(target_arch = "wasm32")]
mod wasm;

/// Replaces the archive at the start of `out` by the core and then the text, and gives their sizes.
pub fn unpack(out: &mut [u8], archive_size: usize, scratch: &mut [u8]) -> (usize, usize) {
    decode_base64(&mut out[..archive_size]);
    let end = lzma::decompress(out, scratch);
    let (mut heads, mut text) = ([0; streams::COUNT], 4 * streams::COUNT);
    for (head, size) in heads.iter_mut().zip(scratch.as_chunks().0) {
        *head = text;
        text += u32::from_le_bytes(*size) as usize;
    }
    let core = text - heads[0];
    streams::walk(core, |stream, at| {
        out[at] = scratch[heads[stream as usize]];
        heads[stream as usize] += 1;
        out[at]
    });
    out[core..][..end - text].copy_from_slice(&scratch[text..end]);
    (core, end - text)
}

/// In place. What the padding decodes to is never read.
fn decode_base64(text: &mut [u8]) {
    let mut values = [0; 256];
    for (value, &digit) in (0u8..).zip(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") {
        values[usize::from(digit)] = value;
    }
    for group in 0..text.len() / 4 {
        let [a, b, c, d] = text.as_chunks().0[group].map(|digit| values[usize::from(digit)]);
        text.as_chunks_mut().0[group] = [a << 2 | b >> 4, b << 4 | c >> 2, c << 6 | d];
    }
}
