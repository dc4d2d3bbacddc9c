//! Plain rejection under any rule, which shuffles units.

use alloc::vec::Vec;
use core::ops::Range;

use rand::Rng;

use crate::{
    draw,
    mix::{group::UnorderedList, order::OrderPrefix},
    sampler::pilot,
};

/// A pilot run must find this many orders.
const PILOT_ORDERS: usize = 2;

/// A draw may have this many times the pilot run's tries, so that bad luck hardly ever ends it.
const PATIENCE: u64 = 1_000;

#[derive(Clone, Copy)]
pub(crate) struct UnitRejection {
    most_tries: u64,
}

impl UnitRejection {
    /// Succeeds if so many `tries` find several orders.
    pub fn pilot(list: UnorderedList<'_>, tries: u64) -> Option<Self> {
        let mut attempts = Attempts::new(list);
        let mut rng = pilot::rng();
        let mut successes = (0..tries).filter(|_| attempts.shuffle(&mut rng));
        successes.nth(PILOT_ORDERS - 1).map(|_| Self { most_tries: tries * PATIENCE })
    }

    pub fn draw(self, list: UnorderedList<'_>, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        let mut attempts = Attempts::new(list);
        (0..self.most_tries).find(|_| attempts.shuffle(rng))?;
        Some(attempts.sources.iter().map(|&source| attempts.units[source]).collect())
    }
}

struct Attempts {
    units: Vec<usize>,
    blocks: Vec<Range<usize>>,
    /// For each place, where its unit is in `units`.
    sources: Vec<usize>,
    prefix: OrderPrefix,
}

impl Attempts {
    fn new(list: UnorderedList<'_>) -> Self {
        let units = list.blocks.concat();
        let prefix = OrderPrefix::new(list, &units);
        Self { sources: (0..units.len()).collect(), units, blocks: list.block_places(), prefix }
    }

    /// Shuffles from the top, as Fisher and Yates do, and stops at the first breach.
    fn shuffle(&mut self, rng: &mut dyn Rng) -> bool {
        self.prefix.truncate(0);
        self.blocks.iter().enumerate().all(|(block, places)| {
            places.clone().all(|place| {
                self.sources.swap(place, place + draw::up_to(places.end - 1 - place, rng));
                self.prefix.push(block, self.sources[place])
            })
        })
    }
}
