//! Any token as one `u32`, so that a board is a flat array and equal labels are equal integers.

use indexmap::IndexSet;

use crate::course::PRESETS;

/// A whole number below 2^30 stands for itself. The ranges above it are these.
pub(super) type Label = u32;

const NEGATIVE: Label = 0x4000_0000;
const CHARACTER: Label = 0x8000_0000;
/// Longer text that is no word: a fraction, an ellipsis, digits that ran together.
const FIGURES: Label = 0xa000_0000;
const WORD: Label = 0xc000_0000;
const INDEX_BITS: Label = 0x1fff_ffff;

/// A cell that was printed as empty.
pub(super) const BARE: Label = WORD - 1;
/// The place of a cell that a short row does not have.
pub(super) const MISSING: Label = WORD - 2;
/// The end of a prompt. It counts as a word.
pub(super) const COLON: Label = Label::MAX;
const MINUS_ONE: Label = NEGATIVE | 1;

pub(super) fn is_natural(label: Label) -> bool {
    label < NEGATIVE
}

pub(super) fn is_number(label: Label) -> bool {
    label < CHARACTER
}

pub(super) fn is_character(label: Label) -> bool {
    (CHARACTER..FIGURES).contains(&label)
}

pub(super) fn is_word(label: Label) -> bool {
    label >= WORD
}

pub(super) fn is_empty(label: Label) -> bool {
    label == BARE || label == MISSING
}

/// What programs fill a board with before they lay a tile.
pub(super) fn is_filler(label: Label) -> bool {
    matches!(label, 0 | MINUS_ONE | BARE)
}

/// Whether some course gives this number to the special square.
pub(super) fn is_special_number(label: Label) -> bool {
    PRESETS.iter().any(|preset| number(preset.special) == Some(label))
}

pub(super) const fn character(c: char) -> Label {
    CHARACTER | c as Label
}

/// A whole number, however it is printed: `7`, `007`, `7.`, `7.0`, `7.000e+00`.
pub(super) fn number(token: &str) -> Option<Label> {
    let (sign, digits) = match token.as_bytes() {
        [b'-', rest @ ..] => (NEGATIVE, rest),
        [b'+', rest @ ..] | rest => (0, rest),
    };
    let (digits, mut shift) = match *digits {
        [ref rest @ .., b'e' | b'E', b'+', b'0', power @ b'0'..=b'9'] => (rest, power - b'0'),
        _ => (digits, 0),
    };
    let (mut value, mut in_fraction) = (0u64, false);
    digits.first().filter(|byte| byte.is_ascii_digit())?;
    for &byte in digits {
        match byte {
            b'.' if !in_fraction => in_fraction = true,
            b'0' if in_fraction && shift == 0 => {}
            b'0'..=b'9' if value < NEGATIVE.into() => {
                shift = shift.checked_sub(in_fraction.into())?;
                value = value * 10 + u64::from(byte - b'0');
            }
            _ => return None,
        }
    }
    let value = value.saturating_mul(10u64.pow(shift.into()));
    (value < NEGATIVE.into()).then_some(if value == 0 { 0 } else { sign | value as Label })
}

/// The text of the labels that are neither a number nor one character.
#[derive(Debug, Default)]
pub(super) struct Names {
    tokens: IndexSet<Box<str>>,
}

impl Names {
    pub fn label(&mut self, token: &str) -> Label {
        let mut chars = token.chars();
        match (number(token), chars.next(), chars.next()) {
            (Some(number), ..) => number,
            (_, None, _) => BARE,
            (_, Some(only), None) => character(only),
            _ if token.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-')) => {
                FIGURES | self.index(token)
            }
            _ => self.word(token),
        }
    }

    pub fn word(&mut self, token: &str) -> Label {
        WORD | self.index(token)
    }

    /// The label of figures that have been seen.
    pub fn find(&self, figures: &str) -> Option<Label> {
        Some(FIGURES | self.tokens.get_index_of(figures)? as u32)
    }

    pub fn text(&self, label: Label) -> Option<String> {
        Some(match label {
            BARE | MISSING => return None,
            COLON => ":".into(),
            ..NEGATIVE => label.to_string(),
            NEGATIVE..CHARACTER => format!("-{}", label - NEGATIVE),
            CHARACTER..FIGURES => char::from_u32(label - CHARACTER)?.into(),
            _ => self.tokens[(label & INDEX_BITS) as usize].to_string(),
        })
    }

    fn index(&mut self, token: &str) -> u32 {
        self.tokens.get_index_of(token).unwrap_or_else(|| self.tokens.insert_full(token.into()).0) as u32
    }
}
