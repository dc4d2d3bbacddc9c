//! From the text of cells to numbered values.

use alloc::{borrow::ToOwned, string::String, vec, vec::Vec};
use core::hash::Hash;

use hashbrown::HashMap;
use itertools::Itertools;

use super::fold::{fold, fold_keeping_case};
use crate::{Error, MAX_VALUES_IN_CELL, impossible::label};

/// A column's values are numbered from 0, in the order in which they first appear.
pub(crate) type ValueId = u32;

/// What the rows of a mix are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rows {
    /// A table that lists are to be made of.
    Table,
    /// Lists as they stand, which may lack some of the table's values.
    Lists,
}

/// A column as it was given: for each row, one text or a list of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextColumn {
    pub name: String,
    /// Each cell that differs from those above it, and which of them each row has.
    cells: Vec<Vec<String>>,
    rows: Vec<u32>,
    is_to_be_assigned: bool,
}

/// A column in which texts that a reader would take for the same have one number.
#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub name: String,
    /// Whether its rows are the values that a list will [assign](Column::assign) to the table's.
    pub is_to_be_assigned: bool,
    match_case: bool,
    /// Each value as it was first spelt. The empty one is among them.
    texts: Vec<String>,
    by_key: HashMap<String, ValueId>,
    /// The values of each different cell, rising, and which cell each row has.
    cells: Vec<Vec<ValueId>>,
    rows: Vec<u32>,
}

impl TextColumn {
    pub fn new<'a>(name: &str, cells: impl Iterator<Item = &'a str>) -> Self {
        Self::from_lists(name, cells.map(|cell| [cell]))
    }

    pub fn from_lists<'a, C>(name: &str, all: impl Iterator<Item = C>) -> Self
    where
        C: AsRef<[&'a str]> + Hash + Eq,
    {
        let mut known = HashMap::new();
        let mut cells = Vec::new();
        let number = |cell: C| {
            *known.entry(cell).or_insert_with_key(|cell| {
                cells.push(cell.as_ref().iter().map(|&text| text.to_owned()).collect());
                cells.len() as u32 - 1
            })
        };
        let rows = all.map(number).collect();
        Self { name: name.to_owned(), cells, rows, is_to_be_assigned: false }
    }

    pub fn to_be_assigned(name: &str, values: &[&str]) -> Self {
        Self { is_to_be_assigned: true, ..Self::new(name, values.iter().copied()) }
    }

    /// Takes each cell for one value. A list of texts stands for their combination.
    pub fn whole(&self, match_case: bool) -> Column {
        let mut column = self.unnumbered(match_case);
        for cell in &self.cells {
            let value = column.number_combination(cell);
            column.cells.push(vec![value]);
        }
        column
    }

    /// Cuts the cells at each of the `separators`. The error is a row that has too many values.
    pub fn split(&self, separators: &[String], match_case: bool) -> Result<Column, usize> {
        let mut column = self.unnumbered(match_case);
        for (index, cell) in (0..).zip(&self.cells) {
            let mut texts = cell.iter().map(String::as_str).collect_vec();
            for separator in separators.iter().filter(|separator| !separator.is_empty()) {
                let parts = texts.iter().flat_map(|text| parts(text, separator, match_case));
                texts = parts.take(MAX_VALUES_IN_CELL + 1).collect();
            }
            if texts.len() > MAX_VALUES_IN_CELL {
                return Err(self.rows.iter().take_while(|&&other| other != index).count());
            }
            let values = texts.iter().map(|text| column.number(text)).sorted().dedup().collect();
            column.cells.push(values);
        }
        Ok(column)
    }

    fn unnumbered(&self, match_case: bool) -> Column {
        Column {
            name: self.name.clone(),
            is_to_be_assigned: self.is_to_be_assigned,
            match_case,
            texts: Vec::new(),
            by_key: HashMap::new(),
            cells: Vec::new(),
            rows: self.rows.clone(),
        }
    }
}

