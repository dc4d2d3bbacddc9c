//! Estimating the number of sequences from several particle filters.
//!
//! A filter's estimate is unbiased, and as a product of many factors it is close to log-normal. The
//! interval is Cox's for the mean of such numbers (Land, 1972). It holds only if the filters meet
//! every kind of choice that carries much of the count:
//!
//! - Systematic resampling can make the same choice for every state of a symmetric list, so these
//!   filters resample by strata.
//! - Under a long gap in a tight list, a choice that is proposed once in *gap* times can carry much of
//!   the count. A filter that is narrower than the gap misses it, and then gives no interval.

use alloc::vec::Vec;

use libm::{log, sqrt};
use rand::Rng;

use super::{
    resample::Resampling,
    search::{LONG_SEARCH, cost, widest},
    sweep::{Tempering, sweep},
};
use crate::{count::OrderCount, sampler::spaced::SpacedList};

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

/// A list is tight if each row of a plain shuffle breaks this many gaps on average, or more.
const TIGHT: f64 = 0.2;

/// The logarithm of a number, and half the width of its 95% interval, which may be infinite.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub ln: f64,
    pub margin: f64,
}

/// Estimates the number of orders, unless the filters take too long or too many die out.
pub(crate) fn estimate(list: &SpacedList, rng: &mut dyn Rng) -> Option<OrderCount> {
    if cost(list) > MOST_STEPS_PER_FILTER {
        return None;
    }
    let width = widest(list, STEPS_PER_FILTER).clamp(1, MOST_WIDTH);
    let Estimate { ln, margin } = estimate_at_width(list, width, rng)?;
    let ln_interleavings = list.ln_interleavings();
    Some(OrderCount::Estimated([ln - margin, ln, ln + margin].map(|ln| ln + ln_interleavings)))
}

pub(crate) fn estimate_at_width(
    list: &SpacedList,
    width: usize,
    rng: &mut dyn Rng,
) -> Option<Estimate> {
    let estimate = cox_interval(list, width, Resampling::Stratified, rng)?;
    let is_too_narrow = width < list.longest_gap() && broken_gaps_per_row(list) >= TIGHT;
    Some(if is_too_narrow { Estimate { margin: f64::INFINITY, ..estimate } } else { estimate })
}

/// Roughly how many of the rows just before a row are too near it, in a plain shuffle of each block.
fn broken_gaps_per_row(list: &SpacedList) -> f64 {
    let mut broken = 0.0;
    for block in &list.blocks {
        for demand in &block.demands {
            let pairs = demand.rows as f64 * (demand.rows - 1) as f64;
            broken += pairs * demand.limit.gap() as f64 / block.places.len() as f64;
        }
    }
    broken / list.len() as f64
}

/// From [`SAMPLES`] filters that get through. One that dies out estimates 0.
pub(crate) fn cox_interval(
    list: &SpacedList,
    width: usize,
    resampling: Resampling,
    rng: &mut dyn Rng,
) -> Option<Estimate> {
    let mut logarithms = Vec::new();
    let mut deaths = 0;
    while logarithms.len() < SAMPLES {
        match sweep(list, width, Tempering::Off, resampling, rng) {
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

    let mean_error = (variance + 1.0 - survival) / samples;
    let variance_error = variance * variance / (2.0 * (samples - 1.0));
    Some(Estimate {
        ln: mean + variance / 2.0 + log(survival),
        margin: STUDENTS_T * sqrt(mean_error + variance_error) + ROUNDING,
    })
}
