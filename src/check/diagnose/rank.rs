//! Puts the diagnosis's short lists in order.

use std::collections::BinaryHeap;

/// The items from the lowest rank up, and equals as they came. Only the ranks are sorted, so that all types of
/// item share one small sort: `sort_by_key` adds over 1 KB to the page for each.
pub(super) fn ranked<T>(items: impl IntoIterator<Item = T>, rank: impl Fn(&T) -> i64) -> Vec<T> {
    let mut ranks = BinaryHeap::new();
    let mut unplaced = Vec::new();
    for item in items {
        ranks.push((rank(&item), unplaced.len()));
        unplaced.push(Some(item));
    }
    ranks.into_sorted_vec().into_iter().filter_map(|(_, index)| unplaced[index].take()).collect()
}
