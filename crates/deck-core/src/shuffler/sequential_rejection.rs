//! Sequential rejection: place item after item by their shares of an upper [`bound`] on the ways to
//! finish, and start again with whatever chance is left over.

pub(super) mod bound;
mod huber;
mod huber_law;
mod sinkhorn;

use alloc::vec::Vec;

use rand::Rng;

pub(super) use self::{huber::Huber, huber_law::HuberLaw};
use super::graph::Classes;
use crate::{count::OrderCount, pilot};

/// When a shuffle gives up, or an estimate stops.
pub(super) const BUDGET: Budget =
    Budget { steps: 500_000_000, tries: 500, most_steps: 2_000_000_000 };

/// A pilot run on this budget must draw this many orders.
const PILOT: Budget = Budget { steps: 20_000_000, tries: 0, most_steps: 0 };
const PILOT_ORDERS: u64 = 4;

/// A look at whether tries succeed, before any work is spent on finding out how seldom.
const SHORT_PILOT: Budget = Budget { steps: 1_000_000, tries: 32, most_steps: 30_000_000 };

/// The orders that an estimate draws if it can: enough for an interval of ±1%.
const ESTIMATE_FROM: u64 = 40_000;

/// How much work to do, in steps of a few nanoseconds, so that it is the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub steps: u64,
    /// The longest lists get few tries out of `steps`, so go on to this many, within `most_steps`.
    pub tries: u64,
    pub most_steps: u64,
}

impl Budget {
    fn allows_more(self, outcomes: &TryOutcomes) -> bool {
        outcomes.steps < self.steps
            || outcomes.tries < self.tries && outcomes.steps < self.most_steps
    }
}

/// What came of some tries.
#[derive(Default)]
pub(crate) struct TryOutcomes {
    pub tries: u64,
    pub accepted: u64,
    pub steps: u64,
    /// The outcome of the last try.
    pub last: Option<Vec<usize>>,
}

/// A sampler whose every try gives each valid order with the same probability: 1 ÷ its bound.
#[derive(Clone)]
pub(crate) enum SequentialRejection {
    Huber(Huber),
    HuberLaw(HuberLaw),
}

impl SequentialRejection {
    pub fn shuffle(&self, classes: &Classes, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        self.run(classes, 1, BUDGET, rng).last
    }

    pub fn estimate(&self, classes: &Classes, rng: &mut dyn Rng) -> Option<OrderCount> {
        let TryOutcomes { accepted, tries, .. } = self.run(classes, ESTIMATE_FROM, BUDGET, rng);
        let ln_upper_bound = self.ln_upper_bound();
        (accepted > 0).then_some(OrderCount::FromAcceptanceRate { ln_upper_bound, accepted, tries })
    }

    pub fn passes_pilot_run(&self, classes: &Classes) -> bool {
        self.run(classes, PILOT_ORDERS, PILOT, &mut pilot::rng()).accepted == PILOT_ORDERS
    }

    /// If a short pilot run finds no order: the logarithm of how many orders there would have to be
    /// for a shuffle to expect one within its budget.
    pub fn ln_orders_needed(&self, classes: &Classes) -> Option<f64> {
        let pilot = self.run(classes, 1, SHORT_PILOT, &mut pilot::rng());
        let tries = BUDGET.steps as f64 * pilot.tries as f64 / pilot.steps as f64;
        (pilot.accepted == 0 && pilot.tries >= SHORT_PILOT.tries)
            .then(|| self.ln_upper_bound() - libm::log(tries.max(BUDGET.tries as f64)))
    }

    pub fn ln_upper_bound(&self) -> f64 {
        match self {
            Self::Huber(sampler) => sampler.ln_upper_bound,
            Self::HuberLaw(sampler) => sampler.ln_upper_bound,
        }
    }

    /// Tries until `wanted` are accepted or `budget` is spent. A try that has begun is finished,
    /// since cutting it short would favour the orders that are cheap to find.
    pub fn run(
        &self,
        classes: &Classes,
        wanted: u64,
        budget: Budget,
        rng: &mut dyn Rng,
    ) -> TryOutcomes {
        let mut outcomes = TryOutcomes::default();
        while outcomes.accepted < wanted && budget.allows_more(&outcomes) {
            outcomes.last = match self {
                Self::Huber(sampler) => sampler.attempt(&mut outcomes.steps, rng),
                Self::HuberLaw(sampler) => sampler.attempt(classes, &mut outcomes.steps, rng),
            };
            outcomes.tries += 1;
            outcomes.accepted += u64::from(outcomes.last.is_some());
        }
        outcomes
    }
}
