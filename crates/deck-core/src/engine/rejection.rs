use alloc::vec::Vec;

use rand::Rng;

use super::{Bits, Classes, scaled::Scaled, tabulated::Tabulated};

/// Tabulated tries are cheap enough to be worth e^this times as many.
const LN_TABULATED_ADVANTAGE: f64 = 1.0;

/// How much work to do, in steps of a few nanoseconds, so that it is the same on every machine.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub steps: u64,
    /// The longest lists get few tries out of `steps`, so go on to this many, within `most_steps`.
    pub tries: u64,
    pub most_steps: u64,
}

impl Budget {
    fn allows_more(self, run: &Run) -> bool {
        run.steps < self.steps || run.tries < self.tries && run.steps < self.most_steps
    }
}

/// What came of some tries.
#[derive(Default)]
pub(super) struct Run {
    pub tries: u64,
    pub accepted: u64,
    pub steps: u64,
    /// The outcome of the last try.
    pub last: Option<Vec<usize>>,
}

/// A sampler whose every try gives each valid order with the same probability, 1 ÷ its ceiling.
#[derive(Clone)]
pub(super) enum Rejection {
    Tabulated(Tabulated),
    Scaled(Scaled),
}

impl Rejection {
    pub fn new(graph: &[Bits], classes: &Classes) -> Self {
        let scaled = Scaled::new(classes);
        let tabulated = Tabulated::new(graph)
            .filter(|it| it.ln_ceiling < scaled.ln_ceiling + LN_TABULATED_ADVANTAGE);
        tabulated.map_or(Self::Scaled(scaled), Self::Tabulated)
    }

    pub fn ln_ceiling(&self) -> f64 {
        match self {
            Self::Tabulated(sampler) => sampler.ln_ceiling,
            Self::Scaled(sampler) => sampler.ln_ceiling,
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
    ) -> Run {
        let mut run = Run::default();
        while run.accepted < wanted && budget.allows_more(&run) {
            run.last = match self {
                Self::Tabulated(sampler) => sampler.attempt(&mut run.steps, rng),
                Self::Scaled(sampler) => sampler.attempt(classes, &mut run.steps, rng),
            };
            run.tries += 1;
            run.accepted += u64::from(run.last.is_some());
        }
        run
    }
}
