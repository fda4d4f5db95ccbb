//! Finds the slips with which the program prints exactly the student's board.
//!
//! Trials run from the likeliest down, until one succeeds or the work allowed for a board is spent.

use super::printed::Printed;
use super::special::Suspects;
use super::trials::{Trial, trials};
use super::{cause, likelihood, renumbered};
use crate::check::grid::Grid;
use crate::check::pieces::Pieces;
use crate::program::{FirstCall, Program, Replay, Slip, Structure};
use crate::tiling::{Board, Order, Quadrant, Tiling, tile_count};

/// On a 2×2 board a slip can be found for almost anything, so it would be no evidence.
pub(super) const MIN_K: u32 = 2;
/// Past this k, only the slips that have a cause's name are replayed.
pub(super) const MAX_K: u32 = 5;
/// How many calls may be replayed for one board. It is a few milliseconds, and the page checks on each key.
const MAX_CALLS: u32 = 40_000;
/// A large board is allowed this many whole runs instead.
const MAX_WHOLE_RUNS: u32 = 16;
/// The board is read afresh for each long shot. That is allowed for this many cells in all, or this many times.
const MAX_CELLS_READ: usize = 1 << 15;
const MIN_READS: usize = 6;
/// With fewer cells than one in this many outside a tile, a board still shows its special square and its order.
const SPOILED_ONE_IN: usize = 8;
/// There are so many typos that one of them explains about a tenth of all boards with one cell changed at
/// random. So a typo is believed only if it accounts for this many wrong cells.
const MIN_WRONG_CELLS: usize = 2;
/// A board with fewer suggests its special square and order well, so they are among this many first trials.
const NEAR_TRIALS: usize = 8;

/// A slip that reproduces the board, with the right program that it belongs to.
pub(super) struct Match {
    pub structure: Structure,
    pub program: Program,
    pub slip: Slip,
    /// What the program calls its first row and column.
    pub base: i32,
}

impl Match {
    /// The quadrant whose branch or case has the slip, unless it is in several or in none.
    pub fn quadrant(&self) -> Option<Quadrant> {
        let branch_of = |index: usize| self.program.lines[index].case.or(self.program.lines[index].quadrant);
        branch_of(self.slip.line())
            .filter(|&own| self.slip.lines().all(|index| branch_of(index) == Some(own)))
    }

    /// Whether it prints the board for this other special square too.
    pub fn also_fits(&self, grid: &Grid, board: Board) -> bool {
        Replayer::new(grid, board).reproduces(&mut self.program.clone(), &mut self.slip.clone(), self.base)
    }
}

pub(super) struct Found {
    /// The run that the program set out to make.
    pub tiling: Tiling,
    /// Likeliest first, and never empty.
    pub matches: Vec<Match>,
}

pub(super) fn slips(grid: &Grid, pieces: &Pieces, suspects: &Suspects) -> Option<Found> {
    let is_spoiled = pieces.loose * SPOILED_ONE_IN >= grid.labels.len();
    any_slip(grid, &suspects.boards)
        .or_else(|| is_spoiled.then(|| named_habit(grid, &suspects.long_shots))?)
}

fn any_slip(grid: &Grid, boards: &[Board]) -> Option<Found> {
    let k = boards.first()?.k();
    let mut calls_left = MAX_CALLS.max(MAX_WHOLE_RUNS * tile_count(k));
    let trials = trials(grid, boards);
    let is_nearly_right =
        trials.iter().take(NEAR_TRIALS).any(|trial| Replayer::new(grid, trial.board).is_nearly_right(trial));
    for trial in trials {
        let mut replayer = Replayer::new(grid, trial.board);

        let mut matches: Vec<Match> = trial
            .structures
            .iter()
            .flat_map(|&structure| replayer.matches(&trial, structure, !is_nearly_right))
            .collect();
        if !matches.is_empty() {
            likelihood::sort(&mut matches);
            return Some(Found { tiling: Tiling::new(trial.board, trial.order), matches });
        }
        calls_left = calls_left.checked_sub(replayer.calls).filter(|_| !is_nearly_right)?;
    }
    None
}

