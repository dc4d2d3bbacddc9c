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
pub(super) mod search;
pub(super) mod stirring;

use alloc::vec::Vec;

use rand::Rng;

pub(super) use self::{estimate::estimate, search::MOST_EDGES};
use self::{
    resample::Resampling,
    search::{LONG_SEARCH, SHORT_SEARCH, Solution},
    stirring::{AcceptanceRate, StirringChain},
};
use super::{
    pilot,
    spaced::{Automaton, ClassId, SpacedList},
    transfer_matrix::{Sweep, SweepError, Trellis},
};

/// The less that stirring can do for fairness, the more a filter must do by its width.
const WIDTH_AT_HIGH_RATE: usize = 4;
const WIDTH_AT_INSUFFICIENT_RATE: usize = 512;

/// A draw may search for longer than its pilot run, so that bad luck seldom ends it.
const DRAW_STEPS: u64 = 2 * LONG_SEARCH;

/// The work in each rough count.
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

    pub fn draw<R: Rng + ?Sized>(mut self, list: &SpacedList, rng: &mut R) -> Option<Vec<ClassId>> {
        let mut sequence = search::find(list, &mut self.width, DRAW_STEPS, rng).ok()?.sequence;
        self.chain.run(list, &mut sequence, rng);
        Some(sequence)
    }
}

/// Whether a short search finds an order.
pub(super) fn soon_finds_an_order(list: &SpacedList) -> bool {
    search::find(list, &mut search::first_width(list), SHORT_SEARCH, &mut pilot::rng()).is_ok()
}

/// Gives one quick estimate after another of the logarithm of the number of orders.
pub(super) fn rough_counts(
    list: &SpacedList,
    mut rng: impl Rng,
) -> impl FnMut() -> Result<f64, SweepError> {
    let mut width = search::first_width(list);
    move || {
        let found = search::find(list, &mut width, ROUGH_COUNT_STEPS, &mut rng)?;
        Ok(found.ln_sequences + list.ln_interleavings())
    }
}

/// How a state's priority takes in the sum of its proposal, which predicts its completions.
#[derive(Clone, Copy)]
pub(crate) enum Tempering {
    /// By its square root. Predictions are poor where rules are tight, and narrow filters then die
    /// out less often.
    SquareRoot,
    /// In full. Priorities then keep step with the weights, as an estimate of the count needs.
    Off,
}

/// Keeps `width` edges in each layer, favouring those that look likely.
pub(crate) fn sweep<R: Rng + ?Sized>(
    list: &SpacedList,
    width: usize,
    tempering: Tempering,
    resampling: Resampling,
    rng: &mut R,
) -> Result<Trellis, SweepError> {
    let mut sweep = Sweep::new(Automaton::with_tilts(list));
    let mut priorities = Vec::new();
    let mut survivors = Vec::new();
    while let Some(block) = sweep.automaton.block() {
        let classes = block.classes.len();
        priorities.resize(sweep.now.nodes.len() * classes, 0.0);
        for (from, shares) in priorities.chunks_exact_mut(classes).enumerate() {
            sweep.automaton.propose(sweep.now.state(from), shares);
            let total: f64 = shares.iter().sum();
            let scale = match tempering {
                Tempering::SquareRoot if total > 0.0 => {
                    sweep.now.nodes[from].priority / libm::sqrt(total)
                }
                _ => sweep.now.nodes[from].priority,
            };
            shares.iter_mut().for_each(|share| *share *= scale);
        }
        if resampling.resample(&priorities, width, &mut survivors, rng) {
            sweep.trellis.is_complete = false;
        }
        for edge in &survivors {
            let from = edge.index / classes;
            let class = edge.index % classes;
            sweep.follow(from, class, edge.chance, priorities[edge.index]);
        }
        sweep.advance()?;
    }
    Ok(sweep.trellis)
}
