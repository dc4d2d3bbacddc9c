//! A particle filter: the [transfer matrix's](super::transfer_matrix) sweep, with only a few states
//! kept in each layer. Its slight bias is then worn away by [`stirring`].
//!
//! The filter is Fearnhead and Clifford's for discrete states. It extends each state by every class,
//! [resamples](resample) those edges down to its *width*, and merges equal states. An edge's
//! *weight* estimates how many prefixes it stands for. Its *priority*, by which it is resampled, also
//! looks ahead, as in the auxiliary particle filter (Pitt and Shephard, 1999).

pub(super) mod estimate;
pub(super) mod repair;
pub(super) mod resample;
mod screen;
pub(super) mod search;
pub(super) mod stirring;
pub(super) mod sweep;

use alloc::vec::Vec;

use rand::Rng;

pub(super) use self::{estimate::estimate, search::MOST_EDGES};
use self::{
    search::{LONG_SEARCH, SHORT_SEARCH, Solution},
    stirring::{AcceptanceRate, StirringChain},
};
use super::{
    spaced::{ClassId, SpacedList},
    transfer_matrix::SweepError,
};
use crate::pilot;

/// The less that stirring can do for fairness, the more a filter must do by its width.
const WIDTH_AT_HIGH_RATE: usize = 4;
const WIDTH_AT_INSUFFICIENT_RATE: usize = 512;

/// A draw may search for longer than its pilot run, so that bad luck seldom ends it.
const DRAW_STEPS: u64 = 2 * LONG_SEARCH;

/// The work in a rough count.
const ROUGH_COUNT_STEPS: u64 = LONG_SEARCH / 2;

#[derive(Clone, Copy)]
pub(crate) struct ParticleFilter {
    pub(super) width: usize,
    pub(super) chain: StirringChain,
}

impl ParticleFilter {
    /// The least width at which a pilot run gets through, and what it found.
    pub fn narrowest(list: &SpacedList) -> Result<(usize, Solution), SweepError> {
        let mut width = search::LEAST_WIDTH;
        search::find(list, &mut width, LONG_SEARCH, &mut pilot::rng()).map(|found| (width, found))
    }

    /// Tunes the chain's length and the filter's width, by a pilot run from a valid `sequence`.
    pub fn tuned(list: &SpacedList, least_width: usize, sequence: Vec<ClassId>) -> Self {
        let chain = StirringChain::from_pilot_run(list, sequence);
        let wanted = match chain.acceptance_rate {
            AcceptanceRate::High => WIDTH_AT_HIGH_RATE,
            AcceptanceRate::Low => search::USUAL_WIDTH,
            AcceptanceRate::Insufficient => WIDTH_AT_INSUFFICIENT_RATE,
        };
        Self { width: search::widest(list, SHORT_SEARCH).min(wanted).max(least_width), chain }
    }

    pub fn draw(mut self, list: &SpacedList, rng: &mut dyn Rng) -> Option<Vec<ClassId>> {
        let mut sequence = search::find(list, &mut self.width, DRAW_STEPS, rng).ok()?.sequence;
        self.chain.run(list, &mut sequence, rng);
        Some(sequence)
    }
}

/// Whether a short search finds an order.
pub(super) fn soon_finds_an_order(list: &SpacedList) -> bool {
    search::find(list, &mut search::first_width(list), SHORT_SEARCH, &mut pilot::rng()).is_ok()
}

/// A quick estimate of the logarithm of the number of orders.
pub(super) fn rough_ln_count(list: &SpacedList) -> Result<f64, SweepError> {
    let mut width = search::first_width(list);
    let found = search::find(list, &mut width, ROUGH_COUNT_STEPS, &mut pilot::rng())?;
    Ok(found.ln_sequences + list.ln_interleavings())
}
