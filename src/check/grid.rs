//! A board as it was printed, before anything is known about its tiles.

use std::rc::Rc;

use super::findings::Findings;
use super::label::{self, Label, MISSING, Names};
use crate::course::Preset;
use crate::message::Message;
use crate::tiling::{Board, Cell, Quadrant, Tile};

pub(super) const MAX_SIDE: usize = 1 << Board::MAX_K;
/// How many cells of a long row are kept, past the average length of the rows.
const MAX_OVERHANG: usize = 8;

/// The error for a board past [`MAX_SIDE`].
pub(super) fn too_big(line: u32, rows: usize, cols: usize) -> Message {
    Message::new("board-too-big")
        .with("line", line)
        .with("max", MAX_SIDE)
        .with("rows", rows)
        .with("cols", cols)
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub labels: Vec<Label>,
    pub names: Rc<Names>,
    /// The line of the text on which it starts, from 1.
    pub line: u32,
    /// The line on which it ends.
    pub last_line: u32,
    pub form: Form,
    /// What is wrong with the way it is printed: ragged rows, lines that are no tile.
    pub flaws: Findings,
    /// Its rows are ragged, yet hold exactly the digits of a right answer.
    pub run_together: bool,
    /// Numbers beside the board that were left out of it. They must turn out to describe it.
    pub asides: Vec<Aside>,
    /// The special square that exported JSON names.
    pub declared_special: Option<Cell>,
    /// What the reader assumed to get it. Each is a code, and the first and last line that it is about.
    pub notes: Vec<(&'static str, u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    #[default]
    Matrix,
    /// A matrix in CSV or JSON, which is not meant for a judge.
    Data,
    /// A line for each tile. The labels count those lines.
    Elbows,
}

/// Numbers beside a board that would be a broken row of it, unless they describe it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aside {
    pub line: u32,
    numbers: [Label; Self::MAX_NUMBERS],
    /// How many numbers there are. It is 0 if there are too many to describe a board.
    len: usize,
}

impl Aside {
    /// The longest description is the five arguments of the textbook's first call.
    const MAX_NUMBERS: usize = 5;

    pub fn new(line: u32, labels: &[Label]) -> Self {
        let mut aside = Self { line, numbers: [0; Self::MAX_NUMBERS], len: 0 };
        for &number in labels.iter().filter(|&&label| label::is_number(label)) {
            if aside.len == Self::MAX_NUMBERS {
                return Self { len: 0, ..aside };
            }
            aside.numbers[aside.len] = number;
            aside.len += 1;
        }
        aside
    }

    /// Whether it gives the size, the special square or the count of tiles of this board, in any course's way.
    pub fn describes(self, side: u32, Cell { row, col }: Cell) -> bool {
        let numbers = &self.numbers[..self.len];
        let is_size = |number: &Label| [side, side.ilog2(), side * side, side * side / 3].contains(number);
        // An origin, a count of one case and a menu's choice are 0 or 1.
        let is_incidental = |number: &Label| *number <= 1 || is_size(number);
        // Cells are counted from 0 or from 1, with either axis first, and rows from the top or the bottom.
        let from_bottom = side.saturating_sub(row + 1);
        let places = [[row, col], [from_bottom, col], [row + 1, col + 1], [from_bottom + 1, col + 1]];
        let is_place = |a, b| places.iter().any(|&place| place == [a, b] || place == [b, a]);
        match *numbers {
            [] => false,
            [only] => is_incidental(&only) || places.as_flattened().contains(&only),
            [a, b] => is_place(a, b) || is_size(&a) && is_size(&b),
            _ => (0..numbers.len() - 1).any(|at| {
                let others = || (0..numbers.len()).filter(move |&other| other != at && other != at + 1);
                is_place(numbers[at], numbers[at + 1])
                    && others().all(|other| is_incidental(&numbers[other]))
                    && others().any(|other| is_size(&numbers[other]))
            }),
        }
    }
}

