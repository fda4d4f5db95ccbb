//! The formats that a surface is exported in.

use core::fmt::{self, Write};

use super::matrix::{self, Syntax};
use super::palette::{Colouring, Palette};
use super::region::Region;
use super::{Notation, Output, svg, tikz};
use crate::board::{Cell, Tile};
use crate::message::Message;
use crate::prelude::*;
use crate::preset::Layout;
use crate::surface::{Cover, Surface};
use crate::tiling::Call;

/// The `version` in exported JSON. Raising it needs a migration in the checker's reader.
pub(crate) const JSON_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Csv,
    Json,
    Svg,
    Tikz,
}

impl Format {
    pub const NAMED: [(&str, Self); 5] = [
        ("text", Self::Text),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("svg", Self::Svg),
        ("tikz", Self::Tikz),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// A surface with all that decides how it is written.
pub(crate) struct Figure<'a> {
    pub surface: &'a dyn Surface,
    pub notation: &'a Notation,
    pub colors: Colouring,
    /// The call that a lesson step is in. Drawings put a frame round it.
    pub current_call: Option<Call>,
}

impl Figure<'_> {
    /// Says why the format cannot hold this figure. Asked first, so that nothing is half written.
    pub fn fits(&self, format: Format) -> Result<(), Message> {
        let (max, instead) = match format {
            Format::Tikz => (tikz::MAX_SIDE, Format::Svg),
            // Only the algorithm's tiling has repeats to reuse.
            Format::Svg if self.surface.progress().is_none() => (1024, Format::Csv),
            _ => return Ok(()),
        };
        if self.side() <= max {
            return Ok(());
        }
        let refusal = Message::new("too-big-to-draw").with("side", self.side()).with("max", max);
        Err(refusal.with("format", format.name()).with("instead", instead.name()))
    }

    pub(super) fn side(&self) -> u32 {
        let (rows, cols) = self.surface.size();
        rows.max(cols)
    }

    /// Exports are for paper, so they are always light.
    pub(super) fn palette(&self) -> Palette {
        Palette::new(self.colors, false, self.surface)
    }

    pub fn write(&self, format: Format, out: &mut Output) -> fmt::Result {
        match format {
            Format::Text => self.write_text(out),
            Format::Csv => matrix::write(self.surface, self.notation, &CSV, out),
            Format::Json => self.write_json(out),
            Format::Svg => svg::write(self, out),
            Format::Tikz => tikz::write(self, out),
        }
    }

    fn write_text(&self, out: &mut Output) -> fmt::Result {
        let syntax = match self.notation.layout {
            Layout::Separated(between_cells) => Syntax { between_cells, ..TEXT },
            Layout::Padded(width) => Syntax { widths: (width, width.saturating_sub(1)), ..TEXT },
            Layout::PaddedThenSpace(width) => Syntax { widths: (width, width), after_row: " \n", ..TEXT },
            Layout::Elbows => return self.write_elbows(out),
        };
        matrix::write(self.surface, self.notation, &syntax, out)
    }

    fn write_elbows(&self, out: &mut Output) -> fmt::Result {
        let mut result = Ok(());
        self.each_tile(&mut |tile| {
            let (Cell { row, col }, shape) = (tile.elbow(), tile.shape.shape_code());
            result = result.and_then(|()| writeln!(out, "{} {} {shape}", row + 1, col + 1));
        });
        result
    }

    /// The algorithm's tiles in the order laid, and anyone else's in reading order.
    pub(super) fn each_tile(&self, visit: &mut dyn FnMut(Tile)) {
        if let Some(progress) = self.surface.progress() {
            return progress.tiling.root().lay(&mut |tile| {
                if progress.has_laid(tile) {
                    visit(tile);
                }
            });
        }
        for cell in Region::whole(self.surface.size()).cells() {
            match self.surface.cover(cell) {
                Cover::Tile(tile) if tile.elbow() == cell => visit(tile),
                _ => {}
            }
        }
    }

    fn write_json(&self, out: &mut Output) -> fmt::Result {
        write!(out, r#"{{"format":"tromino","version":{JSON_VERSION},"side":{}"#, self.surface.size().0)?;
        if let Some(root) = self.surface.progress().map(|progress| progress.tiling.root()) {
            write!(out, r#","k":{},"order":"{}""#, root.k, root.order)?;
        }
        if let Some(Cell { row, col }) = self.surface.special() {
            write!(out, r#","special":{{"row":{row},"col":{col}}}"#)?;
        }
        out.write_str(r#","matrix":[["#)?;
        matrix::write(self.surface, self.notation, &JSON, out)?;
        out.write_str("]}\n")
    }
}

const TEXT: Syntax = Syntax {
    between_cells: b' ',
    widths: (0, 0),
    between_rows: "",
    after_row: "\n",
    bare: ".",
    escape: |label| label,
};
const CSV: Syntax = Syntax { between_cells: b',', bare: "", escape: csv_field, ..TEXT };
const JSON: Syntax = Syntax { between_rows: ",[", after_row: "]", bare: "null", escape: json_value, ..CSV };

/// Whether a label is a whole number that every reader gives back as it was written.
fn is_integer(label: &str) -> bool {
    label.parse::<i32>().is_ok_and(|number| number.to_string() == label)
}

/// A spreadsheet would run a label such as `=1+1`, so an apostrophe marks it as text.
fn csv_field(mut label: String) -> String {
    if label.len() > 1 && label.trim_start().starts_with(['=', '+', '-', '@']) && !is_integer(&label) {
        label.insert(0, '\'');
    }
    if label.contains([',', '"', ';']) { format!("\"{}\"", label.replace('"', "\"\"")) } else { label }
}

fn json_value(label: String) -> String {
    if is_integer(&label) {
        return label;
    }
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        ..' ' => format!("\\u{:04x}", c as u32),
        _ => c.into(),
    };
    format!("\"{}\"", label.chars().map(escape).collect::<String>())
}
