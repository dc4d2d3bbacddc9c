//! The flags with their columns found in the table, and the [`Mix`] that they make of it.

use std::{borrow::Cow, ops::Range};

use anyhow::{Result, bail, ensure};
use deck_core::{MAX_ROWS, Mix, fold};
use itertools::{Itertools, chain};

use super::{
    column::{Column, Columns, Target},
    design_flags::DesignFlags,
    rule_flags::RuleFlag,
    table::{Found, MixTable},
};
use crate::{
    diagnostic,
    display::plural,
    input::{Row, Wanted},
    output::undefuse,
};

pub struct MixSetup<'a> {
    pub flags: &'a DesignFlags,
    pub table: &'a MixTable<'a>,
    pub columns: Columns<'a>,
    /// In the order in which the library numbers them.
    pub rules: Vec<RuleFlag<'a>>,
    exact: bool,
    weights: Option<Vec<usize>>,
}

/// A row of the table, as the library gets it.
pub struct Item<'a> {
    pub index: usize,
    pub row: &'a Row<'a>,
    /// What each rule compares, unless it is on the assigned values.
    values: Vec<Option<Vec<Cow<'a, str>>>>,
}

impl<'a> MixSetup<'a> {
    /// For a `table` to make lists of. It must have been read for the columns that the `flags` want.
    pub fn new(flags: &'a DesignFlags, table: &'a MixTable<'a>, exact: bool) -> Result<Self> {
        Self::with_columns(flags, Columns { table, assigned: flags.choose.assign.as_ref() }, exact)
    }

    /// The same for lists as they stand, which have their assigned column already.
    pub fn for_check(flags: &'a DesignFlags, table: &'a MixTable<'a>, exact: bool) -> Result<Self> {
        Self::with_columns(flags, Columns { table, assigned: None }, exact)
    }

    fn with_columns(flags: &'a DesignFlags, columns: Columns<'a>, exact: bool) -> Result<Self> {
        let table = columns.table;
        let rules = flags.rules.find(columns);
        for (name, _) in &flags.split {
            if rules.iter().all(|rule| rule.target.column != columns.column(name)) {
                diagnostic::note(format!("--split changes nothing, as no rule is on {name}"));
            }
        }
        let weighted = flags.choose.weight.as_deref().map(Wanted::Column);
        let mut choosing =
            chain(flags.choosing_columns(), weighted).flat_map(|it| columns.find(it));
        if let Some(target) = choosing.find(|target| target.column == Column::Assigned) {
            bail!(
                "`{}` is assigned after the rows are chosen, so only --blocks, --mark, --summary \
                 and the rules on the order can name it",
                target.typed
            );
        }
        let weights = flags.choose.weight.as_ref().map(|name| weights(table, table.column(name)));
        let setup = Self { flags, table, columns, rules, exact, weights: weights.transpose()? };
        ensure!(
            setup.rotated_columns().iter().flatten().flatten().map(|it| it.column).all_unique(),
            "--rotate needs two columns: one for the items, and another for their conditions"
        );
        setup.ensure_one_sample()?;
        Ok(setup)
    }

    fn ensure_one_sample(&self) -> Result<()> {
        let samples = self.samples().map(|(found, _)| found);
        ensure!(
            samples.clone().map(|found| found.map(|it| it.column)).all_equal(),
            "each --sample must be for the same column; to sample by two, add a column that joins them"
        );
        let without_value = samples.filter(|found| found.is_none_or(|it| it.value.is_none()));
        ensure!(
            without_value.count() <= 1,
            "--sample is given twice; a second one must be the quota for one value, as in topic:sums=2"
        );
        Ok(())
    }

    /// The column of each `--sample`, if it has one, and its size.
    pub fn samples(&self) -> impl Iterator<Item = (Option<Found<'a>>, usize)> + Clone {
        let found = |target: &'a String| self.table.find(Wanted::ColumnOrValue(target))[0];
        self.flags
            .choose
            .sample
            .iter()
            .map(move |(target, size)| (target.as_ref().map(found), *size))
    }

    pub fn sample_column(&self) -> Option<usize> {
        Some(self.samples().next()?.0?.column)
    }