impl Grid {
    /// A board of these labels, row by row, on the lines from `line` to `last_line`. It is boxed, since the reader
    /// hands it on many times.
    pub fn new(labels: Vec<Label>, cols: usize, [line, last_line]: [u32; 2], names: &Rc<Names>) -> Box<Self> {
        let rows = labels.len() / cols.max(1);
        Box::new(Self {
            rows,
            cols,
            labels,
            names: Rc::clone(names),
            line,
            last_line,
            form: Form::Matrix,
            flaws: Findings::default(),
            run_together: false,
            asides: Vec::new(),
            declared_special: None,
            notes: Vec::new(),
        })
    }

    /// Lays rows of any lengths out as a rectangle, with a flaw for each that has not `width` cells.
    /// Each row comes with its line.
    pub fn of_rows(rows: &[(u32, &[Label])], width: usize, names: &Rc<Names>) -> Result<Box<Self>, Message> {
        let lines = [rows.first().map_or(1, |row| row.0), rows.last().map_or(1, |row| row.0)];
        let (mut total, mut widest) = (0, 1);
        for (_, labels) in rows {
            (total, widest) = (total + labels.len(), widest.max(labels.len()));
        }
        if rows.len().max(widest) > MAX_SIDE {
            return Err(too_big(lines[0], rows.len(), widest));
        }
        // Long rows among many short ones are cut, or memory would grow with their product.
        let cols = widest.min(total / rows.len().max(1) + MAX_OVERHANG);
        let mut grid = Self::new(vec![MISSING; rows.len() * cols], cols, lines, names);
        for (row, &(line, labels)) in rows.iter().enumerate() {
            let kept = labels.len().min(cols);
            grid.labels[row * cols..][..kept].copy_from_slice(&labels[..kept]);
            if labels.len() != width {
                let odd = labels.len().min(width).min(cols - 1)..labels.len().max(width).min(cols);
                grid.flaws.add(&mut odd.map(|col| Cell::new(row as u32, col as u32)), &|| {
                    Message::new("ragged-row")
                        .with("line", line)
                        .with("count", labels.len())
                        .with("width", width)
                });
            }
        }
        Ok(grid)
    }

    /// Adds a note about all of it.
    pub fn note(&mut self, code: &'static str) {
        self.notes.push((code, self.line, self.last_line));
    }

    /// Its k, if it is square with a side of 2^k.
    pub fn k(&self) -> Option<u32> {
        (self.rows == self.cols && self.rows.is_power_of_two()).then(|| self.rows.ilog2())
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.cols) as u32, (index % self.cols) as u32)
    }

    pub fn at(&self, cell: Cell) -> Label {
        self.labels[self.index(cell)]
    }

    /// The labels of the 2×2 block that starts here, in reading order.
    pub fn block(&self, corner: Cell) -> [Label; 4] {
        Quadrant::ALL.map(|quadrant| self.at(corner.toward(quadrant, 1)))
    }

    /// The label that all three cells of a tile have, unless they differ or are empty.
    pub fn label_of(&self, tile: Tile) -> Option<Label> {
        let [first, second, third] = tile.cells();
        let own = self.at(first);
        (!label::is_empty(own) && self.at(second) == own && self.at(third) == own).then_some(own)
    }

    /// How many cells have this label.
    pub fn count(&self, wanted: Label) -> usize {
        label::count(&self.labels, wanted)
    }

    pub fn text_at(&self, cell: Cell) -> String {
        self.names.spell(self.at(cell))
    }

    /// Adds a cell's `label` to a message, and its `place` as the preset counts.
    pub fn describe(&self, message: Message, preset: &Preset, cell: Cell) -> Message {
        message.quoting("label", &self.text_at(cell)).with("place", preset.spell(cell, self.rows as u32))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        const OFF_BOARD: usize = usize::MAX;
        let (cols, col, count) = (self.cols, index % self.cols, self.labels.len());
        let above = index.checked_sub(cols).unwrap_or(OFF_BOARD);
        let left = if col > 0 { index - 1 } else { OFF_BOARD };
        let right = if col + 1 < cols { index + 1 } else { OFF_BOARD };
        [above, left, right, index + cols].into_iter().filter(move |&next| next < count)
    }

    /// Whether a neighbour has this cell's label.
    pub fn has_twin(&self, index: usize) -> bool {
        self.neighbours(index).any(|next| self.labels[next] == self.labels[index])
    }
}
