//! The flags that say what a valid order is, and the [`Mix`] that they make of a table.

use std::ops::Range;

use clap::builder::RangedU64ValueParser;
use deck_core::{Limit, MAX_ITEMS, Mix, Spacing};
use itertools::{Itertools, chain};

use crate::{
    diagnostic,
    mix::{
        sheet::{Found, Sheet},
        wanted::Wanted,
    },
    output::undefuse,
};

/// What separates the elements of a JSON list in a value. No plain text holds it.
const BETWEEN_ELEMENTS: &str = "\0";

/// A row, with the values that its rules compare.
pub struct Item {
    pub row: usize,
    /// One for each rule.
    values: Vec<String>,
    block: String,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// Neighbours differ in this column, given by its heading or its number from 1
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    pub apart: Vec<String>,
    /// At most N rows in a row share a value; COLUMN:VALUE=N binds only that value
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = sized)]
    max_run: Vec<(String, usize)>,
    /// At least N other rows stand between two that share a value; or COLUMN:VALUE=N
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = sized)]
    gap: Vec<(String, usize)>,
    /// A cell of this column holds several values with TEXT between them, and a rule binds each
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = separated)]
    split: Vec<(String, String)>,
    /// Take a and A for different values
    #[arg(long)]
    match_case: bool,
    /// Each row K times, all mixed
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = up_to(MAX_ITEMS))]
    pub repeat: usize,
    /// The whole list K times, one pass after another
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = up_to(MAX_ITEMS))]
    pub passes: usize,
    /// Rows stay in their block, and blocks keep the order in which they first appear
    #[arg(long, value_name = "COLUMN")]
    blocks: Option<String>,
}

pub fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

fn sized(text: &str) -> Result<(String, usize), String> {
    let (column, size) = text.rsplit_once('=').ok_or("expected a column and a number: kind=3")?;
    match size.trim().parse() {
        Ok(size @ 1..=MAX_ITEMS) => Ok((column.to_owned(), size)),
        _ => Err(format!("expected a number from 1 to {MAX_ITEMS} after the =")),
    }
}

fn separated(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        None | Some((_, "")) => Err("expected a column and what separates its values: 'artist=;'"),
        Some((column, separator)) => Ok((column.to_owned(), separator.to_owned())),
    }
}

/// The flags, with their columns found.
pub struct Rules<'a> {
    flags: &'a RuleFlags,
    sheet: &'a Sheet<'a>,
    pub all: Vec<Rule<'a>>,
    blocks: Option<(usize, String)>,
}

pub struct Rule<'a> {
    pub column: usize,
    /// What messages call the column, and what the user called it.
    pub name: String,
    pub typed: &'a str,
    pub spacing: Spacing,
    /// Its flag, without the dashes.
    pub flag: &'static str,
}

impl RuleFlags {
    fn limits(&self) -> impl Iterator<Item = (&'static str, Wanted<'_>, Limit)> {
        let apart = self.apart.iter().map(|name| ("apart", Wanted::Columns(name), Limit::Gap(1)));
        let runs = self.max_run.iter().map(|(name, size)| ("max-run", name, Limit::MaxRun(*size)));
        let gaps = self.gap.iter().map(|(name, size)| ("gap", name, Limit::Gap(*size)));
        let sized = chain(runs, gaps);
        apart.chain(sized.map(|(flag, name, limit)| (flag, Wanted::ColumnOrValue(name), limit)))
    }

    /// Every column that a flag names.
    pub fn wanted(&self) -> Vec<Wanted<'_>> {
        let others = chain(self.split.iter().map(|(name, _)| name), &self.blocks);
        let ruled = self.limits().map(|(_, wanted, _)| wanted);
        ruled.chain(others.map(|name| Wanted::Column(name))).collect()
    }

    /// `sheet` must have been read for the [wanted](Self::wanted) columns.
    pub fn find<'a>(&'a self, sheet: &'a Sheet<'_>) -> Rules<'a> {
        let mut all = Vec::new();
        for (flag, wanted, limit) in self.limits() {
            for Found { column, typed, value } in sheet.find(wanted) {
                let only = value.map(undefuse);
                let spacing = only.as_deref().into_iter().fold(limit.into(), Spacing::only);
                all.push(Rule { column, name: sheet.name(column), typed, spacing, flag });
            }
        }
        all.sort_by_key(|rule| rule.column);
        all.dedup_by(|one, other| one.column == other.column && one.spacing == other.spacing);

        for (name, separator) in &self.split {
            let column = sheet.column(name);
            let rules = all.iter_mut().filter(|rule| rule.column == column).collect_vec();
            if rules.is_empty() {
                diagnostic::note(format!("--split changes nothing, as no rule is on {name}"));
            }
            for rule in rules {
                rule.spacing = rule.spacing.clone().split(separator);
            }
        }
        let blocks = self.blocks.as_ref().map(|name| sheet.column(name));
        let blocks = blocks.map(|column| (column, sheet.name(column)));
        Rules { flags: self, sheet, all, blocks }
    }
}

impl Rules<'_> {
    pub fn mix(&self, rows: Range<usize>) -> Mix<Item> {
        let value =
            |row, rule: &Rule<'_>| self.sheet.values(row, rule.column).join(BETWEEN_ELEMENTS);
        let values = |row| self.all.iter().map(|rule| value(row, rule)).collect();
        let block =
            |row: usize| self.blocks.as_ref().map_or("", |it| self.sheet.rows[row].value(it.0));
        let items =
            rows.clone().map(|row| Item { row, values: values(row), block: block(row).into() });
        let mut mix = Mix::from_iter(items).repeat(self.flags.repeat).passes(self.flags.passes);
        for (at, rule) in self.all.iter().enumerate() {
            let mut spacing = rule.spacing.clone();
            if rows.clone().any(|row| self.sheet.values(row, rule.column).len() > 1) {
                spacing = spacing.split(BETWEEN_ELEMENTS);
            }
            mix = mix.spaced(&rule.name, spacing, |item| &item.values[at]);
        }
        if let Some((_, name)) = &self.blocks {
            mix = mix.blocks(name, |item| &item.block);
        }
        if self.flags.match_case { mix.match_case() } else { mix }
    }

    /// The rules on the column that messages call `name`.
    pub fn on(&self, name: &str) -> impl Iterator<Item = &Rule<'_>> {
        self.all.iter().filter(move |rule| rule.name == name)
    }
}
