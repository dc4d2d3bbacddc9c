//! Plain rejection sampling (von Neumann, 1951): a Fisher–Yates shuffle that starts again at the
//! first row that breaks a rule. It is exact, and quick where the rules are loose.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    checker::LocalChecker,
    list::{ClassId, SpacedList},
};
use crate::{draw, engine::pilot};

/// A pilot run must find this many orders.
const PILOT_ORDERS: usize = 4;

/// A draw may take this many times a pilot run's work, so that bad luck hardly ever ends it.
const BUDGET_IN_PILOT_RUNS: u64 = 32;

#[derive(Clone, Copy)]
pub(super) struct PlainRejection {
    most_steps: u64,
}

impl PlainRejection {
    /// Succeeds if `steps` of work find several orders.
    pub fn from_pilot_run(list: &SpacedList, steps: u64) -> Option<Self> {
        let mut checker = LocalChecker::new(list);
        let mut rng = pilot::rng();
        (0..PILOT_ORDERS)
            .all(|_| shuffle(list, &mut checker, steps, &mut rng).is_some())
            .then_some(Self { most_steps: steps * BUDGET_IN_PILOT_RUNS })
    }

    pub fn draw<R: Rng + ?Sized>(self, list: &SpacedList, rng: &mut R) -> Option<Vec<ClassId>> {
        shuffle(list, &mut LocalChecker::new(list), self.most_steps, rng)
    }
}

/// A try that has begun is finished, since cutting it short would favour cheap orders.
fn shuffle<R: Rng + ?Sized>(
    list: &SpacedList,
    checker: &mut LocalChecker<'_>,
    most_steps: u64,
    rng: &mut R,
) -> Option<Vec<ClassId>> {
    let mut sequence = list.sorted_sequence();
    'tries: while checker.steps < most_steps {
        for stage in &list.stages {
            for place in stage.places.clone() {
                sequence.swap(place, place + draw::up_to(stage.places.end - 1 - place, rng));
                if !checker.fits(&sequence[..=place], place) {
                    continue 'tries;
                }
            }
        }
        return Some(sequence);
    }
    None
}
