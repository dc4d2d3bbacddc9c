//! The flags with their columns found in the table, and the [`Mix`] that they make of it.

use std::{borrow::Cow, ops::Range};

use anyhow::{Result, bail, ensure};
use deck_core::{MAX_ROWS, Mix, fold};
use itertools::Itertools;

use super::{design_flags::DesignFlags, rule_flags::RuleFlag, table::MixTable};
use crate::{diagnostic, display::plural, input::Row};

pub struct MixSetup<'a> {
    pub flags: &'a DesignFlags,
    pub table: &'a MixTable<'a>,
    /// In the order in which the library numbers them.
    pub rules: Vec<RuleFlag<'a>>,
    exact: bool,
    weights: Option<Vec<usize>>,
}

/// A row of the table, as the library gets it.
pub struct Item<'a> {
    pub index: usize,
    pub row: &'a Row<'a>,
    /// What each rule compares.
    values: Vec<Vec<Cow<'a, str>>>,
}

impl<'a> MixSetup<'a> {
    /// `table` must have been read for the columns that the `flags` want.
    pub fn new(flags: &'a DesignFlags, table: &'a MixTable<'a>, exact: bool) -> Result<Self> {
        let rules = flags.rules.find(table);
        for (name, _) in &flags.split {
            if rules.iter().all(|rule| rule.found.column != table.column(name)) {
                diagnostic::note(format!("--split changes nothing, as no rule is on {name}"));
            }
        }
        if let Some((items, conditions)) = &flags.choose.rotate {
            ensure!(
                table.column(items) != table.column(conditions),
                "--rotate needs two columns: one for the items, and another for their conditions"
            );
        }
        let weights = flags.choose.weight.as_ref().map(|name| weights(table, table.column(name)));
        let weights = weights.transpose()?;
        Ok(Self { flags, table, rules, exact, weights })
    }

    fn empty_cells(&self, column: usize) -> usize {
        let is_empty = |row| self.table.values(row, column).iter().all(|it| it.trim().is_empty());
        (0..self.table.rows.len()).filter(|&row| is_empty(row)).count()
    }

    /// Refuses a column that is empty in every row, since any order would keep a rule on it.
    pub fn ensure_filled(&self) -> Result<()> {
        let others = self.flags.telling_columns().map(|name| self.table.column(name));
        for column in self.rules.iter().map(|rule| rule.found.column).chain(others) {
            if !self.table.rows.is_empty() && self.empty_cells(column) == self.table.rows.len() {
                let message = format!("{} is empty in every row", self.table.name(column));
                bail!(self.table.error_at(0, column, message).help("name another column"));
            }
        }
        Ok(())
    }

    /// Notes the empty cells that may not stand anywhere, but are a group like any other.
    pub fn note_empty_groups(&self) {
        let groups = [
            (self.flags.group.blocks.as_ref(), "a block of their own"),
            (self.flags.choose.strata(), "a group of their own to sample from"),
        ];
        for (name, group) in groups {
            let Some(column) = name.map(|name| self.table.column(name)) else { continue };
            if let empty @ 1.. = self.empty_cells(column) {
                let rows = plural(empty, "row has", "rows have");
                let name = self.table.name(column);
                diagnostic::note(format!("{rows} no {name}; the empty cells make {group}"));
            }
        }
    }

    pub fn whole_mix(&self) -> Mix<Item<'a>> {
        self.mix(0..self.table.rows.len())
    }

    pub fn mix(&self, rows: Range<usize>) -> Mix<Item<'a>> {
        let table = self.table;
        let item = |index| {
            let values = self.rules.iter().map(|rule| table.values(index, rule.found.column));
            Item { index, row: &table.rows[index], values: values.collect() }
        };
        let mut mix = self.grouped(self.chosen(rows.map(item).collect()));
        for (number, flag) in self.rules.iter().enumerate() {
            let column = flag.found.column;
            let splits = self.flags.split.iter().filter(|(name, _)| table.column(name) == column);
            let rule = splits.fold(flag.rule.clone(), |rule, (_, separator)| rule.split(separator));
            mix = mix.rule_on_lists(&table.name(column), rule, |item| {
                item.values[number].iter().map(|value| &**value).collect_vec()
            });
        }
        let mix = if self.flags.match_case { mix.match_case() } else { mix };
        if self.exact { mix.exact() } else { mix }
    }

    fn chosen(&self, mut mix: Mix<Item<'a>>) -> Mix<Item<'a>> {
        let flags = &self.flags.choose;
        if let Some((items, conditions)) = &flags.rotate {
            mix = mix.rotate(self.cell(items), self.cell(conditions));
        }
        match &flags.sample {
            Some((Some(name), size)) => {
                mix = mix.sample_each(&self.name(name), *size, self.cell(name));
            }
            Some((None, size)) => mix = mix.sample(*size),
            None => {}
        }
        if let Some(weights) = &self.weights {
            mix = mix.weights(|item| weights[item.index]);
        }
        mix.repeat(flags.repeat)
    }

    fn grouped(&self, mut mix: Mix<Item<'a>>) -> Mix<Item<'a>> {
        let flags = &self.flags.group;
        if let Some(name) = &flags.together {
            mix = mix.together(&self.name(name), self.cell(name));
        }
        if let Some(name) = &flags.blocks {
            mix = mix.blocks(&self.name(name), self.cell(name)).block_order(flags.block_order());
        }
        mix.passes(flags.passes)
    }

    /// What messages call the column that a flag has `typed` so.
    fn name(&self, typed: &str) -> String {
        self.table.name(self.table.column(typed))
    }

    /// What reads an item's cell in that column.
    pub fn cell(&self, typed: &str) -> impl for<'i> Fn(&'i Item<'a>) -> &'i str + use<'a> {
        let column = self.table.column(typed);
        move |item| item.row.value(column)
    }
}

fn weights(table: &MixTable<'_>, column: usize) -> Result<Vec<usize>> {
    let weight = |(index, row): (usize, &Row<'_>)| {
        whole_number(row.value(column)).ok_or_else(|| {
            let message = format!("a weight is a whole number from 0 to {MAX_ROWS}");
            table.error_at(index, column, message).into()
        })
    };
    table.rows.iter().enumerate().map(weight).collect()
}

/// A program may write 12 as `12.0`, `12,00` or `1.2e+01`.
fn whole_number(cell: &str) -> Option<usize> {
    let text = fold(cell).replace(',', ".");
    let may_be_thousands =
        text.split_once('.').is_some_and(|(_, rest)| rest.len() == 3 && !rest.contains('e'));
    let number: f64 = text.parse().ok().filter(|_| !may_be_thousands)?;
    (number.fract() == 0.0 && (0.0..=MAX_ROWS as f64).contains(&number)).then_some(number as usize)
}
