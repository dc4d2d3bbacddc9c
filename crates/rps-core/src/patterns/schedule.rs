//! The list of possible matches, made once for a field that is scored again and again.

use alloc::vec::Vec;

use super::{
    Ledger, Set, Tables,
    walk::{self, Fork, Pair, Visitor},
};
use crate::Rounds;

/// Every way that a match can go: 1 MB at 7 rounds, and 63 MB from 11 rounds on.
#[derive(Clone)]
pub(crate) struct Schedule {
    rounds: Rounds,
    by_set: Vec<Matches>,
}

#[derive(Clone, Default)]
struct Matches {
    looped: Vec<(Pair, u32)>,
    last_rounds: Vec<Fork>,
}

impl Schedule {
    pub fn new(rounds: Rounds) -> Self {
        let list = |set: Set| {
            let mut matches = Matches::default();
            if set.len() <= rounds.replies() {
                walk::list(set, rounds, &mut matches);
            }
            matches.looped.shrink_to_fit();
            matches
        };
        Self { rounds, by_set: (0..Set::COUNT).map(Set::from_index).map(list).collect() }
    }

    /// As [`totals`](super::totals) of points, for opponents given by their index as one.
    pub fn totals<'t>(
        &self,
        opponents: impl Iterator<Item = (usize, f64)>,
        tables: &'t mut Tables<f64>,
    ) -> &'t [f64] {
        tables.fill(opponents, self.rounds, &|set, fitting, credits| {
            self.by_set[set.index()].replay(&mut Ledger::new(set, f64::from, fitting, credits));
        })
    }
}

impl Matches {
    fn replay(&self, visitor: &mut impl Visitor) {
        for &(patterns, points) in &self.looped {
            visitor.looped(patterns, points);
        }
        for &fork in &self.last_rounds {
            visitor.last_round(fork);
        }
    }
}

impl Visitor for Matches {
    fn looped(&mut self, patterns: Pair, points: u32) {
        self.looped.push((patterns, points));
    }

    fn last_round(&mut self, fork: Fork) {
        self.last_rounds.push(fork);
    }
}
