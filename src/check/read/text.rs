//! Raw text: its lines, and what is on them that is no part of a board.

use crate::course::input::{is_invisible, plain};

pub(super) fn line_at(text: &str, offset: usize) -> &str {
    let rest = &text[offset..];
    &rest[..rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len())]
}

/// How often an ASCII phrase occurs. It looks for the second character, which has to be rare for it to be quick.
/// `str`'s own search is large for the page.
pub(super) fn occurrences(text: &str, phrase: &str) -> usize {
    let (phrase, second) = (phrase.as_bytes(), char::from(phrase.as_bytes()[1]));
    let is_match = |&(at, _): &(usize, _)| at > 0 && text.as_bytes()[at - 1..].starts_with(phrase);
    text.match_indices(second).filter(is_match).count()
}

/// Copies a line without terminal escapes and invisible marks, and with full-width forms as ASCII.
pub(super) fn tidy(source: &str, out: &mut String) {
    out.clear();
    let mut chars = source.chars();
    while let Some(c) = chars.next() {
        match c {
            ' '..='~' => out.push(c),
            '\x1b' => drop(match chars.next() {
                Some('[') => chars.find(|c| ('@'..='~').contains(c)),
                Some(']') => chars.find(|c| matches!(c, '\x07' | '\\')),
                Some('(') => chars.next(),
                _ => None,
            }),
            '─'..='╿' => out.push('|'),
            '…' => out.push_str("..."),
            _ if c.is_whitespace() => out.push(' '),
            _ if c.is_control() || is_invisible(c) => {}
            _ => out.push(plain(c)),
        }
    }
}

/// A line that only divides: `-----`, `+--+--+`, `|:-:|:-:|`.
pub(super) fn is_rule(line: &str) -> bool {
    let bytes = line.as_bytes();
    bytes.iter().all(|byte| b" -+=|:_~*#".contains(byte))
        && (bytes.windows(2).any(|pair| matches!(pair, b"-+" | b"-|" | b":-" | b"-:"))
            || bytes.windows(3).any(|three| three[0] != b' ' && three[0] == three[1] && three[1] == three[2]))
}

/// A mark that stands apart could be a label, so it is left to the search for margins.
pub(super) fn without_comment_mark(line: &str) -> &str {
    match line.as_bytes() {
        [b'/', b'/' | b'*', ..] | [b'-', b'-', b' ', ..] => line[2..].trim_start_matches(['/', '!']),
        [mark @ (b'#' | b'%' | b'>'), b'0'..=b'9' | b'-', rest @ ..] if !rest.contains(mark) => &line[1..],
        _ => line,
    }
}
