//! Dealing: line things up stratum by stratum, and hand some values round in turn, going on from one
//! stratum to the next. Every value then comes as often as every other, within 1: in all, and in
//! each stratum. The next list starts one value on.
//!
//! A [rotation](super::rotation) deals conditions to items as they stand in the table. A [`Deal`]
//! shuffles the rows first, and a [spread sample](super::sample) takes them from the head of a line.

use alloc::{vec, vec::Vec};

use itertools::Itertools;
use rand::Rng;

use crate::{draw, grouped::grouped, list::column::Column};

/// Brings together the `rows` that agree in the first of the `strata`, within those the ones that
/// agree in the second, and so on. Each stratum stands where its first row stood.
pub(super) fn line_up(rows: &mut [usize], strata: &[Column]) {
    let Some((column, finer)) = strata.split_first() else { return };
    let places = grouped(rows.iter().enumerate().map(|(place, &row)| (column.value(row), place)));
    let in_line = places.into_values().sorted().flatten().map(|place| rows[place]).collect_vec();
    rows.copy_from_slice(&in_line);
    for stratum in rows.chunk_by_mut(|&one, &next| column.value(one) == column.value(next)) {
        line_up(stratum, finer);
    }
}

/// Lines `units` up at random, but with those of fewer `uses` in front.
pub(super) fn line_up_by_use(units: &mut [usize], uses: impl Fn(usize) -> u32, rng: &mut dyn Rng) {
    draw::shuffle(units, rng);
    units.sort_by_key(|&unit| uses(unit));
}

/// Which of so many `values` goes to this `place` in the line, in this `list`. All count from 0.
pub(super) const fn value_at(place: usize, list: usize, values: usize) -> usize {
    (place + list % values) % values
}

/// A random assignment, which serves as many lists as there are values.
pub(crate) struct Deal {
    /// Each row's place in a line of the whole table.
    places: Vec<usize>,
    /// The order in which the first list gets the values. It decides which come once more.
    values: Vec<usize>,
}

impl Deal {
    pub fn new(len: usize, strata: &[Column], values: usize, rng: &mut dyn Rng) -> Self {
        let [mut line, mut values] = [len, values].map(|len| Vec::from_iter(0..len));
        draw::shuffle(&mut line, rng);
        draw::shuffle(&mut values, rng);
        line_up(&mut line, strata);
        let mut places = vec![0; len];
        line.into_iter().enumerate().for_each(|(place, row)| places[row] = place);
        Self { places, values }
    }

    /// The value of each row of the table that is in one of the `units` of this `list`.
    pub fn values(&self, units: &[Vec<usize>], list: usize) -> Vec<usize> {
        let line = units.iter().sorted_by_cached_key(|rows| self.places[rows[0]]);
        let mut assigned = vec![0; self.places.len()];
        for (rows, &first) in line.zip(self.values.iter().cycle()) {
            rows.iter().for_each(|&row| assigned[row] = value_at(first, list, self.values.len()));
        }
        assigned
    }
}
