//! What to replay, and in which order, when the special square and the order of the quadrants are guesses.

use super::guess::{self, Guess};
use super::rank::ranked;
use crate::check::grid::Grid;
use crate::program::Structure;
use crate::tiling::Quadrant::{self, BottomLeft, BottomRight, TopLeft, TopRight};
use crate::tiling::{Board, Order};

/// An order is tried only if at most this many more votes are against it than against the best.
const ORDER_MARGIN: u32 = 3;

/// One quadrant that does not vote leaves four orders tied. With more, the vote says little.
const MAX_WINNERS: usize = 4;

/// The orders that people write: by rows, by columns, clockwise, anticlockwise, and as in mathematics.
const COMMON_ORDERS: [[Quadrant; 4]; 5] = [
    [TopLeft, TopRight, BottomLeft, BottomRight],
    [TopLeft, BottomLeft, TopRight, BottomRight],
    [TopLeft, TopRight, BottomRight, BottomLeft],
    [TopLeft, BottomLeft, BottomRight, TopRight],
    [TopRight, TopLeft, BottomLeft, BottomRight],
];

/// One round of replays: every common or every rare slip, in a few structures.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub board: Board,
    pub order: Order,
    pub structures: &'static [Structure],
    pub is_for_rare_slips: bool,
}

/// Likeliest first, given `boards` likeliest first. A trial's place is the product of the places of its parts.
pub(super) fn trials(grid: &Grid, boards: &[Board]) -> Vec<Trial> {
    let Some(&likeliest) = boards.first() else { return Vec::new() };
    let in_turn = guess::orders(grid, likeliest, false);
    let special_first = guess::orders(grid, likeliest, true);

    let mut placed = Vec::new();
    let mut add_family = |family_place: i64, structures, orders: &[Guess<Order>]| {
        for (order_place, &Guess { value: order, .. }) in (1..).zip(orders) {
            for (board_place, &board) in (1..).zip(boards) {
                let place = family_place * order_place * board_place;
                placed.push((place, Trial { board, order, structures, is_for_rare_slips: false }));
                placed.push((3 * place, Trial { board, order, structures, is_for_rare_slips: true }));
            }
        }
    };
    let orders = likely_orders(&in_turn);
    add_family(2, &Structure::USUAL, &orders);
    add_family(5, &Structure::VARIANTS, &orders);
    if special_first[0].doubt <= in_turn[0].doubt {
        let place = if special_first[0].doubt < in_turn[0].doubt { 1 } else { 5 };
        add_family(place, &[Structure::SPECIAL_FIRST], Guess::best(&special_first, ORDER_MARGIN));
    }
    ranked(&placed, |&(place, _)| place).iter().map(|&(_, trial)| trial).collect()
}

/// The winner of the vote, then the common orders, then the runners-up. A call that covers the wrong quadrant
/// misleads the vote, so every common order is tried unless the vote is clear.
fn likely_orders(votes: &[Guess<Order>]) -> Vec<Guess<Order>> {
    let (winners, close) = (Guess::best(votes, 0).len(), Guess::best(votes, ORDER_MARGIN).len());
    let (mut orders, mut runners_up) = (Vec::new(), Vec::new());
    for (place, &guess) in votes.iter().enumerate() {
        let is_clear_winner = place < winners && winners <= MAX_WINNERS;
        if is_clear_winner || close > 1 && COMMON_ORDERS.contains(&guess.value.quadrants()) {
            orders.push(guess);
        } else if place < close {
            runners_up.push(guess);
        }
    }
    orders.append(&mut runners_up);
    orders
}
