//! The graph of which items may touch, as an adjacency matrix.

use alloc::{vec, vec::Vec};

use super::bit_set::BitSet;

/// `may_touch(a, b)` is asked once for each pair, with `a < b`.
pub(super) fn graph(len: usize, may_touch: impl Fn(usize, usize) -> bool) -> Vec<BitSet> {
    let mut rows = vec![BitSet::full(len); len];
    for a in 0..len {
        rows[a].remove(a);
        for b in (a + 1..len).filter(|&b| !may_touch(a, b)) {
            rows[a].remove(b);
            rows[b].remove(a);
        }
    }
    rows
}

/// Items may touch unless they are together in one of `groups`.
pub(super) fn graph_apart(len: usize, groups: impl Iterator<Item = Vec<usize>>) -> Vec<BitSet> {
    let mut rows = vec![BitSet::full(len); len];
    for (item, row) in rows.iter_mut().enumerate() {
        row.remove(item);
    }
    for group in groups.filter(|group| group.len() > 1) {
        let mut others = BitSet::full(len);
        group.iter().for_each(|&item| others.remove(item));
        group.iter().for_each(|&item| rows[item].intersect_with(&others));
    }
    rows
}
