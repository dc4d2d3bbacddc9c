//! Plain rejection under gaps and runs, which shuffles classes.

use alloc::vec::Vec;

use rand::Rng;

use crate::{
    draw,
    sampler::{
        pilot,
        spaced::{ClassId, LocalChecker, SpacedList},
    },
};

/// A pilot run must find this many orders.
const PILOT_ORDERS: usize = 4;

/// A draw may take this many times a pilot run's work, so that bad luck hardly ever ends it.
const BUDGET_IN_PILOT_RUNS: u64 = 32;

#[derive(Clone, Copy)]
pub(crate) struct ClassRejection {
    most_steps: u64,
}

impl ClassRejection {
    /// Succeeds if `steps` of work find several orders.
    pub fn pilot(list: &SpacedList, steps: u64) -> Option<Self> {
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
        for block in &list.blocks {
            for place in block.places.clone() {
                sequence.swap(place, place + draw::up_to(block.places.end - 1 - place, rng));
                if !checker.fits(&sequence[..=place], place) {
                    continue 'tries;
                }
            }
        }
        return Some(sequence);
    }
    None
}
