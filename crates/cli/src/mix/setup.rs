//! The flags with their columns found in the table, and the [`Mix`] that they make of it.

use std::{borrow::Cow, ops::Range};

use anyhow::{Result, bail, ensure};
use deck_core::{MAX_ROWS, Mix, fold};
use itertools::Itertools;

use super::{design_flags::DesignFlags, rule_flags::RuleFlag, sheet::Sheet};
use crate::{diagnostic, display::plural, input::Row};

#[derive(Clone)]
pub struct MixSetup<'a> {
    pub flags: &'a DesignFlags,
    pub sheet: &'a Sheet<'a>,
    /// In the order in which the library numbers them.
    pub rules: Vec<RuleFlag<'a>>,
    pub match_case: bool,
    pub exact: bool,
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
    /// `sheet` must have been read for the columns that the `flags` want.
    pub fn new(flags: &'a DesignFlags, sheet: &'a Sheet<'a>, exact: bool) -> Result<Self> {
        let rules = flags.rules.find(sheet);
        for (name, _) in &flags.split {
            if rules.iter().all(|rule| rule.found.column != sheet.column(name)) {
                diagnostic::note(format!("--split changes nothing, as no rule is on {name}"));
            }
        }
        if let Some((items, conditions)) = &flags.choose.rotate {
            ensure!(
                sheet.column(items) != sheet.column(conditions),
                "--rotate needs two columns: one for the items, and another for their conditions"
            );
        }
        let weights = flags.choose.weight.as_ref().map(|name| weights(sheet, sheet.column(name)));
        let weights = weights.transpose()?;
        Ok(Self { flags, sheet, rules, match_case: flags.match_case, exact, weights })
    }

    fn empty_cells(&self, column: usize) -> usize {
        let is_empty = |row| self.sheet.values(row, column).iter().all(|it| it.trim().is_empty());
        (0..self.sheet.rows.len()).filter(|&row| is_empty(row)).count()
    }

    /// Refuses a column that is empty in every row, since any order would keep a rule on it.
    pub fn ensure_filled(&self) -> Result<()> {
        let others = self.flags.telling_columns().map(|name| self.sheet.column(name));
        for column in self.rules.iter().map(|rule| rule.found.column).chain(others) {
            if !self.sheet.rows.is_empty() && self.empty_cells(column) == self.sheet.rows.len() {
                let message = format!("{} is empty in every row", self.sheet.name(column));
                bail!(self.sheet.error_at(0, column, message).help("name another column"));
            }
        }
        Ok(())
    }

    /// Notes the empty cells that are not jokers, but a group like any other.
    pub fn note_empty_groups(&self) {
        let groups = [
            (self.flags.group.blocks.as_ref(), "a block of their own"),
            (self.flags.choose.strata(), "a group of their own to sample from"),
        ];
        for (name, group) in groups {
            let Some(column) = name.map(|name| self.sheet.column(name)) else { continue };
            if let empty @ 1.. = self.empty_cells(column) {
                let rows = plural(empty, "row has", "rows have");
                let name = self.sheet.name(column);
                diagnostic::note(format!("{rows} no {name}; the empty cells make {group}"));
            }
        }
    }

    pub fn whole_mix(&self) -> Mix<Item<'a>> {
        self.mix(0..self.sheet.rows.len())
    }

    pub fn mix(&self, rows: Range<usize>) -> Mix<Item<'a>> {
        let sheet = self.sheet;
        let item = |index| {
            let values = self.rules.iter().map(|rule| sheet.values(index, rule.found.column));
            Item { index, row: &sheet.rows[index], values: values.collect() }
        };
        let mut mix = self.grouped(self.chosen(rows.map(item).collect()));
        for (number, flag) in self.rules.iter().enumerate() {
            let column = flag.found.column;
            let splits = self.flags.split.iter().filter(|(name, _)| sheet.column(name) == column);
            let rule = splits.fold(flag.rule(), |rule, (_, separator)| rule.split(separator));
            mix = mix.rule_on_lists(&sheet.name(column), rule, |item| {
                item.values[number].iter().map(|value| &**value).collect_vec()
            });
        }
        let mix = if self.match_case { mix.match_case() } else { mix };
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
        self.sheet.name(self.sheet.column(typed))
    }

    /// What reads an item's cell in that column.
    pub fn cell(&self, typed: &str) -> impl for<'i> Fn(&'i Item<'a>) -> &'i str + use<'a> {
        let column = self.sheet.column(typed);
        move |item| item.row.value(column)
    }
}

fn weights(sheet: &Sheet<'_>, column: usize) -> Result<Vec<usize>> {
    let weight = |(index, row): (usize, &Row<'_>)| {
        whole_number(row.value(column)).ok_or_else(|| {
            let message = format!("a weight is a whole number from 0 to {MAX_ROWS}");
            sheet.error_at(index, column, message).into()
        })
    };
    sheet.rows.iter().enumerate().map(weight).collect()
}

/// A program may write 12 as `12.0`, `12,00` or `1.2e+01`.
fn whole_number(cell: &str) -> Option<usize> {
    let text = fold(cell).replace(',', ".");
    let may_be_thousands =
        text.split_once('.').is_some_and(|(_, rest)| rest.len() == 3 && !rest.contains('e'));
    let number: f64 = text.parse().ok().filter(|_| !may_be_thousands)?;
    (number.fract() == 0.0 && (0.0..=MAX_ROWS as f64).contains(&number)).then_some(number as usize)
}
