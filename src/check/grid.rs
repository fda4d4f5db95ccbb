//! A board as it was printed, before anything is known about its tiles.

use std::rc::Rc;

use super::findings::Findings;
use super::label::{self, Label, MISSING, Names};
use crate::course::Preset;
use crate::message::Message;
use crate::tiling::{Board, Cell};

pub(super) const MAX_SIDE: usize = 1 << Board::MAX_K;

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

/// A line of one to three numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aside {
    pub line: u32,
    numbers: [Label; 3],
    len: u8,
    /// It may repeat the program's input. Otherwise it can only be the count of tiles.
    may_be_input: bool,
}

impl Aside {
    pub fn new(line: u32, labels: &[Label], may_be_input: bool) -> Self {
        let mut aside = Self { line, numbers: [0; 3], len: 0, may_be_input };
        for &number in labels.iter().filter(|&&label| label::is_number(label)).take(3) {
            aside.numbers[usize::from(aside.len)] = number;
            aside.len += 1;
        }
        aside
    }

    /// Whether it gives the size, the special square or the count of tiles of this board, in any course's way.
    pub fn describes(self, side: u32, Cell { row, col }: Cell) -> bool {
        let is_size = |number| number == side || number == side.ilog2();
        let places = [[row, col], [col, row], [row + 1, col + 1], [col + 1, row + 1], [col + 1, side - row]];
        match self.numbers[..self.len.into()] {
            [only] if only == side * side / 3 => true,
            _ if !self.may_be_input => false,
            [only] => is_size(only) || places.as_flattened().contains(&only),
            [a, b] => places.contains(&[a, b]) || [a, b] == [side, side],
            [a, b, c] => is_size(a) && places.contains(&[b, c]) || places.contains(&[a, b]) && is_size(c),
            _ => false,
        }
    }
}

impl Grid {
    /// Lays rows of any lengths out as a rectangle, with a flaw for each that has not `width` cells.
    pub fn of_rows(rows: &[(u32, &[Label])], width: usize, names: &Rc<Names>) -> Result<Self, Message> {
        let line = rows.first().map_or(1, |row| row.0);
        let (total, widest) =
            rows.iter().fold((0, 1), |(total, widest), row| (total + row.1.len(), row.1.len().max(widest)));
        if rows.len().max(widest) > MAX_SIDE {
            return Err(Message::new("board-too-big")
                .with("line", line)
                .with("max", MAX_SIDE)
                .with("rows", rows.len())
                .with("cols", widest));
        }
        // One long row among many short ones is cut, or memory would grow with their product.
        let cols = widest.min(4 * total / rows.len().max(1) + 8);
        let mut grid = Self { rows: rows.len(), cols, line, names: names.clone(), ..Self::default() };
        grid.labels.reserve_exact(rows.len() * cols);
        for (row, &(line, labels)) in rows.iter().enumerate() {
            grid.labels.extend_from_slice(&labels[..labels.len().min(cols)]);
            grid.labels.resize((row + 1) * cols, MISSING);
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

    pub fn text_at(&self, cell: Cell) -> String {
        self.names.text(self.at(cell)).unwrap_or_default()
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
        let (cols, col) = (self.cols, index % self.cols);
        let beside = [
            index.checked_sub(cols),
            (col > 0).then(|| index - 1),
            (col + 1 < cols).then_some(index + 1),
            Some(index + cols).filter(|&below| below < self.labels.len()),
        ];
        beside.into_iter().flatten()
    }
}
