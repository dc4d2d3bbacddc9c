//! Entrants with one strategy start alike and fare alike, so they are followed as one **kind**. A
//! generation of ten million entrants then costs no more than one of the 59,049 strategies.

use alloc::{vec, vec::Vec};

use crate::Strategy;

/// The kinds of a field, in order of first entry.
#[derive(Clone, Default)]
pub(super) struct Kinds {
    /// For each entrant, the place of its kind.
    pub of_entrant: Vec<u32>,
    pub strategies: Vec<Strategy>,
    pub first_entrants: Vec<u32>,
    /// How many entrants each kind has.
    pub sizes: Vec<f64>,
}

impl Kinds {
    /// A kind for each different strategy.
    pub fn by_strategy(entrants: impl Iterator<Item = Strategy>) -> Self {
        let mut kinds = Self::default();
        let mut known = vec![None; Strategy::COUNT];
        for strategy in entrants {
            let kind = *known[strategy.index()].get_or_insert_with(|| kinds.open(strategy));
            kinds.enter(kind);
        }
        kinds
    }

    /// A kind for each entrant, for when those with one strategy may start with different shares.
    pub fn by_entrant(entrants: impl Iterator<Item = Strategy>) -> Self {
        let mut kinds = Self::default();
        for strategy in entrants {
            let kind = kinds.open(strategy);
            kinds.enter(kind);
        }
        kinds
    }

    /// Adds a kind for the next entrant, and returns its place.
    fn open(&mut self, strategy: Strategy) -> u32 {
        self.strategies.push(strategy);
        self.first_entrants.push(self.of_entrant.len() as u32);
        self.sizes.push(0.0);
        self.sizes.len() as u32 - 1
    }

    fn enter(&mut self, kind: u32) {
        self.of_entrant.push(kind);
        self.sizes[kind as usize] += 1.0;
    }
}
