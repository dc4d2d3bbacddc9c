//! Two classes with limits on their runs, counted run by run instead of row by row, as in the
//! theory of runs (A. M. Mood, "The distribution theory of runs", 1940).
//!
//! The runs of the two take turns. So an order is which class begins, how many runs each has, and
//! for each class a *composition* of its rows: a way to write their number as a sum of that many
//! run lengths. The two compositions do not affect each other.

use alloc::{vec, vec::Vec};
use core::{
    iter::{self, Sum},
    ops::Mul,
};

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use rand::Rng;

use super::spaced::{ClassId, SpacedList};
use crate::draw;

/// This many rows have fewer than 2^1000 sequences, which `f64` can hold.
const MOST_ROWS: usize = 1_000;

#[derive(Clone)]
pub(crate) struct Compositions {
    classes: [RunLimits; 2],
    counts: [CompositionCounts<f64>; 2],
}

/// What bounds the runs of one class.
#[derive(Clone, Copy)]
struct RunLimits {
    rows: usize,
    longest: usize,
    most_runs: usize,
}

/// At `[runs][rows]`, the number of compositions of that many rows into that many runs.
type CompositionCounts<N> = Vec<Vec<N>>;

impl Compositions {
    /// Succeeds if the list is of this kind.
    pub fn new(list: &SpacedList) -> Option<Self> {
        let [first, second] = &list.classes[..] else { return None };
        let is_about_runs = list.limits.iter().all(|limit| limit.gap() <= 1);
        let share_a_value = first.values.iter().any(|value| second.values.contains(value));
        if list.blocks.len() > 1 || list.len() > MOST_ROWS || !is_about_runs || share_a_value {
            return None;
        }
        let classes = [first, second].map(|class| {
            let rows = class.rows.len();
            let limits = class.values.iter().map(|&value| list.limits[value].longest_run());
            let most_runs = rows.min(list.len() - rows + 1);
            RunLimits { rows, longest: limits.min().unwrap_or(rows), most_runs }
        });
        let runs = Self { classes, counts: classes.map(RunLimits::counts) };
        let is_possible = runs.run_counts(&runs.counts).any(|(_, ways)| ways > 0.0);
        is_possible.then_some(runs)
    }

    pub fn count(&self) -> BigUint {
        self.run_counts(&self.classes.map(RunLimits::counts::<BigUint>)).map(|(_, ways)| ways).sum()
    }

    pub fn draw(&self, rng: &mut dyn Rng) -> Vec<ClassId> {
        let RunCounts { first, mut runs } = draw::weighted(self.run_counts(&self.counts), rng);
        let mut rows = self.classes.map(|class| class.rows);
        let mut sequence = Vec::new();
        for class in [first, 1 - first].into_iter().cycle().take(runs[0] + runs[1]) {
            runs[class] -= 1;
            let rest = &self.counts[class][runs[class]];
            let lengths = 1..=self.classes[class].longest.min(rows[class]);
            let length = draw::weighted(lengths.map(|run| (run, rest[rows[class] - run])), rng);
            rows[class] -= length;
            sequence.extend(iter::repeat_n(class as ClassId, length));
        }
        sequence
    }

    /// Every choice of run counts, with its number of sequences.
    fn run_counts<N>(
        &self,
        counts: &[CompositionCounts<N>; 2],
    ) -> impl Iterator<Item = (RunCounts, N)> + Clone
    where
        for<'n> &'n N: Mul<Output = N>,
    {
        let all_runs = 2..=self.classes[0].most_runs + self.classes[1].most_runs;
        iproduct!(all_runs, 0..2).filter_map(move |(all_runs, first)| {
            let mut runs = [all_runs / 2; 2];
            runs[first] += all_runs % 2;
            let ways =
                |class: usize| Some(&counts[class].get(runs[class])?[self.classes[class].rows]);
            Some((RunCounts { first, runs }, ways(0)? * ways(1)?))
        })
    }
}

/// Which class begins, and how many runs each has.
#[derive(Default)]
struct RunCounts {
    first: usize,
    runs: [usize; 2],
}

impl RunLimits {
    fn counts<N: From<u8> + for<'n> Sum<&'n N>>(self) -> CompositionCounts<N> {
        let no_runs = (0..=self.rows).map(|rows| N::from(u8::from(rows == 0))).collect_vec();
        let mut counts = vec![no_runs];
        for runs in 0..self.most_runs {
            let ways = |rows: usize| {
                let fewest_before = rows.saturating_sub(self.longest).max(runs).min(rows);
                counts[runs][fewest_before..rows].iter().sum()
            };
            counts.push((0..=self.rows).map(ways).collect());
        }
        counts
    }
}
