//! Finding a value that some lists have much more often than others, which confounds a design.

use alloc::{collections::BTreeMap, string::String, vec};
use core::ops::RangeInclusive;

use itertools::Itertools;

use super::{choose::Items, design::Design};
use crate::{grouped::grouped, list::column::TextColumn};

/// Only a column with so many values can be a factor.
const VALUES: RangeInclusive<usize> = 2..=12;

/// A count is lopsided if it is off its mean by this much, and by this share of the mean.
const LEAST_EXCESS: f64 = 3.0;
const LEAST_SHARE: f64 = 0.5;

/// Fractions of rows do not add up exactly.
const ROUNDING: f64 = 1e-6;

/// Of a longer cycle only the start is looked at: as many lists as take this many looks at a row.
const MOST_LOOKS: usize = 10_000_000;

/// The count of a value in one list that is furthest from its mean over the lists.
///
/// A column of 2 to 12 values is lopsided if such a count is off by at least 3, and by at least half
/// of the mean, or if one value fills a list and is missing from another. That is harmless only
/// if the column simply names the lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Lopsided {
    list: usize,
    value: String,
    condition: Option<String>,
    count: usize,
    mean: f64,
}

impl Lopsided {
    /// The list, from 0.
    pub const fn list(&self) -> usize {
        self.list
    }

    /// The value, as it was first spelt.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// If the column is a property of the items that rotate, its values were counted for each
    /// condition, and this is the one. [`Mix::within`](crate::Mix::within) then makes it even.
    pub fn condition(&self) -> Option<&str> {
        self.condition.as_deref()
    }

    /// How many rows of the list have the value.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The mean of that count over the lists.
    pub const fn mean(&self) -> f64 {
        self.mean
    }
}

pub(super) fn in_cycle(design: &Design, column: &TextColumn) -> Option<Lopsided> {
    let lists = design.row_cycle().min(MOST_LOOKS / design.len.max(1));
    let rows = |list| design.candidates(list).filter(|&row| !design.choice.leaves_out(row));
    worst(design, column, lists, |list| rows(list).map(|row| (row, 1.0)))
}

/// `rows` gives those of each of so many `lists`, each with the share of a row that it counts for.
pub(super) fn worst<I: Iterator<Item = (usize, f64)>>(
    design: &Design,
    column: &TextColumn,
    lists: usize,
    rows: impl Fn(usize) -> I,
) -> Option<Lopsided> {
    let column =
        Some(column.whole(design.match_case)).filter(|it| VALUES.contains(&it.variety()))?;
    // Every list has each item, so a property of the items can be uneven only across conditions.
    let mut condition_of = vec![None; design.len];
    if let Some(square @ [items, conditions]) = &design.choice.square {
        let all = Items::new(square);
        let rotating = (0..design.len).filter(|&row| all.rotates(row));
        let values = grouped(rotating.clone().map(|row| (items.value(row), column.value(row))));
        if values.values().all(|values| values.iter().all_equal()) {
            rotating.for_each(|row| condition_of[row] = Some(conditions.value(row)));
        }
    }

    let counts_in = |list: usize| {
        let mut counts = BTreeMap::new();
        for (row, share) in rows(list).filter(|&(row, _)| column.filled(row).is_some()) {
            *counts.entry((column.value(row), condition_of[row])).or_insert(0.0) += share;
        }
        counts
    };
    let counts = (0..lists).map(counts_in).collect_vec();
    let by_key = grouped(counts.iter().flatten());
    let excesses = by_key.iter().flat_map(|(&key, own)| {
        let mean = own.iter().copied().sum::<f64>() / lists as f64;
        let counts = counts.iter().map(move |counts| counts.get(key).copied().unwrap_or(0.0));
        counts.enumerate().map(move |(list, count)| ((count - mean).abs(), key, list, count, mean))
    });
    // However short the lists are, a value that fills one and is missing from another confounds them.
    let fills = |key, list: usize, count: f64| {
        count + ROUNDING >= 2.0 && counts[list].len() == 1 && by_key[key].len() < lists
    };
    let (_, &(value, condition), list, count, mean) = excesses
        .filter(|&(excess, key, list, count, mean)| {
            excess + ROUNDING >= LEAST_EXCESS.max(LEAST_SHARE * mean) || fills(key, list, count)
        })
        .min_by(|one, other| other.0.total_cmp(&one.0))?;
    let condition =
        design.choice.conditions().zip(condition).map(|(column, it)| column.text(it).into());
    let count = libm::round(count) as usize;
    Some(Lopsided { list, value: column.text(value).into(), condition, count, mean })
}
