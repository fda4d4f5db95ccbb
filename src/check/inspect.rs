//! Judges one board: its size, its tiles, its special square, and then a judge's own rules.

use super::diagnose::{Diagnosis, Evidence};
use super::findings::{Findings, Notes};
use super::grid::{Form, Grid};
use super::judge;
use super::label;
use super::numbering::Numbering;
use super::pieces::Pieces;
use super::report::{CheckedBoard, Verdict};
use crate::course::Preset;
use crate::message::{Message, Wording};
use crate::tiling::{Board, Cell};

pub(super) struct Inspection {
    grid: Grid,
    preset: &'static Preset,
    /// The case that the program was given.
    given: Option<Board>,
    pieces: Pieces,
    special: Option<Cell>,
    /// It has the wrong size or shape, or lines that do not belong.
    is_misshapen: bool,
    pub findings: Findings,
}

impl Inspection {
    pub fn new(mut grid: Grid, preset: &'static Preset, given: Option<Board>, notes: &mut Notes) -> Self {
        let mut findings = std::mem::take(&mut grid.flaws);
        if let Some(message) = size_fault(&grid, given, findings.is_empty()) {
            findings.add_one(None, message);
        }
        let wanted =
            given.filter(|board| grid.k() == Some(board.k())).map(Board::special).or(grid.declared_special);
        let (pieces, is_misshapen) = (Pieces::of(&grid, wanted), !findings.is_empty());
        let mut this = Self { grid, preset, given, pieces, special: None, is_misshapen, findings };
        this.special = this.likeliest_special(wanted);
        if let (None, Some(wanted)) = (this.special, wanted) {
            this.part_from_its_namesake(wanted);
        }
        if this.pieces.loose > usize::from(this.special.is_some()) {
            this.list_faulty_regions();
        }
        this.check_special(wanted);
        if let (Some(special), true) = (this.special, this.findings.is_empty()) {
            this.check_asides(special);
            judge::apply(preset, &this.grid, &this.pieces, special, &mut this.findings);
            this.note_special(special, notes);
        }
        this
    }

    /// Of the cells that are joined to nothing, the one most like a special square.
    fn likeliest_special(&self, wanted: Option<Cell>) -> Option<Cell> {
        let (grid, mut singles) = (&self.grid, self.pieces.singles());
        if self.pieces.loose == 1 {
            return singles
                .next()
                .filter(|&index| grid.labels[index] != label::MISSING)
                .map(|index| grid.cell(index));
        }
        let (mut best, mut best_score, mut is_tied) = (None, 0, false);
        let has_many_fillers = grid.labels.iter().filter(|&&label| label == 0).count() > 4;
        for index in singles {
            let own = grid.labels[index];
            let is_mark = own == 0 && !has_many_fillers
                || !label::is_natural(own) && !label::is_empty(own)
                || Some(own) == label::number(self.preset.special).filter(|&mark| mark > 0);
            // A cell that broke away from a tile lies beside what is left of it.
            let is_clear = grid.neighbours(index).all(|index| self.pieces.is_in_tile(index));
            let score =
                4 * u8::from(Some(grid.cell(index)) == wanted) + 2 * u8::from(is_mark) + u8::from(is_clear);
            if own != label::MISSING && score >= best_score.max(1) {
                (best, is_tied, best_score) = (Some(index), score == best_score, score);
            }
        }
        best.filter(|_| !is_tied).map(|index| grid.cell(index))
    }

    /// The special square may touch a tile that has its number, as tile 0 does. The input tells them apart,
    /// and the other numbers must show that those three cells were laid and not merely left unwritten.
    fn part_from_its_namesake(&mut self, wanted: Cell) {
        let Some(board) = self.grid.k().and_then(|k| Board::new(k, wanted).ok()) else { return };
        let own = self.grid.at(wanted);
        if self.pieces.loose == 4 && label::is_special_number(own) {
            let pieces = Pieces::of_regions(&self.grid, Some(wanted));
            if pieces.loose == 1
                && matches!(Numbering::of(&self.grid, &pieces, board), Numbering::PreOrder(_, 0 | 1))
            {
                (self.pieces, self.special) = (pieces, Some(wanted));
            }
        }
    }

