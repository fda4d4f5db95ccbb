//! What to replay, and in which order, when the special square and the order of the quadrants are guesses.

use super::guess::{self, Guess};
use super::rank::ranked;
use crate::check::grid::Grid;
use crate::program::Structure;
use crate::tiling::{Board, Order};

/// An order is tried only if at most this many more votes are against it than against the best.
const ORDER_MARGIN: u32 = 3;

/// One quadrant that does not vote leaves four orders tied. With more, the vote says little.
const MAX_WINNERS: usize = 4;

/// The orders that people write: by rows, by columns, clockwise, anticlockwise, and as in mathematics.
const COMMON_ORDERS: [&str; 5] = ["tl,tr,bl,br", "tl,bl,tr,br", "tl,tr,br,bl", "tl,bl,br,tr", "tr,tl,bl,br"];

/// One round of replays: every common or every rare slip, in a few structures.
pub(super) struct Trial {
    pub board: Board,
    pub order: Order,
    pub structures: Vec<Structure>,
    pub is_for_rare_slips: bool,
}

/// Likeliest first, given `boards` likeliest first. A trial's place is the product of the places of its parts.
pub(super) fn trials(grid: &Grid, boards: &[Board]) -> Vec<Trial> {
    let Some(&likeliest) = boards.first() else { return Vec::new() };
    let in_turn = guess::orders(grid, likeliest, false);
    let special_first = guess::orders(grid, likeliest, true);

    let orders = likely_orders(&in_turn);

    let (leading, others) =
        Structure::VARIANTS.into_iter().partition(|variant| variant.calls_special_first());
    let mut families: Vec<(i64, Vec<Structure>, Vec<Order>)> =
        vec![(2, Structure::USUAL.into(), orders.clone()), (5, others, orders)];
    if special_first[0].doubt <= in_turn[0].doubt {
        let place = if special_first[0].doubt < in_turn[0].doubt { 1 } else { 5 };
        families.push((place, leading, Guess::best(&special_first, ORDER_MARGIN).collect()));
    }

    let mut placed = Vec::new();
    for (family_place, structures, orders) in families {
        for (order_place, &order) in (1..).zip(&orders) {
            for (board_place, &board) in (1..).zip(boards) {
                for (slips_place, is_for_rare_slips) in [(1, false), (3, true)] {
                    let trial = Trial { board, order, structures: structures.clone(), is_for_rare_slips };
                    placed.push((family_place * order_place * board_place * slips_place, trial));
                }
            }
        }
    }
    ranked(placed, |&(place, _)| place).into_iter().map(|(_, trial)| trial).collect()
}

/// The winner of the vote, then the common orders, then the runners-up. A call that covers the wrong quadrant
/// misleads the vote, so every common order is tried unless the vote is clear.
fn likely_orders(votes: &[Guess<Order>]) -> Vec<Order> {
    let close: Vec<Order> = Guess::best(votes, ORDER_MARGIN).collect();
    if close.len() == 1 {
        return close;
    }
    let common: Vec<Order> = COMMON_ORDERS.iter().filter_map(|order| order.parse().ok()).collect();
    let winners: Vec<Order> = Guess::best(votes, 0).collect();
    let is_clear_winner = |order: &Order| winners.len() <= MAX_WINNERS && winners.contains(order);
    let mut orders: Vec<Order> = votes.iter().map(|guess| guess.value).collect();
    orders.retain(|order| common.contains(order) || close.contains(order));
    ranked(orders, |order| (!is_clear_winner(order) && !common.contains(order)).into())
}
