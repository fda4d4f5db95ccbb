//! Ranks the special squares and the orders that a wrong board suggests. Nothing here is proof: it only
//! decides what is replayed first.

use super::rank::ranked;
use crate::check::grid::Grid;
use crate::check::label::{self, Label};
use crate::tiling::{Board, Call, Cell, Order, Quadrant, Tile, Tiling};

/// How many sub-boards are followed down at each level. It is every cell of an 8×8 board.
const BEAM_WIDTH: usize = 64;
/// The doubt of a special square that holds a tile's number, in wrong centre cells. Slips seldom cover it.
const COVERED_DOUBT: u32 = 2;
/// Only so many levels of a recursion are looked at, so that a guess costs little on a large board. A special
/// square is weighed on the whole of a 32×32 board, and the 21 calls of three levels are enough for an order.
const WEIGHED_DEPTH: u32 = 5;
const VOTING_DEPTH: u32 = 3;

/// A guess, and how many things on the board speak against it.
#[derive(Clone, Copy)]
pub(super) struct Guess<T> {
    pub value: T,
    pub doubt: u32,
}

impl<T> Guess<T> {
    /// Of guesses in order, those with at most `margin` more doubt than the first.
    pub fn best(guesses: &[Self], margin: u32) -> &[Self] {
        &guesses[..guesses.iter().take_while(|guess| guess.doubt <= guesses[0].doubt + margin).count()]
    }
}

/// Special squares, likeliest first. Each gives another tiling, and its doubt is the count of that tiling's
/// cells that are wrong on the board.
pub(super) fn specials(grid: &Grid, k: u32) -> Vec<Guess<Cell>> {
    let mut guesses = vec![Guess { value: Cell::new(0, 0), doubt: 0 }];
    for k in (1..=k).rev() {
        let mut deeper = Vec::new();
        for &Guess { value: origin, doubt } in &guesses {
            let call_for = |holder| call_on(origin, k, holder);
            // A quadrant without the special square is tiled in one way, wherever that square is.
            let as_others = Quadrant::ALL
                .map(|quadrant| wrong_cells_under(grid, call_for(quadrant.opposite()).child(quadrant)));
            for &holder in &Quadrant::ALL {
                let corner = origin.toward(holder, 1 << (k - 1));
                let in_others = as_others.iter().sum::<u32>() - as_others[holder as usize];
                let for_label = if k == 1 && is_number(grid.at(corner)) { COVERED_DOUBT } else { 0 };
                let doubt = doubt + wrong_cells(grid, call_for(holder).tile()) + in_others + for_label;
                deeper.push(Guess { value: corner, doubt });
            }
        }
        guesses = ranked(&deeper, |guess| guess.doubt.into());
        guesses.truncate(BEAM_WIDTH);
    }
    guesses
}

/// Follows the quadrant that each centre tile leaves out, which leads to the special square if they are right.
pub(super) fn left_out_cell(grid: &Grid, k: u32) -> Cell {
    let mut origin = Cell::new(0, 0);
    for k in (1..=k).rev() {
        let wrong = |holder| wrong_cells(grid, call_on(origin, k, holder).tile());
        let better = |best, other| if wrong(other) < wrong(best) { other } else { best };
        origin = origin.toward(Quadrant::ALL.into_iter().fold(Quadrant::TopLeft, better), 1 << (k - 1));
    }
    origin
}

/// With a stale special square, every 2×2 block leaves out the corner nearest to it. So it is one of the
/// four cells at which the blocks along the top and the left edge turn round.
pub(super) fn pointed_cells(grid: &Grid) -> [Cell; 4] {
    let side = grid.rows;
    let turn = |along: usize, across: usize| {
        let is_turned =
            |block: &usize| grid.labels[2 * block * along] != grid.labels[2 * block * along + across];
        let after = 2 * (0..side / 2).find(is_turned).unwrap_or(side / 2);
        [after.saturating_sub(1) as u32, after.min(side - 1) as u32]
    };
    let ([top, bottom], [left, right]) = (turn(side, 1), turn(1, side));
    [Cell::new(top, left), Cell::new(top, right), Cell::new(bottom, left), Cell::new(bottom, right)]
}

/// A call on a sub-board of side 2^`k` whose special square is in the quadrant `holder`.
fn call_on(origin: Cell, k: u32, holder: Quadrant) -> Call {
    let special = origin.toward(holder, (1 << k) - 1);
    Call { origin, special, k, number: 1, depth: 1, order: Order::default() }
}

fn wrong_cells_under(grid: &Grid, call: Call) -> u32 {
    if call.k == 0 || call.depth > WEIGHED_DEPTH {
        return 0;
    }
    let in_quadrants = Quadrant::ALL.iter().map(|&quadrant| wrong_cells_under(grid, call.child(quadrant)));
    wrong_cells(grid, call.tile()) + in_quadrants.sum::<u32>()
}

/// How many cells of its 2×2 block must change to make this tile.
fn wrong_cells(grid: &Grid, tile: Tile) -> u32 {
    let centre = grid.block(tile.block);
    let mut fewest = 3;
    for &number in &centre {
        let is_wrong = |&at: &usize| (centre[at] == number) == (at == tile.shape as usize);
        let wrong = (0..4).filter(is_wrong).count() as u32;
        // A tile that is 0 counts only when it is whole, since two unwritten cells would look like most of it.
        if is_number(number) || wrong == 0 {
            fewest = fewest.min(wrong);
        }
    }
    fewest
}

/// All 24 orders, likeliest first. A later call has larger numbers, so each pair of quadrants votes.
pub(super) fn orders(grid: &Grid, board: Board, calls_special_first: bool) -> Vec<Guess<Order>> {
    let mut votes = Votes::default();
    votes.collect(grid, Tiling::new(board, Order::default()).root(), calls_special_first);
    let mut guesses = Vec::new();
    for order in Order::all() {
        guesses.push(Guess { value: order, doubt: votes.against(order) });
    }
    ranked(&guesses, |guess| guess.doubt.into())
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
        for &first in &Quadrant::ALL {
            for &second in &Quadrant::ALL {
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
        let (quadrants, mut against) = (order.quadrants(), self.against_all);
        for (place, &later) in quadrants.iter().enumerate() {
            for &earlier in &quadrants[..place] {
                against += self.earlier[later as usize][earlier as usize];
            }
        }
        against
    }
}

/// A number that was written while this quadrant was covered: the median of the 2×2 block at its outer corner.
fn number_in(grid: &Grid, call: Call, quadrant: Quadrant) -> Option<Label> {
    let block = call.origin.toward(quadrant, call.side() - 2);
    let callers_cell = call.tile().block.toward(quadrant, 1);
    let mut numbers = Vec::new();
    for &corner in &Quadrant::ALL {
        let cell = block.toward(corner, 1);
        if cell != callers_cell && cell != call.special && is_number(grid.at(cell)) {
            numbers.push(grid.at(cell));
        }
    }
    let count_up_to = |number| numbers.iter().filter(|&&other| other <= number).count();
    numbers.iter().copied().filter(|&number| 2 * count_up_to(number) >= numbers.len()).min()
}

/// Whether a label is a tile's number, and not what usually stands for no tile.
pub(super) fn is_number(label: Label) -> bool {
    label > 0 && label::is_natural(label)
}
