//! What a rotation made of the table, and the likely slips in it.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{cmp::Reverse, fmt};

use itertools::Itertools;

use super::{
    choice::Choice,
    rotation::{Items, Rotation},
};
use crate::{
    impossible::some_of,
    list::column::{Column, ValueId},
};

/// How the rows of a [`Mixer`](crate::Mixer) take turns in its lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    squares: Vec<Square>,
    lists: Vec<String>,
    fillers: usize,
    slips: Vec<Slip>,
}

/// Items that [rotate](crate::Mix::rotate) through the same conditions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    items: usize,
    conditions: Vec<String>,
}

/// An item that is probably not what was meant. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    row: usize,
    reason: String,
}

impl Outline {
    pub(crate) fn new(len: usize, choice: &Choice, rotation: &Rotation) -> Self {
        let is_filler = |&row: &usize| rotation.is_in_every_list(row) && !choice.leaves_out(row);
        let mut outline = Self { fillers: (0..len).filter(is_filler).count(), ..Self::default() };
        if let Some((column, lists)) = &choice.lists {
            outline.lists = lists.iter().map(|&list| column.text(list).into()).collect();
        }
        if let Some(square @ [items, conditions]) = &choice.square {
            let all = Items::new(square);
            let squares = largest_first(&all).into_iter().filter(|(own, _)| own.len() > 1);
            outline.squares.extend(squares.map(|(own, rows)| Square {
                items: rows.len(),
                conditions: own.iter().map(|&it| conditions.text(it).into()).collect(),
            }));
            outline.slips = odd_items(&all, |_| true);
            for rows in
                all.rows.values().filter(|it| it.values().any(|&row| choice.weight(row) > 0))
            {
                let dropped = rows.values().find(|&&row| choice.weight(row) == 0);
                let reason = "has a weight of 0 in one condition, so some lists will not have it";
                outline.slips.extend(dropped.map(|&row| Slip::new(items, row, reason)));
            }
        }
        outline
    }

    /// The Latin squares, from the one with the most items.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The table's own [lists](crate::Mix::lists), in the order of their turns.
    pub fn lists(&self) -> &[String] {
        &self.lists
    }

    /// How many rows are in every list, unless a sample leaves them out.
    pub const fn fillers(&self) -> usize {
        self.fillers
    }

    /// The items whose conditions overlap a larger square's without being the same, as when one is
    /// mistyped or missing, and those that a weight of 0 drops from some lists.
    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }
}

/// The squares, with those of one condition last.
fn largest_first(all: &Items<'_>) -> Vec<(Vec<ValueId>, Vec<usize>)> {
    let rank = |(own, rows): &(Vec<ValueId>, Vec<usize>)| {
        (own.len() == 1, Reverse((rows.len(), own.len())), rows[0])
    };
    all.squares().into_iter().sorted_by_key(rank).collect()
}

/// The items that share some conditions with a larger square, if their number of them `is_wanted`.
pub(crate) fn odd_items(all: &Items<'_>, is_wanted: impl Fn(usize) -> bool) -> Vec<Slip> {
    let Items { items, conditions, .. } = *all;
    let texts = |own: &[ValueId]| some_of(own.iter().map(|&it| conditions.text(it).into()));
    let squares = largest_first(all);
    let mut largest_with = BTreeMap::new();
    let mut slips = Vec::new();
    for (own, rows) in &squares {
        let larger: Option<&&Vec<ValueId>> = own.iter().find_map(|it| largest_with.get(it));
        if let Some(larger) = larger.filter(|_| is_wanted(own.len())) {
            let only = if own.iter().all(|it| larger.contains(it)) { "only " } else { "" };
            let noun = if own.len() == 1 { "condition" } else { "conditions" };
            let (own, others) = (texts(own), texts(larger));
            let reason = format!("has {only}the {noun} {own}, but other items have {others}");
            for &first in rows {
                let mut own_rows = all.rows[&items.value(first)].iter();
                let odd = own_rows.find(|(condition, _)| !larger.contains(condition));
                slips.push(Slip::new(items, odd.map_or(first, |(_, &row)| row), &reason));
            }
        }
        for &condition in own.iter().filter(|_| own.len() > 1) {
            largest_with.entry(condition).or_insert(own);
        }
    }
    slips.sort_by_key(|slip| slip.row);
    slips
}

impl Square {
    /// How many items it has.
    pub const fn items(&self) -> usize {
        self.items
    }

    /// Its conditions, in the order of their turns.
    pub fn conditions(&self) -> &[String] {
        &self.conditions
    }
}

impl Slip {
    fn new(items: &Column, row: usize, reason: &str) -> Self {
        Self { row, reason: format!("item \"{:.60}\" {reason}", items.text(items.value(row))) }
    }

    /// The row to look at, from 0.
    pub const fn row(&self) -> usize {
        self.row
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}
