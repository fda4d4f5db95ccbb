//! Text to lines of labels. A list on one line gives a line for each row, and a wrapped list gives one.

use super::text::{is_rule, line_at, tidy, without_comment_mark};
use crate::check::label::{self, BARE, COLON, Label, Names};
use crate::message::Message;

/// Past this, the table of lines would be many times the size of the text.
const MAX_LINES: usize = 1 << 25;

/// For each byte, whether it ends a label in the punctuated dialect.
const SEPARATORS: [bool; 256] = {
    let (mut table, mut rest) = ([false; 256], br#" ,;:=|&\"'()[]{}"#.as_slice());
    while let [byte, later @ ..] = rest {
        (table[*byte as usize], rest) = (true, later);
    }
    table
};

/// What parts one cell from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// White space, and the punctuation of lists and tables.
    Punctuated,
    /// White space alone, so that brackets and commas can be labels.
    Spaced,
    /// Nothing: each character is a cell.
    Packed,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// Where its labels are in [`Lexed::labels`].
    pub start: u32,
    pub len: u32,
    /// From 1.
    pub number: u32,
    /// The byte at which its line of the text starts.
    pub offset: u32,
    /// It is cells, not prose. The lexer says so of every line without a word.
    pub is_row: bool,
    /// An empty line or a rule comes before it.
    pub after_gap: bool,
    /// Prose was cut from one of its ends.
    pub trimmed: bool,
}

#[derive(Default)]
pub(super) struct Lexed {
    pub labels: Vec<Label>,
    pub lines: Vec<Line>,
    pub names: Names,
}

impl Line {
    pub fn of(self, labels: &[Label]) -> &[Label] {
        &labels[self.start as usize..][..self.len as usize]
    }

    /// Its whole line of the text.
    pub fn source(self, text: &str) -> &str {
        line_at(text, self.offset as usize)
    }
}

/// Whether each row has a line of the text to itself.
pub(super) fn stand_apart(rows: &[Line]) -> bool {
    rows.windows(2).all(|pair| pair[0].number < pair[1].number)
}

pub(super) fn lex(text: &str, dialect: Dialect) -> Result<Lexed, Message> {
    // Labels that count up through ASCII have "." between these two. Elsewhere it is an uncovered cell.
    let dot_is_label = dialect != Dialect::Punctuated && text.contains('-') && text.contains('/');
    let mut lexer = Lexer { dot_is_label, ..Lexer::default() };
    lexer.line = Line { is_row: true, after_gap: true, ..Line::default() };
    let (mut offset, mut number) = (0, 0);
    let mut tidied = String::new();
    while offset < text.len() {
        number += 1;
        (lexer.number, lexer.offset) = (number, offset as u32);
        let quick = lexer.depth == 0 && dialect != Dialect::Packed;
        offset =
            quick.then(|| lexer.numbers(text.as_bytes(), offset, dialect)).flatten().unwrap_or_else(|| {
                let source = line_at(text, offset);
                tidy(source, &mut tidied);
                lexer.any_line(&tidied, dialect);
                offset + source.len()
            });
        offset += if text.as_bytes()[offset..].starts_with(b"\r\n") { 2 } else { 1 };
        if lexer.out.lines.len() > MAX_LINES {
            return Err(Message::new("too-many-lines").with("max", MAX_LINES));
        }
    }
    lexer.end_line();
    Ok(lexer.out)
}

#[derive(Default)]
struct Lexer {
    out: Lexed,
    /// The line being read.
    line: Line,
    number: u32,
    offset: u32,
    /// How many lists are open.
    depth: u32,
    /// How many labels there were at the last bracket or semicolon.
    group_start: usize,
    dot_is_label: bool,
}

