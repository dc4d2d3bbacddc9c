//! Plain rejection sampling (von Neumann, 1951): a Fisher–Yates shuffle that starts again at the
//! first row that breaks a rule. It is exact, and quick where the rules are loose.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use rand::{Rng, rngs::ChaCha8Rng};

use crate::{
    draw,
    list::{OrderPrefix, UnorderedList},
    pilot,
};

/// A pilot run must find this many orders.
const PILOT_ORDERS: u64 = 2;

/// A brief pilot run ends after this many tries, however short they are.
const BRIEF_TRIES: u64 = 1_000;

/// A draw may have this many times the pilot run's tries, so that bad luck hardly ever ends it.
const BUDGET_IN_PILOT_RUNS: u64 = 10_000;

/// A shuffle of each block, for a list that has no rule.
pub(crate) fn plain_shuffle(list: UnorderedList<'_>, rng: &mut dyn Rng) -> Vec<usize> {
    // These draws are not used, but a seed's order depends on them.
    for last in list.block_sizes().flat_map(|size| (0..size).rev()) {
        draw::up_to(last, rng);
    }
    let blocks = list.block_sizes().enumerate().flat_map(|(it, size)| iter::repeat_n(it, size));
    draw::interleave(list.blocks.to_vec(), blocks, rng)
}

#[derive(Clone, Copy)]
pub(crate) struct PlainRejection {
    most_tries: u64,
}

impl PlainRejection {
    pub fn draw(self, list: UnorderedList<'_>, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        let mut shuffles = Shuffles::new(list);
        (0..self.most_tries).find(|_| shuffles.try_one(rng))?;
        Some(shuffles.sources.iter().map(|&source| shuffles.units[source]).collect())
    }
}

/// Finds out whether enough shuffles are valid. It can be taken up again with more effort.
pub(crate) struct PilotRun {
    shuffles: Shuffles,
    rng: ChaCha8Rng,
    tries: u64,
    successes: u64,
}

impl PilotRun {
    pub fn new(list: UnorderedList<'_>) -> Self {
        Self { shuffles: Shuffles::new(list), rng: pilot::rng(), tries: 0, successes: 0 }
    }

    /// Goes on until it succeeds, or has placed so many units in all.
    pub fn run(&mut self, placements: usize) -> Option<PlainRejection> {
        self.run_until(placements, u64::MAX)
    }

    /// The same, but it soon stops if the tries fail near the top of a long list.
    pub fn run_briefly(&mut self, placements: usize) -> Option<PlainRejection> {
        self.run_until(placements, BRIEF_TRIES)
    }

    fn run_until(&mut self, placements: usize, tries: u64) -> Option<PlainRejection> {
        while self.successes < PILOT_ORDERS {
            if self.shuffles.placements > placements || self.tries >= tries {
                return None;
            }
            self.tries += 1;
            self.successes += u64::from(self.shuffles.try_one(&mut self.rng));
        }
        Some(PlainRejection { most_tries: self.tries * BUDGET_IN_PILOT_RUNS })
    }

    /// How many breaches a whole shuffle would have, to judge by how soon the tries met their first.
    pub fn breaches_per_shuffle(&self) -> usize {
        self.tries as usize * self.shuffles.units.len() / self.shuffles.placements.max(1)
    }
}

struct Shuffles {
    units: Vec<usize>,
    blocks: Vec<Range<usize>>,
    /// For each place, where its unit is in `units`.
    sources: Vec<usize>,
    prefix: OrderPrefix,
    /// The work so far.
    placements: usize,
}

impl Shuffles {
    fn new(list: UnorderedList<'_>) -> Self {
        let units = list.blocks.concat();
        let prefix = OrderPrefix::new(list, &units);
        let sources = (0..units.len()).collect();
        Self { units, blocks: list.block_places(), sources, prefix, placements: 0 }
    }

    /// Shuffles from the top, and stops at the first breach. Returns whether there was none.
    fn try_one(&mut self, rng: &mut dyn Rng) -> bool {
        self.prefix.truncate(0);
        let is_valid = self.blocks.iter().enumerate().all(|(block, places)| {
            places.clone().all(|place| {
                self.sources.swap(place, place + draw::up_to(places.end - 1 - place, rng));
                self.prefix.push(block, self.sources[place])
            })
        });
        self.placements += self.prefix.len();
        is_valid
    }
}
