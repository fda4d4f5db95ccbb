//! Luogu's form: a line `row col shape` for each tile.

use std::rc::Rc;

use super::Reader;
use super::lex::Line;
use crate::check::grid::{Aside, Form, Grid};
use crate::check::label::{BARE, Label};
use crate::message::Message;
use crate::tiling::{Board, Cell, Quadrant, Tile, tile_count};

/// A board this small is drawn at the size that its lines name, however few they are.
const ALWAYS_BELIEVED_K: u32 = 6;

fn tile_of(labels: &[Label], side: u32) -> Option<Tile> {
    let &[row, col, shape] = labels else { return None };
    let elbow = Cell::new(row.checked_sub(1)?, col.checked_sub(1)?);
    Tile::from_elbow(0, elbow, Quadrant::from_shape_code(shape)?, side)
}

/// Whether the rows are such lines. Three of them could as well be a 3×3 board.
pub(super) fn are_elbows(lines: &[Line], labels: &[Label], is_expected: bool) -> bool {
    let (mut rows, mut tiles, mut width) = (0, 0, 0);
    for line in lines.iter().filter(|line| line.is_row) {
        if line.len > 3 && !is_expected || line.len == width && width != 3 && width != 1 {
            return false;
        }
        width = line.len;
        rows += usize::from(width > 1);
        tiles += usize::from(width == 3 && (is_expected || matches!(line.of(labels)[2], 1..=4)));
    }
    let is_tile_of_2x2 =
        |line: &Line| !line.is_row || tile_of(line.of(labels), 2).is_some() && (line.after_gap || rows == 1);
    2 * tiles > rows && (is_expected || rows > 3 || lines.iter().all(is_tile_of_2x2))
}

impl Reader<'_> {
    pub(super) fn read_elbows(&mut self) {
        let (lines, mut at) = (self.lines, 0);
        // Gaps part the boards, unless the program leaves one after every line.
        let is_double_spaced = lines.iter().all(|line| !line.is_row || line.after_gap)
            && lines.iter().any(|line| line.is_row && tile_of(line.of(self.labels), 2).is_none());
        while at < lines.len() {
            if !lines[at].is_row {
                at = self.skip_prose(at);
                continue;
            }
            let rest = lines[at + 1..]
                .iter()
                .take_while(|line| line.is_row && (is_double_spaced || !line.after_gap));
            let end = at + 1 + rest.count();
            self.emit_tileless();
            self.read_tiles(&lines[at..end], end < lines.len());
            at = end;
        }
        self.emit_tileless();
    }

    /// A board of side 1 has no tiles, so only the input shows where it stands.
    fn emit_tileless(&mut self) {
        while self.cases.get(self.count).is_some_and(|&k| k == 0) {
            self.emit(self.empty_grid(1, 1));
        }
    }

    fn empty_grid(&self, side: usize, line: u32) -> Grid {
        let (labels, names) = (vec![BARE; side * side], Rc::clone(&self.names));
        Grid { rows: side, cols: side, labels, line, names, form: Form::Elbows, ..Grid::default() }
    }

    fn read_tiles(&mut self, mut lines: &[Line], more_follows: bool) {
        let labels = self.labels;
        let is_whole = |count: usize| (1..=Board::MAX_K).any(|k| tile_count(k) as usize == count);
        // The input may come first, on one line or on several.
        let typed = lines.iter().take(3).take_while(|line| line.len < 3).count().max(1);
        let is_input = if lines.len() == typed {
            more_follows && lines[0].len <= 3 && tile_of(lines[0].of(labels), 2).is_none()
                || lines[0].len == 1 && self.count > 0 && !lines[0].after_gap
        } else {
            let k = lines[0].of(labels)[0];
            k <= Board::MAX_K && tile_count(k) as usize == lines.len() - typed
        };
        if is_input {
            self.notes.skipped(lines[0].number, lines[typed - 1].number);
            for line in &lines[..typed] {
                self.asides.push(Aside::new(line.number, line.of(labels), true));
            }
            lines = &lines[typed..];
        }
        let Some(first) = lines.first() else { return };
        if first.trimmed {
            self.notes.add("trimmed-line", first.number);
        }
        // The count of lines sets the size, so that a few of them cannot ask for a huge board.
        let mut k =
            (1..Board::MAX_K).find(|&k| 2 * tile_count(k) as usize >= lines.len()).unwrap_or(Board::MAX_K);
        let reach = lines.iter().flat_map(|line| line.of(labels).iter().take(2)).fold(2, |a, &b| b.max(a));
        let named = self.cases.get(self.count).map_or((reach - 1).ilog2() + 1, |&k| k);
        if !is_whole(lines.len())
            && named > k
            && named <= (k + 2).max(if self.count == 0 { ALWAYS_BELIEVED_K } else { 0 }).min(Board::MAX_K)
        {
            k = named;
        }
        let mut grid = self.empty_grid(1 << k, first.number);
        for (number, line) in (1..).zip(lines) {
            let message = |code| Message::new(code).with("line", line.number).with("side", 1u32 << k);
            let Some(tile) = tile_of(line.of(labels), 1 << k) else {
                let code =
                    if matches!(line.of(labels), [_, _, 1..=4]) { "tile-off-board" } else { "bad-tile-line" };
                grid.flaws.add(&mut std::iter::empty(), &|| message(code));
                continue;
            };
            let cells = tile.cells();
            if let Some(earlier) = cells.iter().map(|&cell| grid.at(cell)).find(|&label| label != BARE) {
                let other = lines[earlier as usize - 1].number;
                grid.flaws.add(&mut cells.into_iter(), &|| message("overlap").with("other", other));
            }
            for cell in cells {
                let index = grid.index(cell);
                grid.labels[index] = grid.labels[index].min(number);
            }
        }
        self.emit(grid);
    }
}
