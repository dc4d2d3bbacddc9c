//! One list, with its rows chosen and grouped, but not yet in order.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::ops::Range;

use itertools::Itertools;

use super::{
    column::{Column, ValueId},
    rules::ColumnRule,
};

/// What gets ordered is *units*: single rows, or rows that stay together.
#[derive(Clone)]
pub(super) struct Grouping {
    /// The rows of each unit.
    pub units: Vec<Vec<usize>>,
    /// The units in each *stage*, which is a block in one pass. Each is named as often as it is to
    /// stand there, and no stage is empty.
    pub stages: Vec<Vec<usize>>,
    /// Whether a sample left some units out.
    pub is_sample: bool,
}

/// A list's [`Grouping`], together with the rules for them.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub rules: &'a [ColumnRule],
    pub blocks: Option<&'a Column>,
    pub units: &'a [Vec<usize>],
    pub stages: &'a [Vec<usize>],
    pub passes: usize,
}

impl Draft<'_> {
    /// The number of places to fill.
    pub fn len(&self) -> usize {
        self.stages.iter().map(Vec::len).sum()
    }

    /// The rows of an `order` of units.
    pub fn rows(&self, order: &[usize]) -> Vec<usize> {
        order.iter().flat_map(|&unit| &self.units[unit]).copied().collect()
    }

    /// The block of a unit, if there are blocks.
    pub fn block(&self, unit: usize) -> Option<ValueId> {
        self.blocks.map(|column| column.value(self.units[unit][0]))
    }

    /// The words that put a reason in the block of `unit`.
    pub fn in_block(&self, unit: usize) -> String {
        let Some((column, block)) = self.blocks.zip(self.block(unit)) else { return String::new() };
        format!("in {:.60} {:.60}, ", column.name, column.text(block))
    }

    /// The places of each stage.
    pub fn stage_places(&self) -> Vec<Range<usize>> {
        end_to_end(self.stages.iter().map(Vec::len))
    }

    /// The places of each *section*: a block in one pass, or the whole of a list that has no blocks.
    pub fn sections(&self) -> Vec<Range<usize>> {
        let sections = self.stages.chunk_by(|one, next| self.block(one[0]) == self.block(next[0]));
        end_to_end(sections.map(|stages| stages.iter().map(Vec::len).sum()))
    }

    /// The values of `unit` that `rule` binds.
    pub fn values(&self, rule: &ColumnRule, unit: usize) -> Vec<ValueId> {
        let mut values = rule.column.values(&self.units[unit]);
        values.retain(|&value| rule.binds(value));
        values
    }

    /// For each value that `rule` binds among `units`, the places in `units` that have it.
    pub fn places(&self, rule: &ColumnRule, units: &[usize]) -> BTreeMap<ValueId, Vec<usize>> {
        let mut places: BTreeMap<ValueId, Vec<usize>> = BTreeMap::new();
        for (place, &unit) in units.iter().enumerate() {
            for value in self.values(rule, unit) {
                places.entry(value).or_default().push(place);
            }
        }
        places
    }

    /// A number for each unit, the same for those that are alike in the columns of `rules`.
    pub fn kinds<'r>(&self, rules: impl Iterator<Item = &'r ColumnRule> + Clone) -> Vec<usize> {
        let mut first_units = BTreeMap::new();
        let kind = |(unit, rows): (usize, &Vec<usize>)| {
            let values = rules.clone().map(|rule| rule.column.values(rows)).collect_vec();
            *first_units.entry(values).or_insert(unit)
        };
        self.units.iter().enumerate().map(kind).collect()
    }

    /// The units of each stage, in piles of those that no rule's column tells apart.
    pub fn piles(&self) -> Vec<Vec<Vec<usize>>> {
        let kinds = self.kinds(self.rules.iter());
        let piles = |stage: &Vec<usize>| {
            let sorted = stage.iter().copied().sorted_by_key(|&unit| kinds[unit]).collect_vec();
            sorted.chunk_by(|&one, &next| kinds[one] == kinds[next]).map(Vec::from).collect()
        };
        self.stages.iter().map(piles).collect()
    }
}

/// Stretches of these `lengths`, end to end.
pub(super) fn end_to_end(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut end = 0;
    let stretch = |length| {
        end += length;
        end - length..end
    };
    lengths.map(stretch).collect()
}