impl Lexer {
    /// The fast path, for a line of plain numbers of up to seven digits: eight bytes are read and converted
    /// at a time. Gives the line's end, or `None` with nothing changed.
    fn numbers(&mut self, bytes: &[u8], mut at: usize, dialect: Dialect) -> Option<usize> {
        const ONES: u64 = u64::MAX / 0xff;
        let labels = &mut self.out.labels;
        while let Some(chunk) = bytes.get(at..).and_then(|rest| rest.first_chunk::<8>()) {
            let digits = u64::from_le_bytes(*chunk) ^ (ONES * 0x30);
            let count = ((digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80)).trailing_zeros() / 8;
            let Some(&next) = chunk.get(count as usize) else { break };
            if count > 0 {
                let pairs =
                    ((digits << (64 - 8 * count)).wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
                let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
                labels.push((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as Label);
            }
            at += count as usize + 1;
            match next {
                b' ' | b'\t' => {}
                b',' if count > 0 && dialect == Dialect::Punctuated => {}
                b'\n' | b'\r' => {
                    (self.line.number, self.line.offset) = (self.number, self.offset);
                    self.line.after_gap |= labels.len() == self.line.start as usize;
                    self.end_line();
                    return Some(at - 1);
                }
                _ => break,
            }
        }
        labels.truncate(self.line.start as usize);
        None
    }

    fn any_line(&mut self, line: &str, dialect: Dialect) {
        let (line, before) = (line.trim_matches(' '), self.out.labels.len());
        match dialect {
            _ if is_rule(line) => {}
            Dialect::Punctuated => self.punctuated(without_comment_mark(line)),
            Dialect::Packed if !line.contains(' ') && !line.ends_with(':') => self.packed(line),
            _ => line.split(' ').for_each(|token| self.token(token)),
        }
        // Only a row of a nested list runs on, and prose cannot leave one open.
        if self.depth < 2 || !self.line.is_row {
            if !self.line.is_row && !line.ends_with([',', '[', '{']) {
                self.depth = 0;
            }
            self.end_line();
            self.line.after_gap |= self.out.labels.len() == before;
        }
    }

    fn packed(&mut self, line: &str) {
        let is_prose = line.bytes().any(|byte| byte > b'9');
        for c in line.chars() {
            self.token(c.encode_utf8(&mut [0; 4]));
        }
        self.line.is_row &= !is_prose;
    }

    fn punctuated(&mut self, line: &str) {
        let (bytes, mut start) = (line.as_bytes(), 0);
        // How many labels there were when the current comma-separated field began, and whether one was empty.
        let (mut field, mut has_empty) = (Some(self.out.labels.len()).filter(|_| self.depth == 0), false);
        for (at, &byte) in bytes.iter().enumerate() {
            if !SEPARATORS[usize::from(byte)] {
                continue;
            }
            let token = &line[std::mem::replace(&mut start, at + 1)..at];
            let in_group = self.out.labels.len() - self.group_start;
            if token == "/" && in_group > 1 && self.line.is_row {
                self.end_line();
            } else if !(byte == b'(' && token.starts_with("np.")) {
                self.glued(token);
            }
            let (count, in_group) = (self.out.labels.len(), self.out.labels.len() - self.group_start);
            match byte {
                b';' if in_group > 1 => {
                    self.end_line();
                    field = None;
                }
                b',' | b';' => {
                    if field == Some(count) {
                        self.push(BARE);
                        has_empty = true;
                    }
                    field = Some(self.out.labels.len());
                    if byte == b';' {
                        self.group_start = self.out.labels.len();
                    }
                }
                b':' | b'=' => self.push(COLON),
                b'[' | b'{' | b'(' => {
                    if byte != b'(' {
                        if self.depth > 0 {
                            self.end_line();
                        }
                        self.depth = self.depth.saturating_add(1);
                    }
                    (self.group_start, field) = (count, None);
                }
                b']' | b'}' | b')' => {
                    if in_group == 0
                        && matches!(bytes[..at], [.., b'[' | b'('] | [.., b'[' | b'(', b' '])
                        && self.line.is_row
                    {
                        self.push(BARE);
                    }
                    // Brackets round a single label do not make it a row, nor do those in prose.
                    if in_group > 1 && self.line.is_row || self.depth > 1 && byte != b')' {
                        self.end_line();
                    }
                    self.depth = self.depth.saturating_sub((byte != b')').into());
                    field = None;
                }
                _ => {}
            }
        }
        self.glued(&line[start..]);
        // One comma at the end of a full row only closes its last cell.
        if has_empty && field == Some(self.out.labels.len()) {
            self.push(BARE);
        }
    }

    /// Parts a number from prose that was printed against it: `棋盘2`, `5Press`.
    fn glued(&mut self, token: &str) {
        let is_figure = |byte: &u8| matches!(byte, b'0'..=b'9' | b'-');
        let bytes = token.as_bytes();
        let head = bytes.iter().take_while(|byte| is_figure(byte)).count();
        let rest = &bytes[head..];
        let tail = bytes.len() - rest.iter().rev().take_while(|byte| is_figure(byte)).count();
        if head > 0 && rest.len() > 2 && rest[..3].iter().all(|&byte| byte >= b'A') {
            self.token(&token[..head]);
            let word = self.out.names.word(&token[head..]);
            self.push(word);
        } else if tail < bytes.len() && tail > 3 && bytes[tail - 1] >= 0x80 {
            self.token(&token[..tail]);
            self.token(&token[tail..]);
        } else {
            self.token(token);
        }
    }

    fn token(&mut self, token: &str) {
        let label = match token {
            "" => return,
            "." if !self.dot_is_label => BARE,
            "null" | "None" | "NaN" | "nan" | "NA" => BARE,
            _ => self.out.names.label(token),
        };
        self.push(label);
    }

    fn push(&mut self, label: Label) {
        if self.out.labels.len() == self.line.start as usize {
            (self.line.number, self.line.offset) = (self.number, self.offset);
        }
        self.line.is_row &= !label::is_word(label);
        self.out.labels.push(label);
    }

    fn end_line(&mut self) {
        self.group_start = self.out.labels.len();
        let end = self.group_start as u32;
        if end > self.line.start && self.out.lines.len() <= MAX_LINES {
            self.out.lines.push(Line { len: end - self.line.start, ..self.line });
            self.line = Line { start: end, is_row: true, ..Line::default() };
        }
    }
}
