//! The second step: which rows stay together, and in which order the blocks come.

mod block_order;

use alloc::{collections::BTreeMap, vec, vec::Vec};

pub(crate) use self::block_order::{BlockSequence, williams_rows};
use crate::list::column::Column;

/// One list's rows as *units*, which are single rows or rows that stay together.
#[derive(Clone)]
pub(crate) struct Grouping {
    /// The rows of each unit.
    pub units: Vec<Vec<usize>>,
    /// The units in each block, pass after pass. Each is named as often as it is to
    /// stand there, and no block is empty.
    pub blocks: Vec<Vec<usize>>,
}

/// Joins the `rows` that share a value of `together` into units, each where its first row stood.
pub(crate) fn units(
    rows: impl Iterator<Item = usize>,
    together: Option<&Column>,
) -> Vec<Vec<usize>> {
    let mut units: Vec<Vec<usize>> = Vec::new();
    let mut unit_of = BTreeMap::new();
    for row in rows {
        let value = together.and_then(|column| column.filled(row));
        let unit = value.map_or(units.len(), |value| *unit_of.entry(value).or_insert(units.len()));
        match units.get_mut(unit) {
            Some(rows) => rows.push(row),
            None => units.push(vec![row]),
        }
    }
    units
}
