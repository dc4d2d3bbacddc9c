//! The second step: which rows stay together, and in which order the blocks come.

mod block_order;
mod unordered;

use alloc::{collections::BTreeMap, vec, vec::Vec};

pub use self::block_order::BlockOrder;
pub(crate) use self::{
    block_order::{BlockSequence, williams_rows},
    unordered::{Grouping, UnorderedList, end_to_end},
};
use super::column::Column;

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
