//! Orders under limits on runs and gaps, in stages. The [engine's page](super) has the outline.

mod forced;
mod judge;
mod layers;
mod list;
mod mend;
mod method;
mod outlook;
mod plain;
mod runs;
mod search;
mod state;
mod stir;
mod sweep;
mod thin;
mod tilt;

use alloc::vec::Vec;

use num_bigint::BigUint;
use rand::Rng;

pub(crate) use self::list::SpacedList;
use self::{method::Method, runs::Runs, sweep::Stop};
use super::{NeighbourSampler, Obstacle, OrderCount};
use crate::{Fairness, seeded};

/// With fewer than e^this successes to expect in its whole budget, the neighbours' engine is slow,
/// or hopeless.
const LN_SLOW: f64 = 3.0;
const LN_HOPELESS: f64 = -18.0;

/// Why there is no order.
#[derive(Debug)]
pub(crate) enum NoOrder {
    Impossible(Obstacle),
    GaveUp,
}

impl From<Stop> for NoOrder {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Exhausted => Self::Impossible(Obstacle::Exhausted),
            Stop::TooLarge | Stop::Stuck(_) => Self::GaveUp,
        }
    }
}

/// A way to draw the orders of a list.
#[derive(Clone)]
pub(crate) struct SpacedSampler(Method);

impl SpacedSampler {
    /// The best that is at least as fair as `least`.
    pub fn new(list: &SpacedList, least: Fairness) -> Result<Self, NoOrder> {
        Method::choose(list, least).map(Self)
    }

    pub fn draw<R: Rng + ?Sized>(&self, list: &SpacedList, rng: &mut R) -> Option<Vec<usize>> {
        let sequence = self.0.draw(list, rng)?;
        Some(list.deal(&sequence, rng))
    }

    /// The method's name on the [engine's page](super).
    pub const fn method_name(&self) -> &'static str {
        match self.0 {
            Method::Runs(_) => "compositions",
            Method::Plain(_) => "rejection",
            Method::Layers(_) => "transfer matrix",
            Method::Stirred { .. } => "particle filter",
        }
    }

    pub fn fairness(&self) -> Fairness {
        self.0.fairness()
    }
}

impl SpacedList {
    /// Whether a short search finds an order.
    pub fn short_search_finds_order(&self) -> bool {
        let mut width = search::first_width(self);
        search::find(self, &mut width, search::QUICK, &mut seeded(0)).is_ok()
    }

    /// Whether `engine`, which was made for this list, would take long or give up. With `patience`
    /// it must be all but sure to give up.
    ///
    /// A try succeeds as often as the number of orders goes into the engine's ceiling, and a thinned
    /// sweep estimates that number. It errs on the low side more often than not, so to be sure the
    /// higher of two counts, and their difference is added in case both are low.
    pub fn is_too_tight_for(&self, engine: &NeighbourSampler, patience: bool) -> bool {
        let Some(ln_needed) = engine.ln_orders_needed() else { return false };
        let mut rng = seeded(0);
        let mut width = search::first_width(self);
        let mut ln_successes = || {
            let found = search::find(self, &mut width, search::PATIENT / 2, &mut rng)?;
            Ok(found.ln_sequences + self.ln_deals() - ln_needed)
        };
        match ln_successes() {
            Ok(one) if !patience => one < LN_SLOW,
            Ok(one) if one >= LN_HOPELESS => false,
            Ok(one) => {
                ln_successes().is_ok_and(|other| one.max(other) + (one - other).abs() < LN_HOPELESS)
            }
            Err(stop) => matches!(stop, Stop::Exhausted),
        }
    }

    /// The number of orders, if it can be had exactly.
    pub fn count(&self) -> Result<Option<OrderCount>, NoOrder> {
        let sequences = match Runs::new(self) {
            Some(runs) => Some(runs.count()),
            None => method::whole_layers(self, true)?.map(|layers| layers.count()),
        };
        Ok(sequences
            .map(|sequences| OrderCount::Exact(sequences * self.deals().product::<BigUint>())))
    }

    pub fn estimate<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<OrderCount> {
        let ln_deals = self.ln_deals();
        Some(OrderCount::Estimated(search::estimate(self, rng)?.map(|ln| ln + ln_deals)))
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
