//! What is written on a cell: a preset's conventions, with the flags that override them.

use crate::course::{Labels, Layout, Preset, input};
use crate::message::Message;
use crate::picture::palette::{COLOUR_NAMES, three_colour};
use crate::picture::{Cover, Surface};
use crate::tiling::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub layout: Layout,
    pub labels: Labels,
    /// Only a drawing can do without them.
    pub has_labels: bool,
    pub special: String,
    pub first: u32,
}

impl Notation {
    /// The options of `tromino solve` and of `export()` that change a notation.
    pub const OPTIONS: [&str; 4] = ["labels", "special", "first", "width"];
    const MAX_SPECIAL: usize = 64;
    const MAX_FIRST: u32 = 1_000_000_000;
    const MAX_WIDTH: u32 = 64;

    pub fn of(preset: &Preset) -> Self {
        Self {
            layout: preset.layout,
            labels: preset.labels,
            has_labels: true,
            special: preset.special.into(),
            first: preset.first,
        }
    }

    /// Applies one of [`Self::OPTIONS`], as a person typed it.
    pub fn set(&mut self, option: &str, text: &str) -> Result<(), Message> {
        match option {
            "labels" => {
                let mut names = ["none"; Labels::NAMED.len() + 1];
                names[..Labels::NAMED.len()].copy_from_slice(&Labels::NAMED.map(|(name, _)| name));
                let chosen = Labels::NAMED.get(input::choice(option, text, &names)?);
                self.labels = chosen.map_or(self.labels, |&(_, labels)| labels);
                self.has_labels = chosen.is_some();
            }
            "first" => self.first = input::number(option, text, 0..=Self::MAX_FIRST)?,
            "width" => {
                let width = input::number(option, text, 0..=Self::MAX_WIDTH)? as usize;
                self.layout = match self.layout {
                    Layout::Separated(_) | Layout::Padded(_) => Layout::Padded(width),
                    Layout::PaddedThenSpace(_) => Layout::PaddedThenSpace(width),
                    Layout::Elbows => return Err(Message::new("no-matrix").with("name", option)),
                };
            }
            _ => {
                let unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
                if text.trim().is_empty()
                    || text.chars().count() > Self::MAX_SPECIAL
                    || text.contains(unprintable)
                {
                    return Err(Message::new("bad-special")
                        .quoting("value", text)
                        .with("max", Self::MAX_SPECIAL));
                }
                self.special = text.into();
            }
        }
        Ok(())
    }

    /// The cell's label, or `None` while nothing covers it.
    pub fn label(&self, surface: &dyn Surface, cell: Cell) -> Option<String> {
        surface.own_label(cell).or_else(|| match surface.cover(cell) {
            Cover::Bare | Cover::Stray(_) => None,
            Cover::Special => Some(self.special.clone()),
            Cover::Tile(tile) => Some(match self.labels {
                Labels::Number => (tile.number - 1 + self.first).to_string(),
                Labels::Shape => tile.shape.shape_code().to_string(),
                Labels::Color => COLOUR_NAMES[three_colour(tile)].into(),
                Labels::Depth => tile.depth.to_string(),
            }),
        })
    }
}
