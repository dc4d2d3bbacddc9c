//! The list of possible matches, made once for a field that is scored again and again.

use alloc::vec::Vec;

use super::{
    credit::Crediting,
    enumerate::{self, MatchVisitor, PatternPair, Prefix},
    round_set::RoundSet,
    tables::PatternTables,
};
use crate::Rounds;

/// Every way that a match can go: 1 MB at 7 rounds, and 63 MB from 11 rounds on.
#[derive(Clone)]
pub(crate) struct MatchList {
    rounds: Rounds,
    by_set: Vec<MatchesOfSet>,
}

#[derive(Clone, Default)]
struct MatchesOfSet {
    looped: Vec<(PatternPair, u32)>,
    last_rounds: Vec<Prefix>,
}

impl MatchList {
    pub fn new(rounds: Rounds) -> Self {
        let list = |set: RoundSet| {
            let mut matches = MatchesOfSet::default();
            if set.len() <= rounds.replies() {
                enumerate::matches(set, rounds, &mut matches);
            }
            matches.looped.shrink_to_fit();
            matches
        };
        Self { rounds, by_set: (0..RoundSet::COUNT).map(RoundSet::from_index).map(list).collect() }
    }

    /// As [`totals`](super::totals) of points, for opponents given by their index as one.
    pub fn totals<'t>(
        &self,
        opponents: impl Iterator<Item = (usize, f64)>,
        tables: &'t mut PatternTables<f64>,
    ) -> &'t [f64] {
        tables.fill(opponents, self.rounds, &|set, fitting, credits| {
            self.by_set[set.index()].replay(&mut Crediting::new(set, f64::from, fitting, credits));
        })
    }
}

impl MatchesOfSet {
    fn replay(&self, visitor: &mut impl MatchVisitor) {
        for &(patterns, points) in &self.looped {
            visitor.looped(patterns, points);
        }
        for &prefix in &self.last_rounds {
            visitor.last_round(prefix);
        }
    }
}

impl MatchVisitor for MatchesOfSet {
    fn looped(&mut self, patterns: PatternPair, points: u32) {
        self.looped.push((patterns, points));
    }

    fn last_round(&mut self, prefix: Prefix) {
        self.last_rounds.push(prefix);
    }
}
