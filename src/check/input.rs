//! What the program was given, and the readings of it that a check considers.

use std::sync::Arc;

use crate::course::{PRESETS, Preset, Reading, input};
use crate::message::Message;
use crate::tiling::Board;

#[derive(Clone, Debug)]
pub(super) enum Input {
    /// Any boards may come.
    Unknown,
    /// A named preset has one reading. The alternatives only help to explain a failure.
    Strict { reading: Reading, alternatives: Vec<Alternative> },
    /// Under the preset `any`, the output decides among these. There is at least one.
    Open(Vec<Reading>),
}

/// Another preset, and a way in which it reads the same input.
#[derive(Clone, Debug)]
pub(super) struct Alternative {
    pub preset: &'static Preset,
    pub reading: Reading,
}

impl Input {
    pub fn read(text: &str, preset: &Preset) -> Result<Self, Message> {
        let numbers: Arc<[i64]> = input::whole_numbers(text).unwrap_or_default().into();
        if preset == Preset::any() {
            let readings = Reading::all(&numbers);
            return if readings.is_empty() { Err(no_reading(text)) } else { Ok(Self::Open(readings)) };
        }
        let mut alternatives = alternatives(&numbers);
        let Some(reading) = Reading::of(preset, &numbers) else {
            return Err(refusal(text, preset, &alternatives));
        };
        alternatives.retain(|other| !other.reading.cases().eq(reading.cases()));
        Ok(Self::Strict { reading, alternatives })
    }
}

/// Every preset that reads these numbers, with `any` last and once for each of its readings.
fn alternatives(numbers: &Arc<[i64]>) -> Vec<Alternative> {
    let named = PRESETS
        .iter()
        .filter_map(|preset| Some(Alternative { preset, reading: Reading::of(preset, numbers)? }));
    let open =
        Reading::all(numbers).into_iter().map(|reading| Alternative { preset: Preset::any(), reading });
    named.chain(open).collect()
}

fn no_reading(text: &str) -> Message {
    Message::new("no-reading").quoting("given", text.trim()).with("max", Board::MAX_K)
}

/// Why a named preset cannot read the text, and which presets can.
fn refusal(text: &str, preset: &Preset, alternatives: &[Alternative]) -> Message {
    let error = input::boards(text, preset, Board::MAX_K).err().unwrap_or_else(|| no_reading(text));
    // Nearly any small numbers could be a list of sizes, so that reading alone is no reason to name `any`.
    let is_plausible = |other: &&Alternative| {
        other.preset != Preset::any() || other.reading.cases().any(|case| case.special.is_some())
    };
    let mut names: Vec<&str> =
        alternatives.iter().filter(is_plausible).map(|other| other.preset.name).collect();
    names.dedup();
    if names.is_empty() {
        return error;
    }
    // The error's own advice guesses at a preset from one number, and this list is certain.
    let place = std::iter::successors(error.then.as_deref(), |next| next.then.as_deref())
        .find(|next| next.code == "in-case")
        .cloned();
    Message { then: place.map(Box::new), ..error }
        .then(Message::new("try-presets").with("presets", names.join(", ")))
}
