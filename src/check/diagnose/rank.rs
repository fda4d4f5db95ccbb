//! Puts the diagnosis's short lists in order.

use std::collections::BinaryHeap;

/// The items from the lowest rank up, and equals as they came. Only the ranks are sorted, so that all types of
/// item share one small sort: `sort_by_key` adds over 1 KB to the page for each.
pub(super) fn ranked<T: Clone>(items: &[T], rank: impl Fn(&T) -> i64) -> Vec<T> {
    let ranks = by_rank(items.len(), &|index| rank(&items[index]));
    ranks.iter().map(|&(_, index)| items[index].clone()).collect()
}

/// Each index below `count` after its rank, lowest first.
fn by_rank(count: usize, rank: &dyn Fn(usize) -> i64) -> Vec<(i64, usize)> {
    let mut ranks = BinaryHeap::new();
    (0..count).for_each(|index| ranks.push((rank(index), index)));
    ranks.into_sorted_vec()
}