    fn list_faulty_regions(&mut self) {
        let grid = &self.grid;
        let mut seen: Vec<bool> = (0..grid.labels.len()).map(|index| self.pieces.is_in_tile(index)).collect();
        if let Some(special) = self.special {
            seen[grid.index(special)] = true;
        }
        let mut region = Vec::new();
        for (start, &own) in grid.labels.iter().enumerate() {
            if seen[start] || own == label::MISSING {
                continue;
            }
            region.clear();
            region.push(start as u32);
            seen[start] = true;
            let mut visited = 0;
            while let Some(&index) = region.get(visited) {
                visited += 1;
                for next in grid.neighbours(index as usize) {
                    if grid.labels[next] == own && !std::mem::replace(&mut seen[next], true) {
                        region.push(next as u32);
                    }
                }
            }
            self.findings.add(&mut region.iter().map(|&index| grid.cell(index as usize)), &|| {
                let message = |code| {
                    grid.describe(Message::new(code), self.preset, grid.cell(start))
                        .with("count", region.len())
                };
                match region.len() {
                    _ if own == label::BARE => message("uncovered"),
                    1 => message("lone-cell"),
                    _ => message("not-an-l"),
                }
            });
        }
    }

    fn check_special(&mut self, wanted: Option<Cell>) {
        let place = |cell| self.preset.spell(cell, self.grid.rows as u32);
        match (self.special, wanted) {
            (Some(found), Some(wanted)) if found != wanted => {
                let message =
                    Message::new("wrong-special").with("place", place(found)).with("wanted", place(wanted));
                self.findings.add(&mut [found, wanted].into_iter(), &|| message.clone());
            }
            (None, _) if self.findings.is_empty() => {
                self.findings.add_one(wanted, Message::new("no-special"))
            }
            _ => {}
        }
    }

    /// Numbers that were left out of the board are a stray row, unless they are its size, place or count.
    fn check_asides(&mut self, special: Cell) {
        let stray = self.grid.asides.iter().find(|aside| !aside.describes(self.grid.rows as u32, special));
        if let Some(aside) = stray {
            self.findings.add_one(None, Message::new("stray-numbers").with("line", aside.line));
        }
    }

    fn note_special(&self, special: Cell, notes: &mut Notes) {
        let (grid, own) = (&self.grid, self.grid.at(special));
        if own == label::BARE && grid.form != Form::Elbows {
            notes.add("blank-special", grid.line);
        } else if own == 0 && grid.labels.iter().filter(|&&label| label == 0).count() > 1 {
            notes.add("zero-tile", grid.line);
        }
    }

    /// Adds what a person wants to know and the verdict does not need.
    pub fn explain(self, number: u32, wording: Wording) -> CheckedBoard {
        let grid = &self.grid;
        let board = grid.k().zip(self.special).and_then(|(k, special)| Board::new(k, special).ok());
        let numbering = board
            .filter(|_| self.findings.is_empty())
            .map(|board| (board, Numbering::of(grid, &self.pieces, board)));
        let departs = numbering.is_none_or(|(_, numbering)| numbering == Numbering::OtherPieces);
        let evidence = Evidence {
            grid,
            pieces: &self.pieces,
            preset: self.preset,
            given_k: self.given.map(Board::k),
            given_special: self.given.map(Board::special),
            special: self.special,
            is_misshapen: self.is_misshapen,
            is_valid: numbering.is_some(),
        };
        let diagnosis = if departs { evidence.diagnose(wording) } else { Diagnosis::default() };
        let count = self.findings.listed.len() as u32 + self.findings.more;
        CheckedBoard {
            verdict: if numbering.is_some() { Verdict::Valid } else { Verdict::Invalid },
            number,
            line: grid.line,
            last_line: grid.last_line,
            side: grid.rows as u32,
            rows: grid.rows as u32,
            cols: grid.cols as u32,
            special: self.special,
            pieces: numbering.map(|_| if departs { "other" } else { "divide-and-conquer" }),
            numbering: numbering.map(|(_, numbering)| numbering.name()),
            likely_cause: diagnosis.likely_cause,
            summary: wording.say(&match numbering {
                Some((board, numbering)) => numbering.summary(grid, board, self.preset),
                None => Message::new(if count == 1 { "summary-one-fault" } else { "summary-faults" })
                    .with("count", count),
            }),
            advice: diagnosis.advice,
            lesson: diagnosis.lesson,
            departure: diagnosis.departure,
            slips: diagnosis.slips,
            more_findings: self.findings.more,
            findings: self.findings.in_words(wording),
            #[cfg(feature = "wasm")]
            grid: self.grid,
            #[cfg(feature = "wasm")]
            tiles: self.pieces,
        }
    }
}

/// The width of ragged rows means little, so they are judged by their count alone.
fn size_fault(grid: &Grid, given: Option<Board>, is_even: bool) -> Option<Message> {
    let is_square = grid.rows == grid.cols || !is_even;
    let message = |code| Message::new(code).with("rows", grid.rows).with("cols", grid.cols);
    match given {
        Some(board) if !is_square || grid.rows != board.side() as usize => {
            Some(message("wrong-size").with("side", board.side()))
        }
        _ if !is_square => Some(message("not-square")),
        _ => (!grid.rows.is_power_of_two()).then(|| message("bad-side")),
    }
}
