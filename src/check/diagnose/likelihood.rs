//! Which of the slips that print a board is likeliest. The weights are a judgement, not a count of real programs.

use std::cmp::Reverse;

use super::search::Match;
use crate::program::{Kind, Slip, Structure};

/// A slip with no more weight than this is tried only when the others have failed.
const RARE: u32 = 1;
/// There are a dozen habits and thousands of typos, so one habit outweighs the few typos that print its board.
const HABIT: u32 = 16;

pub(super) fn is_rare(slip: &Slip) -> bool {
    weight_of_kind(slip.kind) <= RARE
}

/// How readily one slip of this kind is made. A kind with many forms has less for each.
fn weight_of_kind(kind: Kind) -> u32 {
    match kind {
        Kind::CounterReadLate | Kind::CounterByValue | Kind::EarlyStop => 32,
        Kind::CounterNeverRaised | Kind::CounterRaisedPerCell => 16,
        Kind::StaleSpecial => 10,
        Kind::Comparison | Kind::MissingWrite | Kind::MissingCall | Kind::LateStop => 8,
        Kind::MissingOrigin => 6,
        Kind::Offset | Kind::Name => 4,
        Kind::Cell | Kind::WrongNumber => 2,
        Kind::UnrelatedName => RARE,
    }
}

fn weight(found: &Match) -> u32 {
    let of_structure = match found.structure {
        Structure::FourBranches { .. } => 3,
        Structure::FourCases { .. } | Structure::WriteFirst => 2,
    };
    let of_extent = if found.quadrant().is_none() { HABIT } else { 1 };
    weight_of_kind(found.slip.kind) * of_structure * of_extent
}

/// Sorts by weight, but leads with the quadrant whose slips weigh most together.
pub(super) fn sort(matches: &mut [Match]) {
    matches.sort_by_key(|found| (Reverse(weight(found)), found.slip.lines().count(), found.base));
    let support = |index: &usize| -> u32 {
        matches.iter().filter(|other| other.quadrant() == matches[*index].quadrant()).map(weight).sum()
    };
    if let Some(leader) = (0..matches.len()).min_by_key(|index| Reverse(support(index))) {
        matches[..=leader].rotate_right(1);
    }
}
