//! Dealing to the members that fill no whole group in their stratum.
//!
//! They are lined up stratum by stratum, and a circle of the values is handed round from one stratum
//! into the next, so that the wider strata come out even too. Each list starts at another place in
//! the circle. That alone would give the same members a common value in every list, so the lists
//! then *trade* values with each other.

use alloc::{collections::VecDeque, vec::Vec};
use core::mem;

use itertools::Itertools;
use rand::Rng;

use super::{
    shares::Shares,
    strata::{Strata, part_pairs},
};
use crate::{draw, grouped::grouped};

/// How many of the lists after it a list trades with.
const PARTNERS: usize = 4;

pub(super) struct Leftovers {
    line: Vec<usize>,
    /// The strata of the places in the line.
    strata: Strata,
    circle: Vec<usize>,
    /// The first place of each stratum that is one short of a whole group, and a circle of its own.
    /// Trades can leave such strata as they are, so each follows a Latin square instead.
    short_groups: Vec<(usize, Vec<usize>)>,
    /// Whether some must share a value. If not, a trade would change nobody's team.
    have_teams: bool,
    /// The value at each place, in the list in hand and in the next few.
    lists: VecDeque<Vec<usize>>,
    /// Where in the circle each of the lists after those starts.
    starts: Vec<usize>,
}

impl Leftovers {
    /// `line` has members of the `strata`, lined up.
    pub fn new(line: Vec<usize>, strata: &Strata, shares: &Shares, rng: &mut dyn Rng) -> Self {
        let mut starts = Vec::from_iter(0..shares.total());
        draw::shuffle(&mut starts, rng);
        let strata = strata.subset(&line);
        let is_short = |places: &Vec<usize>| {
            places.len() + 1 == shares.total() && shares.total() == shares.values().len()
        };
        let short_groups = strata.all().into_iter().filter(is_short);
        let short_groups = short_groups.map(|it| (it[0], shares.shuffled(rng)));
        let mut leftovers = Self {
            short_groups: short_groups.collect(),
            strata,
            circle: shares.interleaved(rng),
            have_teams: line.len() > shares.values().len(),
            lists: VecDeque::new(),
            line,
            starts,
        };
        if shares.are_equal() {
            leftovers.look_ahead(1 + PARTNERS);
        } else {
            leftovers.look_ahead(shares.total());
            leftovers.even_out(shares, rng);
        }
        leftovers
    }

    /// Each member, and its value in the list in hand.
    pub fn values(&self) -> impl Iterator<Item = (usize, usize)> {
        self.line.iter().copied().zip(self.lists[0].iter().copied())
    }

    pub fn advance(&mut self) {
        self.lists.pop_front();
        self.look_ahead(1 + PARTNERS);
    }

    /// Draws the list in hand anew, by trades with later ones.
    pub fn trade(&mut self, rng: &mut dyn Rng) {
        if self.have_teams {
            (1..self.lists.len())
                .take(PARTNERS)
                .for_each(|later| self.trade_between(0, later, rng));
        }
    }

    fn look_ahead(&mut self, lists: usize) {
        while self.lists.len() < lists
            && let Some(start) = self.starts.pop()
        {
            let values = self.circle.iter().cycle().skip(start).take(self.line.len());
            let mut list = values.copied().collect_vec();
            for (first, circle) in &self.short_groups {
                let len = circle.len() - 1;
                let lacking = self.circle[(start + first + len) % circle.len()];
                let others = circle.iter().cycle().skip_while(|&&it| it != lacking).skip(1);
                list[*first..][..len].iter_mut().set_from(others.copied());
            }
            self.lists.push_back(list);
        }
    }

    /// For some ratios, such as 3 to 2 to 1, no circle keeps the quotas in every stretch. But all
    /// lists together keep them exactly, so trades bring each list to its quotas.
    fn even_out(&mut self, shares: &Shares, rng: &mut dyn Rng) {
        let strata = self.strata.all();
        let is_even = |list: &Vec<usize>| {
            strata.iter().all(|it| shares.off_quota(it.iter().map(|&place| list[place])).is_none())
        };
        while !self.lists.iter().all(is_even) {
            for [one, other] in (0..self.lists.len()).array_combinations() {
                self.trade_between(one, other, rng);
            }
        }
        // When the trading stopped must have no say in which list comes first.
        let mut order = Vec::from_iter(0..self.lists.len());
        draw::shuffle(&mut order, rng);
        self.lists = order.into_iter().map(|list| mem::take(&mut self.lists[list])).collect();
    }

    /// Lets members swap their values in two lists at random, but so that in each stratum each
    /// value is shared evenly between the two. No count ends further from its quota.
    fn trade_between(&mut self, one: usize, other: usize, rng: &mut dyn Rng) {
        let differing =
            (0..self.line.len()).map(|at| (at, self.lists[one][at], self.lists[other][at]));
        let differing = differing.filter(|(_, first, second)| first != second).collect_vec();
        // A place has two cells, numbered 2 × place and the next, which must go to different lists.
        let mut pairs = differing.iter().map(|(at, ..)| [2 * at, 2 * at + 1]).collect_vec();
        let holders = differing.iter().flat_map(|&(at, first, second)| [(first, at), (second, at)]);
        for (value, places) in grouped(holders) {
            let cell = |at: usize| 2 * at + usize::from(self.lists[other][at] == value);
            pairs.extend(self.strata.pair_up(places, rng).into_iter().map(|it| it.map(cell)));
        }
        let sides = part_pairs(2 * self.line.len(), &pairs, rng);
        for (at, first, second) in differing.into_iter().filter(|it| sides[2 * it.0] == Some(true))
        {
            (self.lists[one][at], self.lists[other][at]) = (second, first);
        }
    }
}
