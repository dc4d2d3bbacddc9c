//! The graph of which items may touch, as an adjacency matrix.

pub(super) mod bit_set;
mod classes;
mod obstacle;

use alloc::{vec, vec::Vec};
use core::ops::Deref;

pub(crate) use self::{bit_set::BitSet, classes::Classes, obstacle::Obstacle};

/// It reads as a slice, with each item's neighbours.
#[derive(Debug)]
pub(crate) struct Graph(Vec<BitSet>);

impl Graph {
    fn complete(len: usize) -> Vec<BitSet> {
        let mut rows = vec![BitSet::full(len); len];
        rows.iter_mut().enumerate().for_each(|(item, row)| row.remove(item));
        rows
    }

    /// `may_touch(a, b)` is asked once for each pair, with `a < b`.
    pub fn new(len: usize, may_touch: impl Fn(usize, usize) -> bool) -> Self {
        let mut rows = Self::complete(len);
        for a in 0..len {
            for b in (a + 1..len).filter(|&b| !may_touch(a, b)) {
                rows[a].remove(b);
                rows[b].remove(a);
            }
        }
        Self(rows)
    }

    /// Two items may touch unless they are both in one of the `clashes`.
    pub fn without(len: usize, clashes: impl Iterator<Item = Vec<usize>>) -> Self {
        let mut rows = Self::complete(len);
        for clash in clashes.filter(|clash| clash.len() > 1) {
            let mut others = BitSet::full(len);
            clash.iter().for_each(|&item| others.remove(item));
            clash.iter().for_each(|&item| rows[item].intersect_with(&others));
        }
        Self(rows)
    }
}

impl Deref for Graph {
    type Target = [BitSet];

    fn deref(&self) -> &[BitSet] {
        &self.0
    }
}
