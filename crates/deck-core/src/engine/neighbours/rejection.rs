//! The choice between the two sequential rejection samplers, and the budget for their tries.

use alloc::vec::Vec;

use rand::Rng;

use super::{bit_set::BitSet, classes::Classes, huber::Huber, huber_law::HuberLaw};

/// The tries of [`Huber`] are cheap enough to be worth e^this times as many.
const LN_HUBER_ADVANTAGE: f64 = 1.0;

/// How much work to do, in steps of a few nanoseconds, so that it is the same on every machine.
#[derive(Clone, Copy)]
pub(super) struct Budget {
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
pub(super) struct TryOutcomes {
    pub tries: u64,
    pub accepted: u64,
    pub steps: u64,
    /// The outcome of the last try.
    pub last: Option<Vec<usize>>,
}

/// A sampler whose every try gives each valid order with the same probability: 1 ÷ its bound.
#[derive(Clone)]
pub(super) enum SequentialRejection {
    Huber(Huber),
    HuberLaw(HuberLaw),
}

impl SequentialRejection {
    pub fn new(graph: &[BitSet], classes: &Classes) -> Self {
        let huber_law = HuberLaw::new(classes);
        let huber = Huber::new(graph)
            .filter(|it| it.ln_upper_bound < huber_law.ln_upper_bound + LN_HUBER_ADVANTAGE);
        huber.map_or(Self::HuberLaw(huber_law), Self::Huber)
    }

    pub fn ln_upper_bound(&self) -> f64 {
        match self {
            Self::Huber(sampler) => sampler.ln_upper_bound,
            Self::HuberLaw(sampler) => sampler.ln_upper_bound,
        }
    }

    /// Tries until `wanted` are accepted or `budget` is spent. A try that has begun is finished,
    /// since cutting it short would favour the orders that are cheap to find.
    pub fn run<R: Rng + ?Sized>(
        &self,
        classes: &Classes,
        wanted: u64,
        budget: Budget,
        rng: &mut R,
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