    /// Those of the items, and those of their conditions.
    pub fn rotated_columns(&self) -> Option<[Vec<Found<'a>>; 2]> {
        let (items, conditions) = self.flags.choose.rotate.as_ref()?;
        Some([items, conditions].map(|names| self.table.find(Wanted::Columns(names))))
    }

    pub fn lists_column(&self) -> Option<Found<'a>> {
        Some(self.table.find(Wanted::ColumnOrList(self.flags.choose.lists.as_ref()?))[0])
    }

    pub fn blocks_column(&self) -> Option<Column> {
        self.flags.group.blocks.as_ref().map(|name| self.columns.column(name))
    }

    /// Each column that a flag names.
    pub fn named_columns(&self) -> impl Iterator<Item = Target<'a>> {
        self.flags.wanted().into_iter().flat_map(|wanted| self.columns.find(wanted))
    }

    fn empty_cells(&self, column: usize) -> usize {
        let is_empty = |row| self.table.values(row, column).iter().all(|it| it.trim().is_empty());
        (0..self.table.rows.len()).filter(|&row| is_empty(row)).count()
    }

    /// Refuses a column that is empty in every row, since any order would keep a rule on it.
    pub fn ensure_filled(&self) -> Result<()> {
        let marked = self.flags.mark.iter().map(|(column, _)| Wanted::Column(column));
        let others =
            chain(self.flags.choosing_columns(), marked).flat_map(|it| self.columns.find(it));
        let columns = chain(self.rules.iter().map(|rule| rule.target), others);
        for column in columns.filter_map(|it| it.column.in_table()) {
            if !self.table.rows.is_empty() && self.empty_cells(column) == self.table.rows.len() {
                let message = format!("{} is empty in every row", self.table.name(column));
                bail!(self.table.error_at(0, column, message).help("name another column"));
            }
        }
        Ok(())
    }

    /// Notes the empty cells that may not stand anywhere, but are a group like any other.
    pub fn note_empty_groups(&self) {
        let blocks = self.blocks_column().and_then(Column::in_table);
        let is_sampled =
            |(found, _): (Option<Found<'_>>, _)| found.is_some_and(|it| it.value.is_none());
        let sampled = self.sample_column().filter(|_| self.samples().any(is_sampled));
        let strata = self.table.find_each(&self.flags.choose.within).into_iter();
        let groups = chain!(
            blocks.map(|column| (column, "a block of their own")),
            sampled.map(|column| (column, "a group of their own to sample from")),
            strata
                .filter(|_| self.flags.choose.assign.is_some())
                .map(|it| (it.column, "a stratum of their own")),
        );
        for (column, group) in groups {
            if let empty @ 1.. = self.empty_cells(column) {
                let rows = plural(empty, "row has", "rows have");
                let name = self.table.name(column);
                diagnostic::note(format!("{rows} no {name}, and such rows make {group}"));
            }
        }
    }

    pub fn whole_mix(&self) -> Mix<Item<'a>> {
        self.mix(0..self.table.rows.len())
    }

    pub fn mix(&self, rows: Range<usize>) -> Mix<Item<'a>> {
        self.mix_with(rows, &self.rules)
    }

    /// An audit judges no rule, and needs their columns only to tell copies from other rows.
    pub fn mix_to_audit(&self) -> Mix<Item<'a>> {
        let rules = if self.flags.makes_copies() { &self.rules[..] } else { &[] };
        self.mix_with(0..self.table.rows.len(), rules)
    }

    fn mix_with(&self, rows: Range<usize>, rules: &[RuleFlag<'_>]) -> Mix<Item<'a>> {
        let table = self.table;
        let item = |index| {
            let values =
                |rule: &RuleFlag<'_>| Some(table.values(index, rule.target.column.in_table()?));
            Item { index, row: &table.rows[index], values: rules.iter().map(values).collect() }
        };
        let mut mix = self.grouped(self.chosen(rows.map(item).collect()));
        for (number, RuleFlag { rule, target, .. }) in rules.iter().enumerate() {
            let splits = self.flags.split.iter();
            let own = splits.filter(|(name, _)| self.columns.column(name) == target.column);
            let rule = own.fold(rule.clone(), |rule, (_, separator)| rule.split(separator));
            mix = match target.column {
                Column::Assigned => mix.rule_on_assigned(rule),
                Column::Table(column) => mix.rule_on_lists(&table.name(column), rule, |item| {
                    item.values[number].iter().flatten().map(|value| &**value).collect_vec()
                }),
            };
        }
        mix = if self.exact { mix.exact() } else { mix };
        if self.flags.match_case { mix.match_case() } else { mix }
    }

    fn chosen(&self, mut mix: Mix<Item<'a>>) -> Mix<Item<'a>> {
        let (flags, table) = (&self.flags.choose, self.table);
        if let Some([items, conditions]) = self.rotated_columns() {
            mix = mix.rotate_combined(combination(items), combination(conditions));
        }
        if let Some(Found { column, value, .. }) = self.lists_column() {
            let named = value.iter().flat_map(|named| named.split(',')).collect_vec();
            mix = mix.lists(&table.name(column), &named, cell(column));
        }
        for (found, size) in self.samples() {
            mix = match found {
                Some(Found { column, value: Some(value), .. }) => {
                    mix.quota(&table.name(column), value, size, cell(column))
                }
                Some(Found { column, .. }) => {
                    mix.sample_each(&table.name(column), size, cell(column))
                }
                None => mix.sample(size),
            };
        }
        if flags.spread {
            mix = mix.spread();
        }
        if let Some((name, values)) = &flags.assign {
            mix = mix.assign(name, &values.iter().map(String::as_str).collect_vec());
            if let Column::Table(column) = self.columns.column(name) {
                mix = mix.assigned(&table.name(column), cell(column));
            }
        }
        for Found { column, .. } in table.find_each(&flags.within) {
            mix = mix.within(&table.name(column), cell(column));
        }
        if let Some(weights) = &self.weights {
            mix = mix.weights(|item| weights[item.index]);
        }
        mix.repeat(flags.repeat)
    }

    fn grouped(&self, mut mix: Mix<Item<'a>>) -> Mix<Item<'a>> {
        let (flags, table) = (&self.flags.group, self.table);
        if let Some(column) = flags.together.as_ref().map(|name| table.column(name)) {
            mix = mix.together(&table.name(column), cell(column));
        }
        mix = match self.blocks_column() {
            Some(Column::Assigned) => mix.blocks_by_assigned(),
            Some(Column::Table(column)) => mix.blocks(&table.name(column), cell(column)),
            None => mix,
        };
        mix = flags.block_order().into_iter().fold(mix, Mix::block_order);
        mix = flags.first_block.iter().fold(mix, |mix, value| mix.first_block(value));
        mix = flags.last_block.iter().fold(mix, |mix, value| mix.last_block(value));
        mix.passes(flags.passes)
    }
}

/// What reads an item's cell in a column, without the apostrophe that CSV may have put in front.
fn cell<'a>(column: usize) -> impl for<'i> Fn(&'i Item<'a>) -> &'i str {
    move |item| {
        let value = item.row.value(column);
        value.strip_prefix('\'').filter(|&rest| undefuse(value) == rest).unwrap_or(value)
    }
}

fn combination<'a>(columns: Vec<Found<'_>>) -> impl for<'i> Fn(&'i Item<'a>) -> Vec<&'i str> {
    move |item| columns.iter().map(|found| cell(found.column)(item)).collect()
}

fn weights(table: &MixTable<'_>, column: usize) -> Result<Vec<usize>> {
    let weight = |(index, row): (usize, &Row<'_>)| {
        whole_number(row.value(column)).ok_or_else(|| {
            let message = format!("a weight must be a whole number from 0 to {MAX_ROWS}");
            table.error_at(index, column, message).into()
        })
    };
    table.rows.iter().enumerate().map(weight).collect()
}

/// A program may write 12 as `12.0`, `12,00` or `1.2e+01`.
pub fn whole_number(cell: &str) -> Option<usize> {
    let text = fold(cell).replace(',', ".");
    let may_be_thousands =
        text.split_once('.').is_some_and(|(_, rest)| rest.len() == 3 && !rest.contains('e'));
    let number: f64 = text.parse().ok().filter(|_| !may_be_thousands)?;
    (number.fract() == 0.0 && (0.0..=MAX_ROWS as f64).contains(&number)).then_some(number as usize)
}
