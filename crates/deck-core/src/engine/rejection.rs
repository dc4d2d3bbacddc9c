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

    /// The outcome of each try, until `budget` is spent. A try that has begun is finished,
    /// since cutting it short would favour the orders that are cheap to find.
    pub fn tries<R: Rng + ?Sized>(
        &self,
        classes: &Classes,
        budget: Budget,
        rng: &mut R,
    ) -> impl Iterator<Item = Option<Vec<usize>>> {
        let mut steps = 0;
        (0..).map_while(move |tries| {
            let go_on = steps < budget.steps || tries < budget.tries && steps < budget.most_steps;
            go_on.then(|| match self {
                Self::Tabulated(sampler) => sampler.attempt(&mut steps, rng),
                Self::Scaled(sampler) => sampler.attempt(classes, &mut steps, rng),
            })
        })
    }

    /// Tries until `wanted` are accepted or `budget` is spent. Returns the accepted and all tries.
    pub fn run<R: Rng + ?Sized>(
        &self,
        classes: &Classes,
        wanted: u64,
        budget: Budget,
        rng: &mut R,
    ) -> (u64, u64) {
        let (mut accepted, mut tries) = (0, 0);
        for order in self.tries(classes, budget, rng) {
            (accepted, tries) = (accepted + u64::from(order.is_some()), tries + 1);
            if accepted == wanted {
                break;
            }
        }
        (accepted, tries)
    }
}
