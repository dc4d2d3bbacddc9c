//! From the text of cells to numbered values.

use alloc::{borrow::ToOwned, string::String, vec, vec::Vec};

use hashbrown::HashMap;
use itertools::Itertools;

use crate::{
    MAX_VALUES_IN_CELL,
    fold::{fold, fold_keeping_case},
};

/// A column's values are numbered from 0, in the order in which they first appear.
pub(crate) type ValueId = u32;

/// A column as it was given: for each row, one text or a list of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextColumn {
    pub name: String,
    cells: Vec<Vec<String>>,
}

/// A column in which texts that a reader would take for the same have one number.
#[derive(Clone)]
pub(crate) struct Column {
    pub name: String,
    match_case: bool,
    /// Each value as it was first spelt. The empty one is among them.
    texts: Vec<String>,
    by_key: HashMap<String, ValueId>,
    /// Each row's values, rising.
    rows: Vec<Vec<ValueId>>,
}

impl TextColumn {
    pub fn new<'a>(name: &str, cells: impl Iterator<Item = &'a str>) -> Self {
        Self::of_lists(name, cells.map(|cell| [cell]))
    }

    pub fn of_lists<'a>(
        name: &str,
        cells: impl Iterator<Item = impl IntoIterator<Item = &'a str>>,
    ) -> Self {
        let cells = cells.map(|cell| cell.into_iter().map(str::to_owned).collect()).collect();
        Self { name: name.to_owned(), cells }
    }

    /// Takes each cell for one value.
    pub fn whole(&self, match_case: bool) -> Column {
        let mut column = Column::empty(&self.name, match_case);
        for cell in &self.cells {
            column.push(cell.iter().map(String::as_str));
        }
        column
    }

    /// Cuts the cells at each of the `separators`. The error is a row that has too many values.
    pub fn split(&self, separators: &[String], match_case: bool) -> Result<Column, usize> {
        let mut column = Column::empty(&self.name, match_case);
        for (row, cell) in self.cells.iter().enumerate() {
            let mut texts = cell.iter().map(String::as_str).collect_vec();
            for separator in separators.iter().filter(|separator| !separator.is_empty()) {
                let parts = texts.iter().flat_map(|text| parts(text, separator, match_case));
                texts = parts.take(MAX_VALUES_IN_CELL + 1).collect();
            }
            if texts.len() > MAX_VALUES_IN_CELL {
                return Err(row);
            }
            column.push(texts.into_iter());
        }
        Ok(column)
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
    fn empty(name: &str, match_case: bool) -> Self {
        let name = name.to_owned();
        Self { name, match_case, texts: Vec::new(), by_key: HashMap::new(), rows: Vec::new() }
    }

    fn push<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let mut values = texts.map(|text| self.number(text)).collect_vec();
        values.sort_unstable();
        values.dedup();
        self.rows.push(values);
    }

    fn key(&self, text: &str) -> String {
        if self.match_case { fold_keeping_case(text) } else { fold(text) }
    }

    /// The number of `text`, which gets one if it is new.
    pub fn number(&mut self, text: &str) -> ValueId {
        let key = self.key(text);
        *self.by_key.entry(key).or_insert_with(|| {
            self.texts.push(text.trim().to_owned());
            (self.texts.len() - 1) as ValueId
        })
    }

    /// Whether `text` is one of the values, and not the empty one.
    pub fn has(&self, text: &str) -> bool {
        self.by_key.get(&self.key(text)).is_some_and(|&value| !self.is_blank(value))
    }

    /// How many values there are, besides the empty one.
    pub fn variety(&self) -> usize {
        self.texts.iter().filter(|text| !text.is_empty()).count()
    }

    pub fn text(&self, value: ValueId) -> &str {
        &self.texts[value as usize]
    }

    pub fn is_blank(&self, value: ValueId) -> bool {
        self.text(value).is_empty()
    }

    /// The value of a row in a [whole](TextColumn::whole) column. It may be the empty one.
    pub fn value(&self, row: usize) -> ValueId {
        self.rows[row][0]
    }

    /// The same, unless it is the empty one.
    pub fn filled(&self, row: usize) -> Option<ValueId> {
        Some(self.value(row)).filter(|&value| !self.is_blank(value))
    }

    /// All the values that `rows` have between them, rising, without the empty one.
    pub fn values(&self, rows: &[usize]) -> Vec<ValueId> {
        let all = rows.iter().flat_map(|&row| &self.rows[row]).copied();
        let mut values = all.filter(|&value| !self.is_blank(value)).collect_vec();
        values.sort_unstable();
        values.dedup();
        values
    }
}