/// As [`str::split`], but blind to case unless `match_case`.
fn parts<'a>(text: &'a str, separator: &str, match_case: bool) -> Vec<&'a str> {
    let is_same = |a: char, b: char| a == b || !match_case && a.to_lowercase().eq(b.to_lowercase());
    let after_separator = |text: &'a str| {
        separator.chars().try_fold(text, |rest, wanted| rest.strip_prefix(|it| is_same(it, wanted)))
    };
    let mut parts = vec![];
    let mut rest = text;
    while parts.len() <= MAX_VALUES_IN_CELL
        && let Some((end, next)) =
            rest.char_indices().find_map(|(at, _)| Some((at, after_separator(&rest[at..])?)))
    {
        parts.push(&rest[..end]);
        rest = next;
    }
    parts.push(rest);
    parts
}

impl Column {
    fn key(&self, text: &str) -> String {
        if self.match_case { fold_keeping_case(text) } else { fold(text) }
    }

    /// The number of `text`, which gets one if it is new.
    pub fn number(&mut self, text: &str) -> ValueId {
        self.number_combination(&[text])
    }

    /// The same for a combination, which is the empty value if all its `texts` are.
    fn number_combination(&mut self, texts: &[impl AsRef<str>]) -> ValueId {
        let texts = texts.iter().map(|text| text.as_ref().trim());
        // No key has a line break, so different combinations have different keys.
        let key = texts.clone().map(|text| self.key(text)).reduce(|all, key| all + "\n" + &key);
        *self.by_key.entry(key.unwrap_or_default()).or_insert_with(|| {
            self.texts.push(texts.filter(|text| !text.is_empty()).join("/"));
            (self.texts.len() - 1) as ValueId
        })
    }

    /// The number of `text`, if it is one of the values.
    pub fn find(&self, text: &str) -> Option<ValueId> {
        self.by_key.get(&self.key(text)).copied()
    }

    /// The number of a value that a setting names. Only a table must have it.
    pub fn named(&mut self, text: &str, rows: Rows) -> Result<ValueId, Error> {
        match (self.find(text), rows) {
            (None, Rows::Table) => {
                Err(Error::MissingValue { column: self.name.clone(), value: text.into() })
            }
            _ => Ok(self.number(text)),
        }
    }

    /// Whether `text` is one of the values, and not the empty one.
    pub fn has(&self, text: &str) -> bool {
        self.find(text).is_some_and(|value| !self.is_blank(value))
    }

    /// Makes it a column of the table, in which each row has what this column has in its `assigned` row.
    pub fn assign(&mut self, assigned: &[usize]) {
        self.rows = assigned.iter().map(|&row| self.rows[row]).collect();
        self.is_to_be_assigned = false;
    }

    pub const fn len(&self) -> usize {
        self.rows.len()
    }

    /// Every value, the empty one too.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// A number that is the same for the rows whose cells are spelt alike.
    pub fn cell(&self, row: usize) -> usize {
        self.rows[row] as usize
    }

    /// How many values there are, besides the empty one.
    pub fn variety(&self) -> usize {
        self.texts.iter().filter(|text| !text.is_empty()).count()
    }

    pub fn text(&self, value: ValueId) -> &str {
        &self.texts[value as usize]
    }

    /// How messages name a value, such as `task = colour`.
    pub fn label(&self, value: ValueId) -> String {
        label(&self.name, self.text(value))
    }

    pub fn is_blank(&self, value: ValueId) -> bool {
        self.text(value).is_empty()
    }

    /// The value of a row in a [whole](TextColumn::whole) column. It may be the empty one.
    pub fn value(&self, row: usize) -> ValueId {
        self.cells[self.cell(row)][0]
    }

    /// The same, unless it is the empty one.
    pub fn filled(&self, row: usize) -> Option<ValueId> {
        Some(self.value(row)).filter(|&value| !self.is_blank(value))
    }

    /// All the values that `rows` have between them, rising, without the empty one.
    pub fn values(&self, rows: &[usize]) -> Vec<ValueId> {
        let all = rows.iter().flat_map(|&row| &self.cells[self.cell(row)]).copied();
        let mut values = all.filter(|&value| !self.is_blank(value)).collect_vec();
        values.sort_unstable();
        values.dedup();
        values
    }
}
