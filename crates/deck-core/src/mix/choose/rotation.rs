//! Rows that take turns in the lists: by a Latin square, or as a column of the table says.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use itertools::Itertools;

use super::{Choice, deal};
use crate::{
    Error,
    grouped::grouped,
    list::column::{Column, ValueId},
};

#[derive(Clone)]
pub(crate) struct Rotation {
    /// `None` for a row that is in every list.
    schedules: Vec<Option<Schedule>>,
    /// After how many lists it starts again.
    pub cycle: usize,
}

/// A row is in the lists whose number leaves this remainder by this period.
#[derive(Clone, Copy)]
struct Schedule {
    remainder: usize,
    period: usize,
}

/// For each item, its first row in each of its conditions.
pub(crate) struct Items(pub BTreeMap<ValueId, BTreeMap<ValueId, usize>>);

impl Items {
    pub fn new([items, conditions]: &[Column; 2]) -> Self {
        let mut rows_of: BTreeMap<ValueId, BTreeMap<ValueId, usize>> = BTreeMap::new();
        for row in 0..items.len() {
            let Some(item) = items.filled(row) else { continue };
            rows_of.entry(item).or_default().entry(conditions.value(row)).or_insert(row);
        }
        Self(rows_of)
    }

    /// Each set of conditions has a *square* of its own. This gives one row of each of its items.
    pub fn squares(&self) -> BTreeMap<Vec<ValueId>, Vec<usize>> {
        let first_row = |rows: &BTreeMap<ValueId, usize>| rows.values().copied().min();
        grouped(
            self.0.values().filter_map(|it| Some((it.keys().copied().collect(), first_row(it)?))),
        )
    }

    /// Whether the item of `row` has more than one condition.
    pub fn rotates(&self, items: &Column, row: usize) -> bool {
        self.0.get(&items.value(row)).is_some_and(|rows| rows.len() > 1)
    }
}

impl Rotation {
    pub fn new(len: usize, choice: &Choice) -> Result<Self, Error> {
        let mut schedules = vec![None; len];
        if let Some(square) = &choice.square {
            latin_squares(square, &choice.within, &mut schedules)?;
        } else if let Some((column, lists)) = &choice.lists {
            let turns = BTreeMap::from_iter(lists.iter().zip(0..));
            for (row, schedule) in schedules.iter_mut().enumerate() {
                let turn = turns.get(&column.value(row));
                *schedule = turn.map(|&remainder| Schedule { remainder, period: lists.len() });
            }
        }
        Ok(Self { cycle: schedules.iter().flatten().map(|it| it.period).fold(1, lcm), schedules })
    }

    /// Whether the list with this `number`, from 0, has `row`.
    pub fn has(&self, number: usize, row: usize) -> bool {
        self.schedules[row].is_none_or(|it| number % it.period == it.remainder)
    }

    pub fn is_in_every_list(&self, row: usize) -> bool {
        self.schedules[row].is_none()
    }
}

fn latin_squares(
    square @ [items, conditions]: &[Column; 2],
    within: &[Column],
    schedules: &mut [Option<Schedule>],
) -> Result<(), Error> {
    let all = Items::new(square);
    for row in (0..items.len()).filter(|&row| items.filled(row).is_some()) {
        let rows = &all.0[&items.value(row)];
        let item = || items.text(items.value(row)).into();
        if rows[&conditions.value(row)] != row {
            let condition = conditions.text(conditions.value(row)).into();
            return Err(Error::RepeatedCondition { item: item(), condition, row });
        }
        let differs = |column: &&Column| {
            rows.values().any(|&other| other < row && column.value(other) != column.value(row))
        };
        if let Some(column) = within.iter().find(differs) {
            return Err(Error::UnevenItem { item: item(), differ_in: column.name.clone(), row });
        }
    }
    for mut line in all.squares().into_values() {
        deal::line_up(&mut line, within);
        for (place, row) in line.into_iter().enumerate() {
            let rows = all.0[&items.value(row)].values().collect_vec();
            let period = rows.len();
            for remainder in 0..period {
                schedules[*rows[deal::value_at(place, remainder, period)]] =
                    (period > 1).then_some(Schedule { remainder, period });
            }
        }
    }
    Ok(())
}

/// The least common multiple, or the largest number if that is too large.
pub(crate) fn lcm(a: usize, b: usize) -> usize {
    (a / gcd(a, b)).saturating_mul(b)
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
