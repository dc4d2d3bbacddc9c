//! Thinned sweeps: widening them until one gets through, and estimating the count from several.

use alloc::vec::Vec;

use libm::sqrt;
use rand::Rng;

use super::{
    layers::Layers,
    list::{ClassId, SpacedList},
    mend::mend,
    sweep::{self, MOST_CELLS, Stop, Trust},
};

/// The usual width of a sweep, and the least that it shrinks to where that is not [`QUICK`].
pub(super) const WIDTH: usize = 16;
pub(super) const NARROWEST: usize = 2;

/// Amounts of work, in steps of a few nanoseconds: for one sweep, and before giving up.
pub(super) const QUICK: u64 = 100_000_000;
pub(super) const PATIENT: u64 = 2_000_000_000;

/// What a state costs in itself, and for each value in its stage.
const STEPS_PER_STATE: usize = 50;
const STEPS_PER_QUOTA: usize = 3;

/// The most edges in one sweep, which take 24 bytes each.
pub(super) const MOST_EDGES: usize = 4_000_000;

/// An estimate rests on this many sweeps. Student's t for a 95% interval goes with it.
const SAMPLES: usize = 16;
const STUDENTS_T: f64 = 2.131;

/// Widens an interval by more than rounding can move a logarithm.
const ROUNDING: f64 = 1e-6;

/// The work of a sweep of width 1.
fn cost(list: &SpacedList) -> u64 {
    let mut steps = 1;
    for stage in &list.stages {
        let classes = stage.classes.len() * (1 + stage.slots.len());
        let state = STEPS_PER_STATE
            + classes
            + STEPS_PER_QUOTA * stage.quotas.len()
            + list.limits.len() / 4;
        steps += stage.places.len() as u64 * state as u64;
    }
    steps
}

/// The greatest width that `steps` of work and the memory allow.
pub(super) fn widest(list: &SpacedList, steps: u64) -> usize {
    let cells = 1 + 2 * list.limits.len() + list.classes.len();
    let memory = (MOST_EDGES / (list.len() + 1)).min(MOST_CELLS / cells);
    (steps / cost(list)).min(memory as u64) as usize
}

pub(super) fn first_width(list: &SpacedList) -> usize {
    widest(list, QUICK).clamp(NARROWEST, WIDTH)
}

/// What a search comes back with.
pub(super) struct Found {
    pub sequence: Vec<ClassId>,
    /// The logarithm of an estimate of how many there are.
    pub ln_sequences: f64,
    /// The layers, if nothing had to be dropped from them.
    pub whole: Option<Layers>,
}

/// Sweeps, doubling `width` after each dead end, until one gets through or `steps` are spent. Once
/// that is no longer quick, a dead end is mended if it can be.
pub(super) fn find<R: Rng + ?Sized>(
    list: &SpacedList,
    width: &mut usize,
    mut steps: u64,
    rng: &mut R,
) -> Result<Found, Stop> {
    let cost = cost(list);
    while let Some(left) = steps.checked_sub(cost * *width as u64) {
        steps = left;
        let layers = match sweep::thinned(list, *width, Trust::Half, rng) {
            Ok(layers) => {
                let sequence = layers.draw(rng);
                let ln_sequences = layers.ln_sequences;
                let whole = Some(layers).filter(|layers| layers.is_complete);
                return Ok(Found { sequence, ln_sequences, whole });
            }
            Err(Stop::Stuck(layers)) => layers,
            Err(stop) => return Err(stop),
        };
        if 2 * *width > widest(list, QUICK)
            && let Some(sequence) = mend(list, layers.draw(rng), QUICK, rng)
        {
            // At most, the missing rows could have followed in any order.
            let missing = 1..=list.len() - layers.starts.len();
            let ln_endings: f64 = missing.map(|factor| libm::log(factor as f64)).sum();
            let ln_sequences = layers.ln_sequences + ln_endings;
            return Ok(Found { sequence, ln_sequences, whole: None });
        }
        *width = widest(list, steps).clamp(*width, 2 * *width);
    }
    Err(Stop::TooLarge)
}

/// The logarithm of the number of sequences, between the ends of a 95% interval.
///
/// A sweep's estimate is unbiased, and as a product of many factors it is close to log-normal. So
/// this is Cox's interval for the mean of such numbers. A sweep that dies estimates 0.
pub(super) fn estimate<R: Rng + ?Sized>(list: &SpacedList, rng: &mut R) -> Option<[f64; 3]> {
    /// Wider sweeps than this add digits that nobody reads.
    const AMPLE: usize = 1_024;
    let width = widest(list, PATIENT / (2 * SAMPLES as u64)).clamp(1, AMPLE);
    if cost(list) > PATIENT / 4 {
        return None;
    }
    let mut logarithms = Vec::new();
    let mut deaths = 0;
    while logarithms.len() < SAMPLES {
        match sweep::thinned(list, width, Trust::Full, rng) {
            Ok(layers) => logarithms.push(layers.ln_sequences),
            Err(_) if deaths < SAMPLES => deaths += 1,
            Err(_) => return None,
        }
    }
    let samples = SAMPLES as f64;
    let mean = logarithms.iter().sum::<f64>() / samples;
    let squares: f64 = logarithms.iter().map(|ln| (ln - mean) * (ln - mean)).sum();
    let variance = squares / (samples - 1.0);
    let survival = samples / (SAMPLES + deaths) as f64;

    let middle = mean + variance / 2.0 + libm::log(survival);
    let of_the_mean = (variance + 1.0 - survival) / samples;
    let of_the_variance = variance * variance / (2.0 * (samples - 1.0));
    let spread = STUDENTS_T * sqrt(of_the_mean + of_the_variance) + ROUNDING;
    Some([middle - spread, middle, middle + spread])
}
