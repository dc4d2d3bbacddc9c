//! Two classes with limits on their runs, counted run by run instead of row by row.
//!
//! The runs of the two take turns. So an order is which class begins, how many runs each has, and
//! for each class a way to cut its rows into that many runs. The last two do not affect each other.

use alloc::{vec, vec::Vec};
use core::{
    iter::{self, Sum},
    ops::Mul,
};

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use rand::Rng;

use super::list::{ClassId, SpacedList};
use crate::draw;

/// This many rows have fewer than 2^1000 sequences, which `f64` can hold.
const MOST_ROWS: usize = 1_000;

#[derive(Clone)]
pub(super) struct Runs {
    sides: [Side; 2],
    cuts: [Cuts<f64>; 2],
}

#[derive(Clone, Copy)]
struct Side {
    rows: usize,
    longest: usize,
    most_runs: usize,
}

/// At `[runs][rows]`, the ways to cut that many rows into that many runs.
type Cuts<N> = Vec<Vec<N>>;

impl Runs {
    /// Succeeds if the list is of this kind.
    pub fn new(list: &SpacedList) -> Option<Self> {
        let [first, second] = &list.classes[..] else { return None };
        let is_about_runs = list.limits.iter().all(|limit| limit.gap() <= 1);
        let share_a_value = first.values.iter().any(|value| second.values.contains(value));
        if list.stages.len() > 1 || list.len() > MOST_ROWS || !is_about_runs || share_a_value {
            return None;
        }
        let sides = [first, second].map(|class| {
            let rows = class.rows.len();
            let limits = class.values.iter().map(|&value| list.limits[value].longest_run());
            let most_runs = rows.min(list.len() - rows + 1);
            Side { rows, longest: limits.min().unwrap_or(rows), most_runs }
        });
        let runs = Self { sides, cuts: sides.map(Side::cuts) };
        let is_possible = runs.plans(&runs.cuts).any(|(_, ways)| ways > 0.0);
        is_possible.then_some(runs)
    }

    pub fn count(&self) -> BigUint {
        self.plans(&self.sides.map(Side::cuts::<BigUint>)).map(|(_, ways)| ways).sum()
    }

    pub fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> Vec<ClassId> {
        let Plan { first, mut runs } = draw::weighted(self.plans(&self.cuts), rng);
        let mut rows = self.sides.map(|side| side.rows);
        let mut sequence = Vec::new();
        for class in [first, 1 - first].into_iter().cycle().take(runs[0] + runs[1]) {
            runs[class] -= 1;
            let rest = &self.cuts[class][runs[class]];
            let lengths = 1..=self.sides[class].longest.min(rows[class]);
            let length = draw::weighted(lengths.map(|run| (run, rest[rows[class] - run])), rng);
            rows[class] -= length;
            sequence.extend(iter::repeat_n(class as ClassId, length));
        }
        sequence
    }

    /// Every plan, with its number of sequences.
    fn plans<N>(&self, cuts: &[Cuts<N>; 2]) -> impl Iterator<Item = (Plan, N)> + Clone
    where
        for<'n> &'n N: Mul<Output = N>,
    {
        let all_runs = 2..=self.sides[0].most_runs + self.sides[1].most_runs;
        iproduct!(all_runs, 0..2).filter_map(move |(all_runs, first)| {
            let mut runs = [all_runs / 2; 2];
            runs[first] += all_runs % 2;
            let ways = |class: usize| Some(&cuts[class].get(runs[class])?[self.sides[class].rows]);
            Some((Plan { first, runs }, ways(0)? * ways(1)?))
        })
    }
}

/// Which class begins, and how many runs each has.
#[derive(Default)]
struct Plan {
    first: usize,
    runs: [usize; 2],
}

impl Side {
    fn cuts<N: From<u8> + for<'n> Sum<&'n N>>(self) -> Cuts<N> {
        let no_runs = (0..=self.rows).map(|rows| N::from(u8::from(rows == 0))).collect_vec();
        let mut cuts = vec![no_runs];
        for runs in 0..self.most_runs {
            let ways = |rows: usize| {
                let fewest_before = rows.saturating_sub(self.longest).max(runs).min(rows);
                cuts[runs][fewest_before..rows].iter().sum()
            };
            cuts.push((0..=self.rows).map(ways).collect());
        }
        cuts
    }
}
