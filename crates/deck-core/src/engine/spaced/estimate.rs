//! Estimating the number of sequences from several particle filters.

use alloc::vec::Vec;

use libm::sqrt;
use rand::Rng;

use super::{
    list::SpacedList,
    resample::Resampling,
    search::{LONG_SEARCH, cost, widest},
    sweep::{self, Tempering},
};

/// An estimate rests on this many filters. Student's t for a 95% interval goes with it.
const SAMPLES: usize = 16;
const STUDENTS_T: f64 = 2.131;

/// The work for each filter, which sets its width, and the most that one of width 1 may take.
const STEPS_PER_FILTER: u64 = LONG_SEARCH / 32;
const MOST_STEPS_PER_FILTER: u64 = LONG_SEARCH / 4;

/// Wider filters than this add digits that nobody reads.
const MOST_WIDTH: usize = 1_024;

/// Widens an interval by more than rounding can move a logarithm.
const ROUNDING: f64 = 1e-6;

/// The logarithm of the number of sequences, between the ends of a 95% interval.
///
/// A sweep's estimate is unbiased, and as a product of many factors it is close to log-normal. So
/// this is Cox's interval for the mean of such numbers. A sweep that dies estimates 0.
pub(super) fn estimate<R: Rng + ?Sized>(list: &SpacedList, rng: &mut R) -> Option<[f64; 3]> {
    let width = widest(list, STEPS_PER_FILTER).clamp(1, MOST_WIDTH);
    if cost(list) > MOST_STEPS_PER_FILTER {
        return None;
    }
    let mut logarithms = Vec::new();
    let mut deaths = 0;
    while logarithms.len() < SAMPLES {
        match sweep::particle_filter(list, width, Tempering::Off, Resampling::Systematic, rng) {
            Ok(trellis) => logarithms.push(trellis.ln_sequences),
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
