//! A list as the samplers see it: stages, classes of rows, and values that each have one limit.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

use itertools::Itertools;
use rand::Rng;

use crate::{Limit, draw};

/// A class's place in [`SpacedList::classes`]. There are no more classes than rows.
pub(super) type ClassId = u16;

#[derive(Clone)]
pub(crate) struct SpacedList {
    /// Each value's limit. Gaps come first, the longest at the top.
    pub(super) limits: Vec<Limit>,
    pub(super) classes: Vec<Class>,
    pub(super) stages: Vec<Stage>,
}

/// The rows of one stage that no rule tells apart.
#[derive(Clone)]
pub(super) struct Class {
    pub rows: Vec<usize>,
    pub values: Vec<usize>,
}

/// A block or a pass: places that a fixed set of rows must fill.
#[derive(Clone)]
pub(super) struct Stage {
    pub places: Range<usize>,
    pub classes: Range<usize>,
    pub demands: Vec<Demand>,
    /// Each class's first value, then each one's second, and so on, as places in `demands`. The
    /// place past the end stands for no value. This way round, the hottest loop has no branch.
    pub slots: Vec<Vec<u32>>,
}

/// What a stage holds of one value.
#[derive(Clone)]
pub(super) struct Demand {
    pub value: usize,
    pub limit: Limit,
    pub rows: usize,
    /// How many more rows have it in later stages.
    pub later: usize,
    /// Its rows must stand before this place, or the later ones will not fit.
    pub deadline: usize,
}

impl SpacedList {
    /// `stages` names the rows in each stage, a row as often as it is to stand there. Each of
    /// `groups` is the rows that share a value, in rising order, with the limit that binds them.
    pub fn new(stages: &[Vec<usize>], groups: impl Iterator<Item = (Vec<usize>, Limit)>) -> Self {
        let rows = stages.iter().flatten().max().map_or(0, |last| last + 1);
        let mut copies = vec![0; rows];
        for &row in stages.iter().flatten() {
            copies[row] += 1;
        }
        let mut list = Self { limits: Vec::new(), classes: Vec::new(), stages: Vec::new() };
        let mut values_of = vec![Vec::new(); rows];
        for (group, limit) in binding_groups(groups, &copies) {
            for row in group {
                values_of[row].push(list.limits.len());
            }
            list.limits.push(limit);
        }
        for stage in stages {
            list.push_stage(stage, &values_of);
        }
        list.set_deadlines();
        list
    }

    fn push_stage(&mut self, rows: &[usize], values_of: &[Vec<usize>]) {
        let mut classes: BTreeMap<&[usize], Vec<usize>> = BTreeMap::new();
        for &row in rows {
            classes.entry(&values_of[row]).or_default().push(row);
        }
        let places = self.len()..self.len() + rows.len();
        let tally = rows.iter().flat_map(|&row| &values_of[row]).sorted().dedup_with_count();
        let demand = |(rows, &value): (usize, &usize)| Demand {
            value,
            limit: self.limits[value],
            rows,
            later: 0,
            deadline: places.end,
        };
        let demands = tally.map(demand).collect_vec();
        let demand_of = |value: Option<&usize>| {
            demands.partition_point(|demand| value.is_none_or(|&value| demand.value < value)) as u32
        };
        let slot = |slot| classes.keys().map(|values| demand_of(values.get(slot))).collect();
        let slots =
            (0..classes.keys().map(|values| values.len()).max().unwrap_or(0)).map(slot).collect();

        let first_class = self.classes.len();
        for (values, rows) in classes {
            self.classes.push(Class { rows, values: values.to_vec() });
        }
        self.stages.push(Stage {
            places,
            classes: first_class..self.classes.len(),
            demands,
            slots,
        });
    }

    /// Packs each value's rows as late as they can go, to find what that asks of earlier stages.
    fn set_deadlines(&mut self) {
        let mut later = vec![0; self.limits.len()];
        let mut deadline = vec![self.len(); self.limits.len()];
        for demand in self.stages.iter_mut().rev().flat_map(|stage| &mut stage.demands) {
            demand.later = later[demand.value];
            later[demand.value] += demand.rows;
            if let Limit::Gap(gap) = demand.limit {
                demand.deadline = demand.deadline.min(deadline[demand.value]);
                deadline[demand.value] = demand.deadline.saturating_sub(demand.rows * (gap + 1));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.places.end)
    }

    pub(super) fn longest_gap(&self) -> usize {
        self.limits.first().map_or(0, |limit| limit.gap())
    }

    pub(super) fn classes_of(&self, stage: &Stage) -> &[Class] {
        &self.classes[stage.classes.clone()]
    }

    /// Each class as often as it has rows: every stage is filled, but with no regard to the rules.
    pub(super) fn sorted_sequence(&self) -> Vec<ClassId> {
        let mut sequence = Vec::with_capacity(self.len());
        for (id, class) in self.classes.iter().enumerate() {
            sequence.resize(sequence.len() + class.rows.len(), id as ClassId);
        }
        sequence
    }

    /// Turns a sequence of classes into a uniformly chosen order of rows with that sequence.
    pub(super) fn deal<R: Rng + ?Sized>(&self, sequence: &[ClassId], rng: &mut R) -> Vec<usize> {
        let piles = self.classes.iter().map(|class| class.rows.clone()).collect();
        draw::deal(piles, sequence.iter().map(|&class| class.into()), rng)
    }
}

/// The groups that are large enough to break their limit, each once and with its strictest limit.
fn binding_groups(
    groups: impl Iterator<Item = (Vec<usize>, Limit)>,
    copies: &[usize],
) -> impl Iterator<Item = (Vec<usize>, Limit)> {
    let len = copies.iter().sum();
    let mut strictest = BTreeMap::new();
    for (group, limit) in groups {
        let limit = limit.within(len);
        if group.iter().map(|&row| copies[row]).sum::<usize>() > limit.longest_run() {
            let known = strictest.entry(group).or_insert(limit);
            if limit.looseness() < known.looseness() {
                *known = limit;
            }
        }
    }
    strictest.into_iter().sorted_by_key(|(_, limit)| limit.looseness())
}
