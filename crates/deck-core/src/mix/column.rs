//! From the text of cells to the values that they have in common.

use alloc::{borrow::ToOwned, collections::BTreeMap, string::String, vec, vec::Vec};

use crate::{
    Error,
    fold::{fold, fold_keeping_case},
};

/// The most values that one cell may be [split](crate::Spacing::split) into.
pub const MAX_VALUES_IN_CELL: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Column {
    pub name: String,
    cells: Vec<String>,
}

/// The rows that share a value.
#[derive(Clone)]
pub(super) struct Group {
    /// The value as it was first spelt.
    pub text: String,
    pub rows: Vec<usize>,
}

impl Column {
    pub fn new<'a>(name: &str, cells: impl Iterator<Item = &'a str>) -> Self {
        Self { name: name.to_owned(), cells: cells.map(str::to_owned).collect() }
    }

    /// A group for each value, the empty one too, in the order in which they first appear.
    pub fn groups(&self, separators: &[String], match_case: bool) -> Result<Vec<Group>, Error> {
        let mut groups: Vec<Group> = Vec::new();
        let mut by_key = BTreeMap::new();
        // Most cells repeat an earlier one to the letter, and a key is costly.
        let mut by_text = BTreeMap::new();
        for (row, cell) in self.cells.iter().enumerate() {
            let too_many = || Error::TooManyValues { column: self.name.clone(), row };
            for text in split(cell, separators).ok_or_else(too_many)?.into_iter().map(str::trim) {
                let find = || *by_key.entry(key(text, match_case)).or_insert(groups.len());
                let group = *by_text.entry(text).or_insert_with(find);
                if group == groups.len() {
                    groups.push(Group { text: text.to_owned(), rows: Vec::new() });
                }
                if groups[group].rows.last() != Some(&row) {
                    groups[group].rows.push(row);
                }
            }
        }
        Ok(groups)
    }
}

/// The values in a cell, unless there are too many.
fn split<'a>(cell: &'a str, separators: &[String]) -> Option<Vec<&'a str>> {
    let mut values = vec![cell];
    for separator in separators.iter().filter(|separator| !separator.is_empty()) {
        let parts = values.iter().flat_map(|value| value.split(separator.as_str()));
        values = parts.take(MAX_VALUES_IN_CELL + 1).collect();
    }
    (values.len() <= MAX_VALUES_IN_CELL).then_some(values)
}

pub(super) fn key(text: &str, match_case: bool) -> String {
    if match_case { fold_keeping_case(text) } else { fold(text) }
}
