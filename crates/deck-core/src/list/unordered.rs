//! One list, with its rows chosen and grouped, but not yet in order.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{iter, ops::Range};

use itertools::Itertools;

use super::{
    ColumnRule,
    column::{Column, ValueId},
};
use crate::{grouped::grouped, shuffler::Graph};

/// What gets ordered is *units*: single rows, or rows that stay together.
#[derive(Clone, Copy)]
pub(crate) struct UnorderedList<'a> {
    pub rules: &'a [ColumnRule],
    pub block_column: Option<&'a Column>,
    /// The blocks that stay first or last.
    pub pinned_blocks: &'a [ValueId],
    /// The rows of each unit.
    pub units: &'a [Vec<usize>],
    /// The units in each block, pass after pass. Each is named as often as it is to stand there.
    pub blocks: &'a [Vec<usize>],
    pub passes: usize,
}

impl UnorderedList<'_> {
    /// The number of places to fill.
    pub fn len(&self) -> usize {
        self.block_sizes().sum()
    }

    pub fn block_sizes(&self) -> impl Iterator<Item = usize> {
        self.blocks.iter().map(Vec::len)
    }

    /// The rows of an `order` of units.
    pub fn rows(&self, order: &[usize]) -> Vec<usize> {
        order.iter().flat_map(|&unit| &self.units[unit]).copied().collect()
    }

    /// The words that put a reason in the block of `unit`.
    pub fn in_block(&self, unit: usize) -> String {
        let Some(column) = self.block_column else { return String::new() };
        format!("among the rows with {}, ", column.label(column.value(self.units[unit][0])))
    }

    /// Whether the block of `unit` stays first or last.
    pub fn is_pinned(&self, unit: usize) -> bool {
        let block = self.block_column.map(|column| column.value(self.units[unit][0]));
        block.is_some_and(|block| self.pinned_blocks.contains(&block))
    }

    /// The places of each block.
    pub fn block_places(&self) -> Vec<Range<usize>> {
        end_to_end(self.block_sizes())
    }

    /// The *scopes* within which a rule such as balance applies: each block in each pass, or else
    /// the whole of a list that has no blocks.
    pub fn scopes(&self) -> Vec<Range<usize>> {
        match self.block_column {
            None if self.blocks.len() > 1 => end_to_end(iter::once(self.len())),
            _ => self.block_places(),
        }
    }

    /// The values of `unit` that `rule` binds.
    pub fn values(&self, rule: &ColumnRule, unit: usize) -> Vec<ValueId> {
        let mut values = rule.column.values(&self.units[unit]);
        values.retain(|&value| rule.binds(value));
        values
    }

    /// For each value that `rule` binds among `units`, the places in `units` that have it.
    pub fn places(&self, rule: &ColumnRule, units: &[usize]) -> BTreeMap<ValueId, Vec<usize>> {
        let values = |(place, &unit): (usize, &usize)| {
            self.values(rule, unit).into_iter().map(move |value| (value, place))
        };
        grouped(units.iter().enumerate().flat_map(values))
    }

    /// The places in `units`, which may touch unless one of the gaps keeps them apart.
    pub fn graph(&self, units: &[usize]) -> Graph {
        let gaps = self.rules.iter().filter(|rule| rule.keeps_apart());
        Graph::without(units.len(), gaps.flat_map(|rule| self.places(rule, units).into_values()))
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

    /// The units of each block, in classes of those that no rule's column tells apart.
    pub fn classes(&self) -> Vec<Vec<Vec<usize>>> {
        let kinds = self.kinds(self.rules.iter());
        let classes = |units: &Vec<usize>| grouped(units.iter().map(|&unit| (kinds[unit], unit)));
        self.blocks.iter().map(|units| classes(units).into_values().collect()).collect()
    }

    /// For each unit of each class, how many of its class there are up to it. Their product is the
    /// number of orders that look alike.
    pub fn copies(&self) -> Vec<usize> {
        self.classes().iter().flatten().flat_map(|class| 1..=class.len()).collect()
    }

    /// The logarithm of the number of orders, valid or not, that the rules can tell apart.
    pub fn ln_orders(&self) -> f64 {
        let places = self.block_sizes().flat_map(|size| 1..=size);
        places.zip(self.copies()).map(|(place, copy)| libm::log(place as f64 / copy as f64)).sum()
    }
}

/// Stretches of these `lengths`, end to end.
pub(crate) fn end_to_end(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut end = 0;
    let stretch = |length| {
        end += length;
        end - length..end
    };
    lengths.map(stretch).collect()
}
