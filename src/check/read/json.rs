//! Reads the JSON that this program exports, one object after another, however it is indented or ordered.

use std::rc::Rc;

use super::text::occurrences;
use crate::check::JSON_VERSION;
use crate::check::grid::{Form, Grid};
use crate::check::label::{self, BARE, Label, Names};
use crate::message::Message;
use crate::tiling::Cell;

pub(super) fn is_export(text: &str) -> bool {
    text.trim_start().starts_with('{') && occurrences(text, "\"tromino\"") > 0
}

pub(super) fn read(text: &str, visit: &mut dyn FnMut(Grid)) -> Result<(), Message> {
    let mut json = Json { text, at: 0, line: 1 };
    while json.peek().is_some() {
        let (mut export, line) = (Export::default(), json.line);
        let parsed = json.list(b'{', b'}', &mut |json| export.field(json));
        // A newer file may well not parse, and its version is the better explanation.
        if let Some(version) = export.version.filter(|&version| version > JSON_VERSION) {
            let version = export.names.text(version).unwrap_or_default();
            return Err(Message::new("newer-version").quoting("version", &version).with("max", JSON_VERSION));
        }
        if parsed.is_none() || export.labels.is_empty() {
            return Err(Message::new("bad-json").with("line", json.line));
        }
        visit(export.into_grid(line)?);
    }
    Ok(())
}

#[derive(Default)]
struct Export {
    version: Option<Label>,
    side: Option<Label>,
    special: [Option<Label>; 2],
    labels: Vec<Label>,
    /// Each row's line, and where its labels end.
    rows: Vec<(u32, usize)>,
    names: Names,
}

impl Export {
    fn field(&mut self, json: &mut Json) -> Option<()> {
        match json.key()? {
            "version" => self.version = Some(json.label(&mut self.names)?),
            "side" => self.side = Some(json.label(&mut self.names)?),
            "special" if json.peek() == Some(b'{') => json.list(b'{', b'}', &mut |json| {
                let axis = usize::from(json.key()? == "col");
                self.special[axis] = Some(json.label(&mut self.names)?);
                Some(())
            })?,
            "matrix" => json.list(b'[', b']', &mut |json| {
                let line = json.line;
                json.list(b'[', b']', &mut |json| {
                    json.label(&mut self.names).map(|label| self.labels.push(label))
                })?;
                self.rows.push((line, self.labels.len()));
                Some(())
            })?,
            _ => json.skip_value()?,
        }
        Some(())
    }

    fn into_grid(self, line: u32) -> Result<Grid, Message> {
        let mut start = 0;
        let rows: Vec<_> = self
            .rows
            .iter()
            .map(|&(line, end)| (line, &self.labels[std::mem::replace(&mut start, end)..end]))
            .collect();
        let mut grid = Grid::of_rows(&rows, rows[0].1.len(), &Rc::new(self.names))?;
        if let Some(side) = self.side.filter(|&side| side as usize != grid.rows) {
            let side = grid.names.text(side).unwrap_or_default();
            grid.flaws
                .add_one(None, Message::new("declared-side").quoting("side", &side).with("rows", grid.rows));
        }
        let declared_special = self.special[0].zip(self.special[1]).map(|(row, col)| Cell::new(row, col));
        if declared_special.is_some_and(|cell| !grid.contains(cell)) {
            grid.flaws.add_one(None, Message::new("declared-special"));
        }
        Ok(Grid {
            line,
            form: Form::Data,
            declared_special: declared_special.filter(|&cell| grid.contains(cell)),
            ..grid
        })
    }
}

struct Json<'a> {
    text: &'a str,
    at: usize,
    line: u32,
}

impl<'a> Json<'a> {
    /// The next byte after white space.
    fn peek(&mut self) -> Option<u8> {
        loop {
            let byte = *self.text.as_bytes().get(self.at)?;
            if !byte.is_ascii_whitespace() {
                return Some(byte);
            }
            self.line += u32::from(byte == b'\n');
            self.at += 1;
        }
    }

    fn take(&mut self, byte: u8) -> Option<()> {
        (self.peek()? == byte).then(|| self.at += 1)
    }

    fn list(&mut self, open: u8, close: u8, item: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.take(open)?;
        while self.take(close).is_none() {
            item(self)?;
            if self.peek()? != close {
                self.take(b',')?;
            }
        }
        Some(())
    }

    fn key(&mut self) -> Option<&'a str> {
        let (key, _) = self.scalar()?;
        self.take(b':').map(|()| key)
    }

    /// A number, a keyword or the inside of a string; and whether it is the last.
    fn scalar(&mut self) -> Option<(&'a str, bool)> {
        let is_string = self.take(b'"').is_some();
        let (start, mut escaped) = (self.at, false);
        let length = self.text.as_bytes()[start..].iter().position(|&byte| {
            let ends = if is_string {
                byte == b'"' && !escaped
            } else {
                !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'+' | b'.')
            };
            escaped = byte == b'\\' && !escaped;
            ends
        })?;
        self.at += length + usize::from(is_string);
        (is_string || length > 0).then(|| (&self.text[start..start + length], is_string))
    }

    fn label(&mut self, names: &mut Names) -> Option<Label> {
        match self.scalar()? {
            ("null", false) => Some(BARE),
            (token, false) => label::number(token).or_else(|| Some(names.label(token))),
            (token, true) => Some(names.label(&unescape(token)?)),
        }
    }

    fn skip_value(&mut self) -> Option<()> {
        let mut depth = 0usize;
        loop {
            match self.peek()? {
                byte @ (b'[' | b'{' | b']' | b'}' | b',' | b':') => {
                    depth = (depth + usize::from(matches!(byte, b'[' | b'{')))
                        .checked_sub(matches!(byte, b']' | b'}').into())?;
                    self.at += 1;
                }
                _ => drop(self.scalar()?),
            }
            if depth == 0 {
                return Some(());
            }
        }
    }
}

/// Half of a surrogate pair keeps its escape, which still tells one label from another.
fn unescape(token: &str) -> Option<String> {
    let (mut text, mut chars) = (String::new(), token.chars());
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        match (c, rest.as_bytes().first()) {
            ('\\', Some(b'"' | b'\\' | b'/')) => text.push(chars.next()?),
            ('\\', Some(b'u')) => match char::from_u32(u32::from_str_radix(rest.get(1..5)?, 16).ok()?) {
                Some(c) => {
                    text.push(c);
                    chars.nth(4);
                }
                None => text.push(c),
            },
            _ => text.push(c),
        }
    }
    Some(text)
}
