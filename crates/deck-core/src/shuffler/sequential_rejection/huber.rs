//! Huber's sequential rejection sampler, for up to 64 items (M. Huber, "Exact sampling from perfect
//! matchings of dense regular bipartite graphs", 2006).
//!
//! It uses the [bound](super::bound) with all weights 1. Every r is then a small whole number, so
//! odds come from a table and sets of items are single words. The bound's inequality is an equality
//! here: a step survives with probability S·exp(1−S) and picks by the odds, and along any order
//! these multiply to exactly 1/U.

use alloc::{boxed::Box, vec::Vec};
use core::array;

use rand::Rng;

use super::bound::PermanentBound;
use crate::{
    draw,
    shuffler::graph::bit_set::{BitSet, WORD, ones},
};

const MOST_ITEMS: usize = WORD;

const BYTE_VALUES: usize = 1 << u8::BITS;

/// What is charged against the budget.
const STEPS_PER_PLACE: u64 = 8;
const CANDIDATES_PER_STEP: u64 = 2;

/// Survival only ever gets less likely, so the costly test of it can wait this many steps.
const TEST_EVERY: usize = 4;

#[derive(Clone)]
pub(crate) struct Huber {
    /// For each item, those that it may touch: as bits, and as a byte each to subtract at once.
    touches: Vec<(u64, [u8; MOST_ITEMS])>,
    /// How many others each item may touch: its r, less the dummy vertex that an order starts from.
    choices: [u8; MOST_ITEMS],
    /// 1/h(r), for any byte so that no index needs checking.
    odds: Box<[f64; BYTE_VALUES]>,
    pub ln_upper_bound: f64,
}

impl Huber {
    pub fn new(graph: &[BitSet]) -> Option<Self> {
        if graph.len() > MOST_ITEMS {
            return None;
        }
        let bound = PermanentBound::up_to(BYTE_VALUES - 1);
        let choices = array::from_fn(|item| graph.get(item).map_or(0, |row| row.len() as u8));
        Some(Self {
            touches: graph
                .iter()
                .map(BitSet::first_word)
                .map(|bits| (bits, array::from_fn(|item| (bits >> item) as u8 & 1)))
                .collect(),
            choices,
            odds: Box::new(array::from_fn(|r| 1.0 / bound.h(r as f64))),
            ln_upper_bound: choices[..graph.len()]
                .iter()
                .map(|&r| bound.ln_factor(f64::from(r + 1)))
                .sum(),
        })
    }

    /// One try, which adds its work to `steps`.
    pub fn attempt(&self, steps: &mut u64, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        let len = self.touches.len();
        let mut choices = self.choices;
        let mut order = [0; MOST_ITEMS];
        let mut unplaced = u64::MAX >> (MOST_ITEMS - len);
        let mut allowed = unplaced;
        // The try goes on while this is below ∏ S·exp(1−S), which is product·exp(exponent).
        let uniform = draw::unit(rng);
        let mut product = 1.0;
        let mut exponent = 0.0;
        let mut candidates = [0; MOST_ITEMS];
        let mut running_odds = [0.0; MOST_ITEMS];
        for (place, slot) in order[..len].iter_mut().enumerate() {
            let mut count = 0;
            let mut sum = 0.0;
            for item in ones(allowed) {
                sum += self.odds[usize::from(choices[item])];
                // The remainder changes nothing, but spares a check of the index.
                candidates[count % MOST_ITEMS] = item as u8;
                running_odds[count % MOST_ITEMS] = sum;
                count += 1;
            }
            *steps += STEPS_PER_PLACE + count as u64 / CANDIDATES_PER_STEP;
            product *= sum;
            exponent += 1.0 - sum;
            let is_due = (len - 1 - place).is_multiple_of(TEST_EVERY);
            if count == 0 || is_due && uniform >= product * libm::exp(exponent) {
                return None;
            }
            let drawn = draw::unit(rng) * sum;
            *slot = candidates[running_odds[..count - 1].partition_point(|&odds| odds <= drawn)];
            let (bits, bytes) = &self.touches[usize::from(*slot)];
            unplaced ^= 1 << *slot;
            allowed = unplaced & bits;
            choices = array::from_fn(|item| choices[item] - bytes[item]);
        }
        Some(order[..len].iter().map(|&item| item.into()).collect())
    }
}