/// The habits that have a cause's name can spoil so much of a board that they hide its special square and its
/// order. They are few, so every long shot is tried in the usual order, and the first in every order.
fn named_habit(grid: &Grid, long_shots: &[Board]) -> Option<Found> {
    let mut reads_left = MIN_READS.max(MAX_CELLS_READ / grid.labels.len());
    for order in Order::all() {
        let mut candidates = Vec::new();
        for structure in [Structure::TEXTBOOK, Structure::BOUNDED] {
            let program = Program::new(structure, order);
            let named = program.habits().into_iter().filter(|slip| cause::of_slip(slip).is_some());
            candidates.extend(named.map(|slip| Match { structure, program: program.clone(), slip, base: 0 }));
        }
        for &board in long_shots.iter().take(if order == Order::default() { usize::MAX } else { 1 }) {
            reads_left = reads_left.checked_sub(1)?;
            let mut replayer = Replayer::new(grid, board);
            let fits =
                |candidate: &mut Match| replayer.reproduces(&mut candidate.program, &mut candidate.slip, 0);
            if let Some(index) = candidates.iter_mut().position(fits) {
                return Some(Found {
                    tiling: Tiling::new(board, order),
                    matches: vec![candidates.swap_remove(index)],
                });
            }
        }
    }
    None
}

/// Replays programs against the board, for one special square.
struct Replayer<'a> {
    grid: &'a Grid,
    board: Board,
    readings: Vec<Printed<'a>>,
    /// The work so far. Reading the board counts as one run.
    calls: u32,
}

impl<'a> Replayer<'a> {
    fn new(grid: &'a Grid, board: Board) -> Self {
        Self { grid, board, readings: Printed::readings(grid, board.special()), calls: board.tile_count() }
    }

    fn first_call(&self, base: i32) -> FirstCall {
        FirstCall { base, ..FirstCall::new(self.board.side(), self.board.special()) }
    }

    fn is_nearly_right(&self, trial: &Trial) -> bool {
        let program = Program::new(trial.structures[0], trial.order);
        let wrong_cells =
            |printed: &Printed| printed.wrong_cells(&program, self.first_call(0), MIN_WRONG_CELLS);
        self.readings.iter().any(|printed| wrong_cells(printed) < MIN_WRONG_CELLS)
    }

    fn matches(&mut self, trial: &Trial, structure: Structure, tries_typos: bool) -> Vec<Match> {
        let mut program = Program::new(structure, trial.order);
        let first_call = self.first_call(0);
        let right_runs: Vec<Replay> =
            self.readings.iter_mut().map(|printed| printed.compare(&program, first_call)).collect();
        if right_runs.iter().any(|replay| replay.is_finished) {
            return Vec::new();
        }
        // A slip in a line that has not run when the right program goes wrong cannot put that right.
        let has_run = |line| right_runs.iter().any(|replay| replay.reached(line));
        let k = self.board.k();
        let is_worth_trying = |slip: &Slip| {
            likelihood::is_rare(slip) == trial.is_for_rare_slips
                && (slip.kind.is_in_numbers() || slip.lines().any(has_run))
                && (slip.is_in_test() || !structure.differs_only_in_tests())
                && (k <= MAX_K || cause::of_slip(slip).is_some())
        };
        let typos = (0..program.lines.len()).filter(|_| tries_typos).flat_map(|line| program.typos(line));
        let slips: Vec<Slip> = program.habits().into_iter().chain(typos).filter(is_worth_trying).collect();

        let mut matches = Vec::new();
        for mut slip in slips {
            let mut bases = 0..=i32::from(slip.depends_on_base());
            if let Some(base) = bases.find(|&base| self.reproduces(&mut program, &mut slip, base)) {
                matches.push(Match { structure, program: program.clone(), slip, base });
            }
        }
        matches
    }

    fn reproduces(&mut self, program: &mut Program, slip: &mut Slip, base: i32) -> bool {
        let first_call = self.first_call(base);
        let mut charge = |replay: Replay| {
            self.calls = self.calls.saturating_add(replay.calls);
            replay.is_finished
        };
        let is_in_numbers = slip.kind.is_in_numbers();
        program.with_slip(slip, |wrong| match is_in_numbers {
            true => charge(renumbered::compare(self.grid, wrong, first_call)),
            false => self.readings.iter_mut().any(|printed| charge(printed.compare(wrong, first_call))),
        })
    }
}
