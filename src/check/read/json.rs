//! Reads the JSON that this program exports, one object after another, however it is indented or ordered.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::sequence::Sequence;
use crate::check::JSON_VERSION;
use crate::check::grid::{Form, Grid, MAX_SIDE, too_big};
use crate::check::label::{self, BARE, Label, Names};
use crate::message::Message;
use crate::tiling::Cell;

/// The text, if it is an export. NULs are dropped here as they are in any other text.
pub(super) fn as_export(text: &str) -> Option<Cow<'_, str>> {
    if !text.trim_start_matches(|c: char| c.is_whitespace() || c == '\0').starts_with('{') {
        return None;
    }
    let text = if text.contains('\0') { Cow::Owned(text.replace('\0', "")) } else { Cow::Borrowed(text) };
    text.contains("\"tromino\"").then_some(text)
}

/// The fields stay as text, so that the version can be judged first and no tree of values is built.
#[derive(Deserialize)]
struct Export<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    side: Option<&'a RawValue>,
    special: Option<&'a RawValue>,
    matrix: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Place<'a> {
    #[serde(borrow)]
    row: &'a RawValue,
    col: &'a RawValue,
}

pub(super) fn read(text: &str, names: &Rc<Names>, out: &mut Sequence) -> Result<(), Message> {
    let mut lines = LineCounter { text, offset: 0, line: 1 };
    for object in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let object = object.map_err(|error| damaged(error.line() as u32))?.get();
        let line = lines.line_of(object);
        let export: Export = serde_json::from_str(object).map_err(|_| damaged(line))?;
        let mut grid = grid_of(&export, line, &mut lines, names)?;
        (grid.line, grid.last_line, grid.form) = (line, lines.line_of(&object[object.len()..]), Form::Data);
        out.separate_board(grid)?;
    }
    Ok(())
}

fn damaged(line: u32) -> Message {
    Message::new("bad-json").with("line", line)
}

fn grid_of(
    export: &Export,
    line: u32,
    lines: &mut LineCounter,
    names: &Rc<Names>,
) -> Result<Box<Grid>, Message> {
    let label = |value: &RawValue| label_of(value, names).ok_or_else(|| damaged(line));
    let version = export.version.map_or(Ok(JSON_VERSION), label)?;
    if version > JSON_VERSION {
        let version = names.spell(version);
        return Err(Message::new("newer-version").quoting("version", &version).with("max", JSON_VERSION));
    }
    let mut grid = matrix_of(export.matrix.ok_or_else(|| damaged(line))?, lines, names)?;
    if let Some(side) = export.side.map(label).transpose()?.filter(|&side| side as usize != grid.rows) {
        let side = names.spell(side);
        grid.flaws
            .add_one(None, Message::new("declared-side").quoting("side", &side).with("rows", grid.rows));
    }
    if let Some(place) = export.special.and_then(|place| serde_json::from_str::<Place>(place.get()).ok()) {
        let special = Cell::new(label(place.row)?, label(place.col)?);
        if grid.contains(special) {
            grid.declared_special = Some(special);
        } else {
            grid.flaws.add_one(None, Message::new("declared-special"));
        }
    }
    Ok(grid)
}

fn matrix_of(matrix: &RawValue, lines: &mut LineCounter, names: &Rc<Names>) -> Result<Box<Grid>, Message> {
    let line = lines.line_of(matrix.get());
    let (mut rows, mut count) = (Vec::<(u32, Vec<Label>)>::new(), 0);
    let is_read = for_each_item(matrix, &mut |row| {
        count += 1;
        if count <= MAX_SIDE {
            let (line, mut labels) = (lines.line_of(row.get()), Vec::new());
            for_each_item(row, &mut |cell| label_of(cell, names).map(|label| labels.push(label)))?;
            rows.push((line, labels));
        }
        Some(())
    });
    let width = rows.first().map_or(0, |(_, labels)| labels.len());
    if is_read.is_none() || width == 0 {
        return Err(damaged(lines.line));
    }
    if count > MAX_SIDE {
        return Err(too_big(line, count, width));
    }
    let rows: Vec<_> = rows.iter().map(|(line, labels)| (*line, &labels[..])).collect();
    Grid::of_rows(&rows, width, names)
}

/// The label of a number, a string or a keyword.
fn label_of(value: &RawValue, names: &Names) -> Option<Label> {
    let text = value.get();
    match text.as_bytes().first()? {
        b'[' | b'{' => None,
        b'n' => Some(BARE),
        b'"' => serde_json::from_str::<String>(text).ok().map(|text| names.label(&text)),
        _ => label::number(text).or_else(|| Some(names.label(text))),
    }
}

/// Visits the items of an array without keeping them. Fails if it is no array, or if `visit` fails.
fn for_each_item<'a>(array: &'a RawValue, visit: &mut dyn FnMut(&'a RawValue) -> Option<()>) -> Option<()> {
    struct Items<'v, 'a>(&'v mut dyn FnMut(&'a RawValue) -> Option<()>);

    impl<'a> Visitor<'a> for Items<'_, 'a> {
        type Value = ();

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an array")
        }

        fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element()? {
                self.0(item).ok_or_else(|| de::Error::custom("an item was refused"))?;
            }
            Ok(())
        }
    }

    serde_json::Deserializer::from_str(array.get()).deserialize_seq(Items(visit)).ok()
}

/// Gives the lines of slices of the text, which must be asked for in order.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: u32,
}

impl LineCounter<'_> {
    fn line_of(&mut self, slice: &str) -> u32 {
        let offset = slice.as_ptr().addr() - self.text.as_ptr().addr();
        let passed = &self.text.as_bytes()[self.offset..offset];
        let ends =
            memchr::memchr2_iter(b'\n', b'\r', passed).filter(|&at| !passed[at..].starts_with(b"\r\n"));
        self.line += ends.count() as u32;
        self.offset = offset;
        self.line
    }
}
