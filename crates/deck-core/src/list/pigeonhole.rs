//! Whether the most common values of a column have room under a gap or a limit on runs.

use alloc::{format, string::String, vec::Vec};

use itertools::Itertools;

use super::{UnorderedList, column::ValueId, rules::ColumnRule};
use crate::{Limit, impossible::some_of};

/// The values that have the most rows in some part of the list.
pub(crate) struct Commonest {
    values: Vec<ValueId>,
    pub units: Vec<usize>,
    rows_each: usize,
    places: usize,
}

impl Commonest {
    pub fn new(list: UnorderedList<'_>, rule: &ColumnRule, units: &[usize]) -> Option<Self> {
        let places = list.places(rule, units);
        let rows_each = places.values().map(Vec::len).max()?;
        let mut values =
            places.keys().copied().filter(|it| places[it].len() == rows_each).collect_vec();
        // Values that share a row do not take places from each other.
        let taken = values.iter().flat_map(|value| &places[value]).sorted();
        if taken.tuple_windows().any(|(place, next)| place == next) {
            values.truncate(1);
        }
        let own = values.iter().flat_map(|value| &places[value]).map(|&place| units[place]);
        Some(Self { units: own.collect(), values, rows_each, places: units.len() })
    }

    fn one_fits(&self, limit: Limit) -> bool {
        self.rows_each <= limit.room(self.places - self.rows_each)
    }

    /// The values begin in different places, and the last to begin needs its gaps from there on.
    fn places_for_all(&self, limit: Limit) -> usize {
        (self.rows_each - 1).saturating_mul(limit.gap() + 1).saturating_add(self.values.len())
    }

    pub fn fits(&self, limit: Limit) -> bool {
        self.one_fits(limit) && self.places_for_all(limit) <= self.places
    }

    pub fn explain(&self, rule: &ColumnRule, limit: Limit) -> Option<String> {
        let Self { rows_each, places, .. } = *self;
        let column = &rule.column;
        let spacing = match rule.limit()? {
            Limit::Gap(1) => "keeping them apart".into(),
            Limit::Gap(gap) => format!("a gap of {gap}"),
            Limit::MaxRun(longest) => format!("a limit of {longest} in a row"),
        };
        Some(if self.one_fits(limit) {
            format!(
                "{} values of {:.60} ({}) have {rows_each} rows each, so {spacing} takes at least \
                 {} rows, but there are only {places}",
                self.values.len(),
                column.name,
                some_of(self.values.iter().map(|&value| column.text(value).into())),
                self.places_for_all(limit),
            )
        } else {
            let label = column.label(*self.values.last()?);
            // The most that any list of this length could hold.
            let room = (1..rows_each).rfind(|&rows| rows <= limit.room(places - rows))?;
            format!(
                "{rows_each} of {places} rows have {label}, but {spacing} leaves room for only {room}"
            )
        })
    }
}
