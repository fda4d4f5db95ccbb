//! Makes other people's text safe to print.

use std::ffi::OsStr;

/// Spells out what a terminal would obey. The escapes are JSON's, so a line of JSON keeps its meaning.
pub(super) fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", c as u32) } else { c.into() }).collect()
}

/// A file's name as text. If it is not UTF-8, each stray byte is spelt as `\xff` and each backslash is
/// doubled, so that no two such names look alike.
pub(super) fn name(name: &OsStr) -> String {
    if let Some(text) = name.to_str() {
        return text.into();
    }
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| format!("{}{}", chunk.valid().replace('\\', r"\\"), chunk.invalid().escape_ascii()))
        .collect()
}
