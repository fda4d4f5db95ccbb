//! Ranks the special squares and the orders that a wrong board suggests. Nothing here is proof: it only
//! decides what is replayed first.

use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::tiling::{Board, Call, Cell, Order, Quadrant, Tiling};

/// How many sub-boards are followed down at each level. It is every cell of an 8×8 board.
const BEAM_WIDTH: usize = 64;
/// The doubt of a special square that holds a tile's number, in wrong centre cells. Slips seldom cover it.
const COVERED_DOUBT: u32 = 2;
/// The first levels of the recursion that vote on the order. Three have 21 calls, which is enough.
const VOTING_DEPTH: u32 = 3;

/// A guess, and how many things on the board speak against it.
#[derive(Clone, Copy)]
pub(super) struct Guess<T> {
    pub value: T,
    pub doubt: u32,
}

impl<T: Copy> Guess<T> {
    /// Of guesses in order, those with at most `margin` more doubt than the first.
    pub fn best(guesses: &[Self], margin: u32) -> impl Iterator<Item = T> {
        guesses
            .iter()
            .take_while(move |guess| guess.doubt <= guesses[0].doubt + margin)
            .map(|guess| guess.value)
    }
}

/// Special squares, likeliest first. Each centre tile leaves out the quadrant that has the special square, so
/// the doubt of a cell is the count of centre cells that are wrong on the way down to it.
pub(super) fn specials(grid: &Grid, k: u32) -> Vec<Guess<Cell>> {
    let mut guesses = vec![Guess { value: Cell::new(0, 0), doubt: 0 }];
    for half in (0..k).rev().map(|level| 1 << level) {
        let mut deeper = Vec::new();
        for Guess { value: origin, doubt } in guesses {
            let block = origin.toward(Quadrant::BottomRight, half - 1);
            let centre = Quadrant::ALL.map(|quadrant| grid.at(block.toward(quadrant, 1)));
            for holder in Quadrant::ALL {
                let is_covered = half == 1 && is_number(centre[holder as usize]);
                let doubt = doubt + wrong_cells(centre, holder) + COVERED_DOUBT * u32::from(is_covered);
                deeper.push(Guess { value: origin.toward(holder, half), doubt });
            }
        }
        deeper.sort_by_key(|guess| guess.doubt);
        deeper.truncate(BEAM_WIDTH);
        guesses = deeper;
    }
    guesses
}

/// How many of four centre cells must change to make the tile that leaves out `holder`.
fn wrong_cells(centre: [Label; 4], holder: Quadrant) -> u32 {
    let against = |number: Label| {
        let is_wrong = |quadrant: &Quadrant| (centre[*quadrant as usize] == number) == (*quadrant == holder);
        Quadrant::ALL.into_iter().filter(is_wrong).count() as u32
    };
    // A tile that is 0 counts only when it is whole, since two unwritten cells would look like most of it.
    let is_whole = centre.into_iter().any(|label| against(label) == 0);
    let fewest = centre.into_iter().filter(|&label| is_number(label)).map(against).min();
    if is_whole { 0 } else { fewest.unwrap_or(3).min(3) }
}

/// All 24 orders, likeliest first. A later call has larger numbers, so each pair of quadrants votes.
pub(super) fn orders(grid: &Grid, board: Board, calls_special_first: bool) -> Vec<Guess<Order>> {
    let mut votes = Votes::default();
    votes.collect(grid, Tiling::new(board, Order::default()).root(), calls_special_first);
    let mut guesses: Vec<_> =
        Order::all().map(|order| Guess { value: order, doubt: votes.against(order) }).collect();
    guesses.sort_by_key(|guess| guess.doubt);
    guesses
}

#[derive(Default)]
struct Votes {
    /// How often the first quadrant has a smaller number than the second.
    earlier: [[u32; 4]; 4],
    /// How often a quadrant has a smaller number than the one that must come first in any order.
    against_all: u32,
}

impl Votes {
    fn collect(&mut self, grid: &Grid, call: Call, calls_special_first: bool) {
        if call.k < 2 || call.depth > VOTING_DEPTH {
            return;
        }
        let numbers = Quadrant::ALL.map(|quadrant| number_in(grid, call, quadrant));
        let leader = calls_special_first.then(|| call.quadrant_of(call.special));
        for first in Quadrant::ALL {
            for second in Quadrant::ALL {
                let pair = numbers[first as usize].zip(numbers[second as usize]);
                if pair.is_none_or(|(earlier, later)| earlier >= later) || leader == Some(first) {
                    continue;
                }
                match leader == Some(second) {
                    true => self.against_all += 1,
                    false => self.earlier[first as usize][second as usize] += 1,
                }
            }
            self.collect(grid, call.child(first), calls_special_first);
        }
    }

    fn against(&self, order: Order) -> u32 {
        let quadrants = order.quadrants().map(|quadrant| quadrant as usize);
        let pairs =
            (0..4).flat_map(|later| (0..later).map(move |earlier| (quadrants[earlier], quadrants[later])));
        self.against_all + pairs.map(|(earlier, later)| self.earlier[later][earlier]).sum::<u32>()
    }
}

/// A number that was written while this quadrant was covered: the largest in the 2×2 block at its outer corner.
fn number_in(grid: &Grid, call: Call, quadrant: Quadrant) -> Option<Label> {
    let block = call.origin.toward(quadrant, call.side() - 2);
    let callers_cell = call.tile().block.toward(quadrant, 1);
    let cells = Quadrant::ALL.map(|corner| block.toward(corner, 1));
    let own = cells.into_iter().filter(|&cell| cell != callers_cell && cell != call.special);
    own.map(|cell| grid.at(cell)).filter(|&label| is_number(label)).max()
}

/// Whether a label is a tile's number, and not what usually stands for no tile.
pub(super) fn is_number(label: Label) -> bool {
    label > 0 && label::is_natural(label)
}
