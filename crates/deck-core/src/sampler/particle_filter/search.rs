//! Finding one valid sequence, by restarting the particle filter at twice the width until it gets
//! through.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    repair::repair,
    resample::Resampling,
    sweep::{Tempering, sweep},
};
use crate::sampler::{
    spaced::{ClassId, SpacedList},
    transfer_matrix::{MOST_CELLS, SweepError, Trellis},
};

/// The usual width of a filter, and the least that it shrinks to on a long list.
pub(crate) const USUAL_WIDTH: usize = 16;
pub(crate) const LEAST_WIDTH: usize = 2;

/// A filter that dies out is followed by one this many times as wide.
const WIDENING: usize = 2;

/// Amounts of work, in steps of a few nanoseconds: for one sweep, and before giving up.
pub(crate) const SHORT_SEARCH: u64 = 100_000_000;
pub(crate) const LONG_SEARCH: u64 = 2_000_000_000;

/// What a state costs in itself, for each value in its block, and for the timers that it copies.
const STEPS_PER_STATE: usize = 50;
const STEPS_PER_DEMAND: usize = 3;
const TIMERS_PER_STEP: usize = 4;

/// A state holds at most this many numbers for each value: its timer, and the rows left with it.
const CELLS_PER_VALUE: usize = 2;

/// The most edges in one sweep, which take 24 bytes each.
pub(crate) const MOST_EDGES: usize = 4_000_000;

/// The work of a sweep of width 1.
pub(crate) fn cost(list: &SpacedList) -> u64 {
    let mut steps = 1;
    for block in &list.blocks {
        let classes = block.classes.len() * (1 + block.slots.len());
        let state = STEPS_PER_STATE
            + classes
            + STEPS_PER_DEMAND * block.demands.len()
            + list.limits.len() / TIMERS_PER_STEP;
        steps += block.places.len() as u64 * state as u64;
    }
    steps
}

/// The greatest width that `steps` of work and the memory allow.
pub(crate) fn widest(list: &SpacedList, steps: u64) -> usize {
    let cells = 1 + CELLS_PER_VALUE * list.limits.len() + list.classes.len();
    let memory = (MOST_EDGES / (list.len() + 1)).min(MOST_CELLS / cells);
    (steps / cost(list)).min(memory as u64) as usize
}

pub(crate) fn first_width(list: &SpacedList) -> usize {
    widest(list, SHORT_SEARCH).clamp(LEAST_WIDTH, USUAL_WIDTH)
}

/// What a search comes back with.
pub(crate) struct Solution {
    pub sequence: Vec<ClassId>,
    /// The logarithm of an estimate of how many there are.
    pub ln_sequences: f64,
    /// The trellis, if nothing had to be dropped from it.
    pub full_trellis: Option<Trellis>,
}

/// Sweeps, raising `width` after each dead end, until one gets through or `steps` are spent. Once
/// that is no longer a short search, a dead end is repaired if it can be.
pub(crate) fn find(
    list: &SpacedList,
    width: &mut usize,
    mut steps: u64,
    rng: &mut dyn Rng,
) -> Result<Solution, SweepError> {
    let cost = cost(list);
    while let Some(left) = steps.checked_sub(cost * *width as u64) {
        steps = left;
        let outcome = sweep(list, *width, Tempering::SquareRoot, Resampling::Systematic, rng);
        let trellis = match outcome {
            Ok(trellis) => {
                let sequence = trellis.draw(rng);
                let ln_sequences = trellis.ln_sequences;
                let full_trellis = Some(trellis).filter(|trellis| trellis.is_complete);
                return Ok(Solution { sequence, ln_sequences, full_trellis });
            }
            Err(SweepError::Extinct(trellis)) => trellis,
            Err(stop) => return Err(stop),
        };
        if WIDENING * *width > widest(list, SHORT_SEARCH)
            && let Some(sequence) = repair(list, trellis.draw(rng), SHORT_SEARCH, rng)
        {
            // At most, the missing rows could have followed in any order.
            let missing = 1..=list.len() - trellis.starts.len();
            let ln_endings: f64 = missing.map(|factor| libm::log(factor as f64)).sum();
            let ln_sequences = trellis.ln_sequences + ln_endings;
            return Ok(Solution { sequence, ln_sequences, full_trellis: None });
        }
        *width = widest(list, steps).clamp(*width, WIDENING * *width);
    }
    Err(SweepError::TooLarge)
}
