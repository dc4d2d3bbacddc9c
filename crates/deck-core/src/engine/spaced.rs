//! Orders under limits on runs and gaps, in stages. The [engine's page](super) has the outline.

mod automaton;
mod checker;
mod compositions;
mod estimate;
mod forced;
mod list;
mod lookahead;
mod method;
mod metropolis;
mod no_order;
mod plain;
mod repair;
mod resample;
mod search;
mod sweep;
mod tilt;
mod trellis;

use alloc::vec::Vec;

use num_bigint::BigUint;
use rand::Rng;

use self::{
    compositions::Compositions, estimate::Estimate, method::SpacedMethod, sweep::SweepError,
};
pub(crate) use self::{list::SpacedList, no_order::NoOrder};
use super::{neighbours::NeighbourSampler, order_count::OrderCount, pilot};
use crate::Fairness;

/// With fewer than e^this successes to expect in its whole budget, a [`NeighbourSampler`] is slow,
/// or hopeless.
const LN_SLOW: f64 = 3.0;
const LN_HOPELESS: f64 = -18.0;

/// The work in each of the two pilot runs that predict those successes.
const PILOT_STEPS: u64 = search::LONG_SEARCH / 2;

/// Draws the orders of a [`SpacedList`].
#[derive(Clone)]
pub(crate) struct SpacedSampler(SpacedMethod);

impl SpacedSampler {
    /// Takes the best method that is at least as fair as `least`.
    pub fn new(list: &SpacedList, least: Fairness) -> Result<Self, NoOrder> {
        SpacedMethod::choose(list, least).map(Self)
    }

    pub fn draw<R: Rng + ?Sized>(&self, list: &SpacedList, rng: &mut R) -> Option<Vec<usize>> {
        let sequence = self.0.draw(list, rng)?;
        Some(list.deal(&sequence, rng))
    }

    /// The method's name on the [engine's page](super).
    pub const fn method_name(&self) -> &'static str {
        match self.0 {
            SpacedMethod::Compositions(_) => "compositions",
            SpacedMethod::PlainRejection(_) => "rejection",
            SpacedMethod::TransferMatrix(_) => "transfer matrix",
            SpacedMethod::ParticleFilter { .. } => "particle filter",
        }
    }

    pub fn fairness(&self) -> Fairness {
        match self.0 {
            SpacedMethod::ParticleFilter { .. } => Fairness::Stirred,
            _ => Fairness::Exact,
        }
    }
}

impl SpacedList {
    /// Whether a short search finds an order.
    pub fn short_search_finds_order(&self) -> bool {
        let mut width = search::first_width(self);
        search::find(self, &mut width, search::SHORT_SEARCH, &mut pilot::rng()).is_ok()
    }

    /// Whether `sampler`, which was made for this list, would take long or give up. For a caller
    /// who `is_patient`, it must be all but sure to give up.
    ///
    /// A try's chance of success is the number of orders ÷ the sampler's upper bound, and a
    /// particle filter estimates that number. It errs on the low side more often than not, so to be
    /// sure the higher of two counts, and their difference is added in case both are low.
    pub fn is_too_tight_for(&self, sampler: &NeighbourSampler, is_patient: bool) -> bool {
        let Some(ln_needed) = sampler.ln_orders_needed() else { return false };
        let mut rng = pilot::rng();
        let mut width = search::first_width(self);
        let mut ln_successes = || {
            let found = search::find(self, &mut width, PILOT_STEPS, &mut rng)?;
            Ok(found.ln_sequences + self.ln_deals() - ln_needed)
        };
        match ln_successes() {
            Ok(one) if !is_patient => one < LN_SLOW,
            Ok(one) if one >= LN_HOPELESS => false,
            Ok(one) => {
                ln_successes().is_ok_and(|other| one.max(other) + (one - other).abs() < LN_HOPELESS)
            }
            Err(error) => matches!(error, SweepError::Exhausted),
        }
    }

    /// The number of orders, if it can be had exactly.
    pub fn count(&self) -> Result<Option<OrderCount>, NoOrder> {
        let sequences = match Compositions::new(self) {
            Some(compositions) => Some(compositions.count()),
            None => method::full_trellis(self, true)?.map(|trellis| trellis.count()),
        };
        Ok(sequences
            .map(|sequences| OrderCount::Exact(sequences * self.deals().product::<BigUint>())))
    }

    pub fn estimate<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<OrderCount> {
        let Estimate { ln, margin } = estimate::estimate(self, rng)?;
        let ln_deals = self.ln_deals();
        Some(OrderCount::Estimated([ln - margin, ln, ln + margin].map(|ln| ln + ln_deals)))
    }

    /// The factors of the number of ways to deal rows into a sequence of classes.
    fn deals(&self) -> impl Iterator<Item = usize> {
        self.classes.iter().flat_map(|class| 1..=class.rows.len())
    }

    fn ln_deals(&self) -> f64 {
        self.deals().map(|factor| libm::log(factor as f64)).sum()
    }
}

#[cfg(test)]
mod tests;
