//! Finds the slips with which the program prints exactly the student's board.
//!
//! A trial fixes a special square, an order and some structures, and replays each slip. Trials run from the
//! likeliest down, until one succeeds or the work allowed for a board is spent.

use super::guess::{self, Guess};
use super::printed::Printed;
use super::renumbered;
use crate::check::grid::Grid;
use crate::program::{FirstCall, Program, Replay, Slip, Structure};
use crate::tiling::{Board, Cell, Order, Tiling};

/// On a 2×2 board a slip can be found for almost anything, so it would be no evidence.
pub(super) const MIN_K: u32 = 2;
/// Past this k, only the slips that have a cause's name are replayed.
pub(super) const MAX_K: u32 = 5;
/// How many calls may be replayed for one board. It is a few milliseconds, and the page checks on each key.
const MAX_CALLS: u32 = 60_000;
/// A large board is allowed this many whole runs, if that is more.
const MAX_WHOLE_RUNS: u32 = 4;
/// A guess is tried only if it has at most this much more doubt than the best one.
const SPECIAL_MARGIN: u32 = 2;
const ORDER_MARGIN: u32 = 2;

/// A slip that reproduces the board, with the right program that it belongs to.
pub(super) struct Match {
    pub structure: Structure,
    pub program: Program,
    pub slip: Slip,
    /// What the program calls its first row and column.
    pub base: i32,
}

pub(super) struct Found {
    /// The run that the program set out to make.
    pub tiling: Tiling,
    /// Likeliest first, and never empty.
    pub matches: Vec<Match>,
}

struct Trial {
    board: Board,
    order: Order,
    structures: Vec<Structure>,
    /// Trials run in the order of this.
    rank: usize,
}

/// `specials` are the special squares to try, likeliest first.
pub(super) fn slips(grid: &Grid, k: u32, specials: &[Guess<Cell>]) -> Option<Found> {
    let mut search = Search { grid, calls: 0 };
    let allowed = MAX_CALLS.max(MAX_WHOLE_RUNS * crate::tiling::tile_count(k));
    for Trial { board, order, structures, .. } in trials(grid, k, specials) {
        if search.calls > allowed {
            break;
        }
        let mut matches = search.run(board, order, &structures);
        if !matches.is_empty() {
            matches.sort_by_key(|found| (found.slip.kind, found.base));
            return Some(Found { tiling: Tiling::new(board, order), matches });
        }
    }
    None
}

/// Whether the same slip prints the board for this other special square too.
pub(super) fn also_fits(grid: &Grid, found: &Match, board: Board) -> bool {
    let first_call = FirstCall { size: board.side(), special: board.special(), base: found.base };
    let mut readings = Printed::readings(grid, board.special());
    Search { grid, calls: 0 }.reproduces(
        &mut found.program.clone(),
        &mut found.slip.clone(),
        first_call,
        &mut readings,
    )
}

fn trials(grid: &Grid, k: u32, specials: &[Guess<Cell>]) -> Vec<Trial> {
    let boards: Vec<Board> =
        plausible(specials, SPECIAL_MARGIN).filter_map(|special| Board::new(k, special).ok()).collect();
    let Some(&likeliest) = boards.first() else { return Vec::new() };
    let in_turn = guess::orders(grid, likeliest, false);
    let special_first = guess::orders(grid, likeliest, true);

    let mut orders: Vec<Order> = plausible(&in_turn, ORDER_MARGIN).collect();
    // A call that covers the wrong quadrant misleads the vote, and most programs use the usual order.
    orders.retain(|&order| order != Order::default());
    orders.insert(usize::from(in_turn[0].value != Order::default()), Order::default());

    let (leading, others) =
        Structure::VARIANTS.into_iter().partition(|variant| variant.calls_special_first());
    let mut groups: Vec<(Vec<Structure>, Vec<Order>, usize)> =
        vec![(Structure::USUAL.into(), orders.clone(), 2), (others, orders, 5)];
    if special_first[0].doubt <= in_turn[0].doubt {
        let weight = if special_first[0].doubt < in_turn[0].doubt { 1 } else { 5 };
        groups.push((leading, plausible(&special_first, ORDER_MARGIN).collect(), weight));
    }

    let mut trials = Vec::new();
    for (structures, orders, weight) in groups {
        for (order_rank, &order) in (1..).zip(&orders) {
            for (board_rank, &board) in (1..).zip(&boards) {
                trials.push(Trial {
                    board,
                    order,
                    structures: structures.clone(),
                    rank: weight * order_rank * board_rank,
                });
            }
        }
    }
    trials.sort_by_key(|trial| trial.rank);
    trials
}

fn plausible<T: Copy>(guesses: &[Guess<T>], margin: u32) -> impl Iterator<Item = T> {
    guesses.iter().take_while(move |guess| guess.doubt <= guesses[0].doubt + margin).map(|guess| guess.value)
}

struct Search<'a> {
    grid: &'a Grid,
    /// The work so far.
    calls: u32,
}

impl Search<'_> {
    fn run(&mut self, board: Board, order: Order, structures: &[Structure]) -> Vec<Match> {
        let mut readings = Printed::readings(self.grid, board.special());
        self.calls += board.tile_count();
        let from = |base| FirstCall { size: board.side(), special: board.special(), base };
        let mut matches = Vec::new();
        for &structure in structures {
            let mut program = Program::new(structure, order);
            let right_runs: Vec<Replay> =
                readings.iter_mut().map(|printed| printed.compare(&program, from(0))).collect();
            if right_runs.iter().any(|replay| replay.is_finished) {
                return Vec::new();
            }
            // A slip in a line that has not run when the right program goes wrong cannot put that right.
            let is_suspect = |line| right_runs.iter().any(|replay| replay.reached(line));
            let lines = (0..program.lines.len()).filter(|&line| is_suspect(line) || program.writes(line));
            let slips: Vec<Slip> =
                program.habits().into_iter().chain(lines.flat_map(|line| program.typos(line))).collect();
            for mut slip in slips {
                let is_possible = slip.kind.is_in_counter() || slip.lines().any(is_suspect);
                if !is_possible || board.k() > MAX_K && super::cause::of_slip(&slip).is_none() {
                    continue;
                }
                let bases = 0..=i32::from(slip.depends_on_base());
                if let Some(base) = bases
                    .into_iter()
                    .find(|&base| self.reproduces(&mut program, &mut slip, from(base), &mut readings))
                {
                    matches.push(Match { structure, program: program.clone(), slip, base });
                }
            }
        }
        matches
    }

    fn reproduces(
        &mut self,
        program: &mut Program,
        slip: &mut Slip,
        first_call: FirstCall,
        readings: &mut [Printed],
    ) -> bool {
        let mut charge = |replay: Replay| {
            self.calls += replay.calls;
            replay.is_finished
        };
        let is_in_counter = slip.kind.is_in_counter();
        program.with_slip(slip, |wrong| match is_in_counter {
            true => charge(renumbered::compare(self.grid, wrong, first_call)),
            false => readings.iter_mut().any(|printed| charge(printed.compare(wrong, first_call))),
        })
    }
}
