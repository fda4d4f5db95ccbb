//! Replays every slip of a trial against the student's board.

use super::printed::Printed;
use super::search::{MAX_K, Match};
use super::trials::Trial;
use super::{cause, edit, likelihood, renumbered};
use crate::check::grid::Grid;
use crate::program::{FirstCall, Program, Replay, Slip, Structure};
use crate::tiling::Board;

/// Replays programs against the board, for one special square.
pub(super) struct Replayer<'a> {
    grid: &'a Grid,
    board: Board,
    readings: Vec<Printed<'a>>,
    /// The work so far. Reading the board counts as one run.
    pub calls: u32,
    /// In each structure that was tried, the slip whose replay went furthest and yet failed.
    pub near_misses: Vec<Match>,
}

impl<'a> Replayer<'a> {
    pub fn new(grid: &'a Grid, board: Board) -> Self {
        Self {
            grid,
            board,
            readings: Printed::readings(grid, board.special()),
            calls: board.tile_count(),
            near_misses: Vec::new(),
        }
    }

    fn first_call(&self, base: i32) -> FirstCall {
        FirstCall { base, ..FirstCall::new(self.board.side(), self.board.special()) }
    }

    /// Whether the board is too nearly right for a typo to be believed.
    pub fn is_nearly_right(&self, trial: &Trial) -> bool {
        let program = Program::new(trial.structures[0], trial.order);
        // A relabelled tile can leave the board with no reading, so the usual first numbers are tried too.
        let mut first_numbers =
            self.readings.iter().map(Printed::first_number).chain(renumbered::USUAL_FIRST_NUMBERS);
        first_numbers.any(|first_number| {
            edit::is_within_one(self.grid, &program, FirstCall { first_number, ..self.first_call(0) })
        })
    }

    /// The slips of a trial that print the board. Habits are always tried.
    pub fn run(&mut self, trial: &Trial, tries_typos: bool) -> Vec<Match> {
        trial.structures.iter().flat_map(|&structure| self.matches(trial, structure, tries_typos)).collect()
    }

    pub fn fits(&mut self, candidate: &mut Match) -> bool {
        self.replay(&mut candidate.program, &mut candidate.slip, candidate.base).is_finished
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
        let may_have_typo = |&line: &usize| tries_typos && (has_run(line) || program.writes(line));
        let typos = (0..program.lines.len()).filter(may_have_typo).flat_map(|line| program.typos(line));
        let slips: Vec<Slip> = program.habits().into_iter().chain(typos).filter(is_worth_trying).collect();

        let mut matches = Vec::new();
        let (mut near_miss, mut most_returns) = (None, 0);
        for mut slip in slips {
            for base in 0..=i32::from(slip.depends_on_base()) {
                let replay = self.replay(&mut program, &mut slip, base);
                if replay.is_finished {
                    matches.push(Match { structure, program: program.clone(), slip, base });
                    break;
                }
                if replay.returns > most_returns {
                    (near_miss, most_returns) = (Some((slip.clone(), base)), replay.returns);
                }
            }
        }
        self.near_misses.extend(near_miss.map(|(slip, base)| Match { structure, program, slip, base }));
        matches
    }

    /// Of the replays for each reading of the board, the one that goes furthest.
    fn replay(&mut self, program: &mut Program, slip: &mut Slip, base: i32) -> Replay {
        let first_call = self.first_call(base);
        let charge = |replay: &Replay| self.calls = self.calls.saturating_add(replay.calls);
        let progress = |replay: &Replay| (replay.is_finished, replay.returns);
        let is_in_numbers = slip.kind.is_in_numbers();
        let furthest = program.with_slip(slip, |wrong| match is_in_numbers {
            true => Some(renumbered::compare(self.grid, wrong, first_call)).inspect(charge),
            false => self
                .readings
                .iter_mut()
                .map(|printed| printed.compare(wrong, first_call))
                .inspect(charge)
                .max_by_key(progress),
        });
        furthest.unwrap_or_default()
    }
}
