//! Whether the most common values of a column have room under a gap or a limit on runs.

use alloc::{format, string::String, vec::Vec};

use itertools::Itertools;

use super::{UnorderedList, column::ValueId, rules::ColumnRule};
use crate::{
    Limit,
    impossible::{fit, some_of},
};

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
        let column = format!("{:.60}", rule.column.name);
        let texts = self.values.iter().map(|&value| String::from(rule.column.text(value)));
        let value = format!("{:.60}", texts.clone().next_back()?);
        let others = places - rows_each;
        let room = fit(limit.room(others));
        let spacing = match rule.limit()? {
            Limit::Gap(gap) => format!("gaps of {gap}"),
            Limit::MaxRun(longest) => format!("runs of {longest}"),
        };
        Some(if self.one_fits(limit) {
            format!(
                "{} values of {column} ({}) have {rows_each} rows each, and with {spacing} they \
                 need {} places, but there are {places}",
                self.values.len(),
                some_of(texts),
                self.places_for_all(limit),
            )
        } else if rule.limit() == Some(Limit::Gap(1)) {
            let room = fit(places.div_ceil(2));
            format!("{rows_each} of {places} rows have {column} \"{value}\"; {room}")
        } else {
            let others = if others == 1 { "1 other".into() } else { format!("{others} others") };
            format!(
                "{rows_each} rows have {column} {value}, but with {others} and {spacing} {room}"
            )
        })
    }
}
