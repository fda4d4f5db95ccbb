//! Tells how a file was saved. The platform decodes it: `encoding_rs` natively, `TextDecoder` in the page.

/// The WHATWG label of the likeliest encoding: UTF-16 as PowerShell saves, UTF-8, or else what Chinese
/// Windows saves.
pub(crate) fn sniff(bytes: &[u8]) -> &'static str {
    let start = &bytes[..bytes.len().min(512)];
    let mostly_zero =
        |parity: usize| 4 * start.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count() > start.len();
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        _ if mostly_zero(1) => "utf-16le",
        _ if mostly_zero(0) => "utf-16be",
        _ if core::str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "gb18030",
    }
}
