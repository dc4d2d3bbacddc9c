//! A mix with its text boiled down to numbers: which rows share which values, under which rules.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use itertools::Itertools;

use super::{
    Limit, Settings, Spacing,
    column::{Group, key},
};
use crate::{Error, MAX_ITEMS, engine::SpacedList};

#[derive(Clone)]
pub(super) struct Table {
    pub len: usize,
    pub rules: Vec<Rule>,
    /// The column's name and its blocks.
    pub blocks: Option<(String, Vec<Group>)>,
    pub repeat: usize,
    pub passes: usize,
}

#[derive(Clone)]
pub(super) struct Rule {
    pub column: String,
    pub spacing: Spacing,
    /// The values that it binds.
    pub bound: Vec<Group>,
    /// The column's other values.
    free: Vec<Group>,
    /// For each row, its values, as places in `bound`.
    values_of: Vec<Vec<usize>>,
}

impl Table {
    pub fn new(len: usize, settings: &Settings) -> Result<Self, Error> {
        let &Settings { repeat, passes, match_case, .. } = settings;
        let is_zero = |spacing: &Spacing| matches!(spacing.limit, Limit::Gap(0) | Limit::MaxRun(0));
        if repeat == 0 || passes == 0 || settings.rules.iter().any(|rule| is_zero(&rule.1)) {
            return Err(Error::Zero);
        }
        let mut rules = Vec::new();
        for (column, spacing) in &settings.rules {
            let groups = column.groups(&spacing.separators, match_case)?;
            rules.push(Rule::new(len, &column.name, spacing, groups, match_case)?);
        }
        let blocks = match &settings.blocks {
            Some(column) => Some((column.name.clone(), column.groups(&[], match_case)?)),
            None => None,
        };
        Ok(Self { len, rules, blocks, repeat, passes })
    }

    /// Whether there is one stage, and all that is asked of it is that neighbours differ.
    pub fn is_about_neighbours(&self) -> bool {
        self.passes == 1
            && self.blocks.as_ref().is_none_or(|(_, blocks)| blocks.len() <= 1)
            && self.rules.iter().all(|rule| rule.spacing.limit.gap() == 1)
    }

    /// The rows of each block of each pass, each as often as it is to stand there.
    pub fn stages(&self) -> Result<Vec<Vec<usize>>, Error> {
        match self.len.saturating_mul(self.repeat).saturating_mul(self.passes) {
            0 => return Ok(Vec::new()),
            1..=MAX_ITEMS => {}
            _ => return Err(Error::TooManyItems),
        }
        let pass = match &self.blocks {
            Some((_, blocks)) => {
                blocks.iter().map(|block| block.rows.repeat(self.repeat)).collect()
            }
            None => vec![Vec::from_iter(0..self.len).repeat(self.repeat)],
        };
        Ok(pass.iter().cycle().take(pass.len() * self.passes).cloned().collect())
    }

    /// The groups of places in `rows` that a gap keeps from being neighbours.
    pub fn clashes(&self, rows: &[usize]) -> impl Iterator<Item = Vec<usize>> {
        let gaps = self.rules.iter().filter(|rule| rule.spacing.limit.gap() > 0);
        gaps.flat_map(|rule| rule.places(rows).into_values())
    }

    /// A number for each row, the same for rows that have the same values under `rules`.
    pub fn kinds<'a>(&self, rules: impl IntoIterator<Item = &'a Rule>) -> Vec<usize> {
        let groups = rules.into_iter().flat_map(|rule| rule.bound.iter().chain(&rule.free));
        let values_of = values_of(self.len, groups);
        let mut first_rows = BTreeMap::new();
        (0..self.len).map(|row| *first_rows.entry(&values_of[row]).or_insert(row)).collect()
    }
}

/// The list in which `stages` are bound by `rules`.
pub(super) fn list<'a>(
    stages: &[Vec<usize>],
    rules: impl IntoIterator<Item = &'a Rule>,
) -> SpacedList {
    let groups = |rule: &'a Rule| rule.bound.iter().map(|it| (it.rows.clone(), rule.spacing.limit));
    SpacedList::new(stages, rules.into_iter().flat_map(groups))
}

/// For each of `len` rows, the places among `groups` of those that it is in.
fn values_of<'a>(len: usize, groups: impl Iterator<Item = &'a Group>) -> Vec<Vec<usize>> {
    let mut values = vec![Vec::new(); len];
    for (value, group) in groups.enumerate() {
        for &row in &group.rows {
            values[row].push(value);
        }
    }
    values
}

impl Rule {
    fn new(
        len: usize,
        column: &str,
        spacing: &Spacing,
        groups: Vec<Group>,
        match_case: bool,
    ) -> Result<Self, Error> {
        let only = spacing.only.as_ref().map(|value| key(value, match_case));
        let binds =
            |group: &Group| only.as_ref().is_none_or(|only| key(&group.text, match_case) == *only);
        let (bound, free): (Vec<_>, _) =
            groups.into_iter().filter(|group| !group.text.is_empty()).partition(binds);
        if let (Some(value), []) = (&spacing.only, &bound[..]) {
            return Err(Error::UnknownValue { column: column.into(), value: value.clone() });
        }
        let values_of = values_of(len, bound.iter());
        Ok(Self { column: column.into(), spacing: spacing.clone(), bound, free, values_of })
    }

    /// For each value that it binds in `rows`, the places in `rows` that have it.
    pub fn places(&self, rows: &[usize]) -> BTreeMap<usize, Vec<usize>> {
        let mut places: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (place, &row) in rows.iter().enumerate() {
            for &value in &self.values_of[row] {
                places.entry(value).or_default().push(place);
            }
        }
        places
    }

    /// The values that it binds in one row, in words.
    pub fn text(&self, row: usize) -> String {
        self.values_of[row].iter().map(|&value| &self.bound[value].text).join("; ")
    }
}
