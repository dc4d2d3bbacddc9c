//! Rejection sampling: shuffling until the order happens to be valid.

use alloc::vec::Vec;
use core::ops::Range;

use rand::Rng;

use super::prefix::OrderPrefix;
use crate::{Error, draw, mix::draft::Draft, seeded};

/// A pilot run must find this many orders.
const PILOT_ORDERS: usize = 2;

/// A draw may have this many times the pilot run's tries, so that bad luck hardly ever ends it.
const PATIENCE: u64 = 1_000;

#[derive(Clone, Copy)]
pub struct Shuffles {
    most_tries: u64,
}

impl Shuffles {
    /// Succeeds if so many `tries` with a fixed seed find several orders.
    pub fn pilot(draft: Draft<'_>, tries: u64) -> Option<Self> {
        let mut attempts = Attempts::new(draft);
        let mut rng = seeded(0);
        let mut successes = (0..tries).filter(|_| attempts.shuffle(&mut rng));
        successes.nth(PILOT_ORDERS - 1).map(|_| Self { most_tries: tries * PATIENCE })
    }

    pub fn draw(self, draft: Draft<'_>, rng: &mut dyn Rng) -> Result<Vec<usize>, Error> {
        let mut attempts = Attempts::new(draft);
        (0..self.most_tries).find(|_| attempts.shuffle(rng)).ok_or(Error::GaveUp)?;
        Ok(attempts.sources.iter().map(|&source| attempts.units[source]).collect())
    }
}

struct Attempts {
    units: Vec<usize>,
    stages: Vec<Range<usize>>,
    /// For each place, where its unit is in `units`.
    sources: Vec<usize>,
    prefix: OrderPrefix,
}

impl Attempts {
    fn new(draft: Draft<'_>) -> Self {
        let units = draft.stages.concat();
        let prefix = OrderPrefix::new(draft, &units);
        Self { sources: (0..units.len()).collect(), units, stages: draft.stage_places(), prefix }
    }

    /// Shuffles from the top, as Fisher and Yates do, and stops at the first breach.
    fn shuffle(&mut self, rng: &mut dyn Rng) -> bool {
        self.prefix.truncate(0);
        self.stages.iter().enumerate().all(|(stage, places)| {
            places.clone().all(|place| {
                self.sources.swap(place, place + draw::up_to(places.end - 1 - place, rng));
                self.prefix.push(stage, self.sources[place])
            })
        })
    }
}
