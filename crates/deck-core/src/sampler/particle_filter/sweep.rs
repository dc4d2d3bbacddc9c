//! One pass of the filter, from the first place to the last.

use alloc::vec::Vec;

use rand::Rng;

use super::resample::Resampling;
use crate::sampler::{
    spaced::{Automaton, SpacedList},
    transfer_matrix::{Sweep, SweepError, Trellis},
};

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
pub(crate) fn sweep(
    list: &SpacedList,
    width: usize,
    tempering: Tempering,
    resampling: Resampling,
    rng: &mut dyn Rng,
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
