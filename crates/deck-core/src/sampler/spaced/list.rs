//! A list under gaps and runs: blocks, classes of rows, and values that each have one limit.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

use itertools::Itertools;
use rand::Rng;

use crate::{
    Limit, draw,
    grouped::{counted, grouped},
    list::UnorderedList,
};

/// A class's place in [`SpacedList::classes`]. There are no more classes than rows.
pub(crate) type ClassId = u16;

#[derive(Clone)]
pub(crate) struct SpacedList {
    /// Each value's limit. Gaps come first, the longest at the top.
    pub(crate) limits: Vec<Limit>,
    pub(crate) classes: Vec<Class>,
    pub(crate) blocks: Vec<Block>,
}

/// The rows of one block that no rule tells apart.
#[derive(Clone)]
pub(crate) struct Class {
    pub rows: Vec<usize>,
    pub values: Vec<usize>,
}

/// A block in one pass: places that a fixed set of rows must fill.
#[derive(Clone)]
pub(crate) struct Block {
    pub places: Range<usize>,
    pub classes: Range<usize>,
    pub demands: Vec<Demand>,
    /// Each class's first value, then each one's second, and so on, as places in `demands`. The
    /// place past the end stands for no value. This way round, the hottest loop has no branch.
    pub slots: Vec<Vec<u32>>,
}

/// What a block holds of one value.
#[derive(Clone)]
pub(crate) struct Demand {
    pub value: usize,
    pub limit: Limit,
    pub rows: usize,
    /// How many more rows have it in later blocks.
    pub later: usize,
    /// Its rows must stand before this place, or the later ones will not fit.
    pub deadline: usize,
}

impl From<UnorderedList<'_>> for SpacedList {
    fn from(list: UnorderedList<'_>) -> Self {
        Self::with_limits(list, |rule| list.rules[rule].limit())
    }
}

impl SpacedList {
    /// Each of the list's rules counts with the `limit` for its number, if there is one.
    pub fn with_limits(list: UnorderedList<'_>, limit: impl Fn(usize) -> Option<Limit>) -> Self {
        let units = list.blocks.iter().flatten().copied().sorted_unstable().dedup().collect_vec();
        let limits = (0..list.rules.len()).filter_map(|it| Some((&list.rules[it], limit(it)?)));
        let groups = limits.flat_map(|(rule, limit)| {
            let units_at = |places: Vec<usize>| places.into_iter().map(|at| units[at]).collect();
            list.places(rule, &units).into_values().map(units_at).map(move |units| (units, limit))
        });
        Self::new(list.blocks, groups)
    }

    /// `blocks` names the rows in each block, a row as often as it is to stand there. Each of
    /// `groups` is the rows that share a value, in rising order, with the limit that binds them.
    fn new(blocks: &[Vec<usize>], groups: impl Iterator<Item = (Vec<usize>, Limit)>) -> Self {
        let rows = blocks.iter().flatten().max().map_or(0, |last| last + 1);
        let mut copies = vec![0; rows];
        for &row in blocks.iter().flatten() {
            copies[row] += 1;
        }
        let mut list = Self { limits: Vec::new(), classes: Vec::new(), blocks: Vec::new() };
        let mut values_of = vec![Vec::new(); rows];
        for (group, limit) in binding_groups(groups, &copies) {
            for row in group {
                values_of[row].push(list.limits.len());
            }
            list.limits.push(limit);
        }
        for block in blocks {
            list.push_block(block, &values_of);
        }
        list.set_deadlines();
        list
    }

    fn push_block(&mut self, rows: &[usize], values_of: &[Vec<usize>]) {
        let classes = grouped(rows.iter().map(|&row| (&values_of[row][..], row)));
        let places = self.len()..self.len() + rows.len();
        let values = counted(rows.iter().flat_map(|&row| &values_of[row]));
        let demand = |(&value, rows): (&usize, usize)| Demand {
            value,
            limit: self.limits[value],
            rows,
            later: 0,
            deadline: places.end,
        };
        let demands = values.into_iter().map(demand).collect_vec();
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
        self.blocks.push(Block {
            places,
            classes: first_class..self.classes.len(),
            demands,
            slots,
        });
    }

    /// Packs each value's rows as late as they can go, to find what that asks of earlier blocks.
    fn set_deadlines(&mut self) {
        let mut later = vec![0; self.limits.len()];
        let mut deadline = vec![self.len(); self.limits.len()];
        for demand in self.blocks.iter_mut().rev().flat_map(|block| &mut block.demands) {
            demand.later = later[demand.value];
            later[demand.value] += demand.rows;
            if let Limit::Gap(gap) = demand.limit {
                demand.deadline = demand.deadline.min(deadline[demand.value]);
                deadline[demand.value] = demand.deadline.saturating_sub(demand.rows * (gap + 1));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.blocks.last().map_or(0, |block| block.places.end)
    }

    pub(crate) fn longest_gap(&self) -> usize {
        self.limits.first().map_or(0, |limit| limit.gap())
    }

    pub(crate) fn classes_of(&self, block: &Block) -> &[Class] {
        &self.classes[block.classes.clone()]
    }

    /// The ways to have some rows of each class left, in all blocks together.
    pub fn states(&self) -> u64 {
        let states = |block| {
            let sizes = self.classes_of(block).iter().map(|class| class.rows.len() as u64);
            sizes.fold(1_u64, |all, size| all.saturating_mul(size + 1))
        };
        self.blocks.iter().map(states).fold(0, u64::saturating_add)
    }

    /// The factors of the number of orders that have one sequence of classes.
    pub fn interleavings(&self) -> impl Iterator<Item = usize> {
        self.classes.iter().flat_map(|class| 1..=class.rows.len())
    }

    pub fn ln_interleavings(&self) -> f64 {
        self.interleavings().map(|factor| libm::log(factor as f64)).sum()
    }

    /// Turns a sequence of classes into a uniformly chosen order of rows with that sequence.
    pub(crate) fn interleave(&self, sequence: &[ClassId], rng: &mut dyn Rng) -> Vec<usize> {
        let classes = self.classes.iter().map(|class| class.rows.clone()).collect();
        draw::interleave(classes, sequence.iter().map(|&class| class.into()), rng)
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
