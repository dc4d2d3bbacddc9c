//! Rows that take turns in the lists: by a Latin square, or as a column of the table says.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use itertools::Itertools;

use super::{choice::Choice, strata::Strata};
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
    /// The number of its Latin square, and its condition. `None` in the table's own lists.
    condition: Option<(usize, ValueId)>,
}

/// The items of a table, and their conditions. A row that lacks either is a filler, and no item's.
pub(crate) struct Items<'a> {
    pub items: &'a Column,
    pub conditions: &'a Column,
    /// For each item, its first row in each of its conditions.
    pub rows: BTreeMap<ValueId, BTreeMap<ValueId, usize>>,
}

impl<'a> Items<'a> {
    pub fn new([items, conditions]: &'a [Column; 2]) -> Self {
        let mut all = Self { items, conditions, rows: BTreeMap::new() };
        for row in 0..items.len() {
            let Some(item) = all.item(row) else { continue };
            all.rows.entry(item).or_default().entry(conditions.value(row)).or_insert(row);
        }
        all
    }

    pub fn item(&self, row: usize) -> Option<ValueId> {
        self.conditions.filled(row).and(self.items.filled(row))
    }

    /// Each set of conditions has a *square* of its own. This gives one row of each of its items.
    pub fn squares(&self) -> BTreeMap<Vec<ValueId>, Vec<usize>> {
        let first_row = |rows: &BTreeMap<ValueId, usize>| rows.values().copied().min();
        let items = self.rows.values();
        grouped(items.filter_map(|it| Some((it.keys().copied().collect(), first_row(it)?))))
    }

    /// Whether `row` is of an item that has more than one condition.
    pub fn rotates(&self, row: usize) -> bool {
        self.item(row).is_some_and(|item| self.rows[&item].len() > 1)
    }

    /// The strata that the items rotate within. Beside an assignment, a column that follows from
    /// the condition is a stratum of that alone.
    pub fn strata<'c>(&self, choice: &'c Choice) -> Vec<&'c Column> {
        let follows_condition = |column: &Column| {
            let rotating = (0..column.len()).filter(|&row| self.rotates(row));
            let values = grouped(rotating.map(|it| (self.conditions.value(it), column.value(it))));
            values.values().all(|values| values.iter().all_equal())
        };
        choice
            .within
            .iter()
            .filter(|it| choice.assignment.is_none() || !follows_condition(it))
            .collect()
    }

    /// Each item must have one row in each of its conditions, and lie in one of the `strata`.
    fn ensure_sound(&self, strata: &[&Column]) -> Result<(), Error> {
        for (row, item) in (0..self.items.len()).filter_map(|row| Some((row, self.item(row)?))) {
            let (rows, condition) = (&self.rows[&item], self.conditions.value(row));
            let item = || self.items.text(item).into();
            if rows[&condition] != row {
                let condition = self.conditions.text(condition).into();
                return Err(Error::RepeatedCondition { item: item(), condition, row });
            }
            let differs = |column: &&&Column| {
                rows.values().any(|&other| other < row && column.value(other) != column.value(row))
            };
            if let Some(column) = strata.iter().find(differs) {
                return Err(Error::UnevenItem {
                    item: item(),
                    differ_in: column.name.clone(),
                    row,
                });
            }
        }
        Ok(())
    }
}

impl Rotation {
    pub fn new(len: usize, choice: &Choice) -> Result<Self, Error> {
        let mut schedules = vec![None; len];
        if let Some(square) = &choice.square {
            let all = Items::new(square);
            let strata = all.strata(choice);
            all.ensure_sound(&strata)?;
            latin_squares(&all, &strata, &mut schedules);
        } else if let Some((column, lists)) = &choice.lists {
            let turns = BTreeMap::from_iter(lists.iter().zip(0..));
            let schedule =
                |&remainder| Schedule { remainder, period: lists.len(), condition: None };
            schedules = (0..len).map(|row| turns.get(&column.value(row)).map(schedule)).collect();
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

    /// The number of the Latin square that `row` is in, and its condition.
    pub fn condition(&self, row: usize) -> Option<(usize, ValueId)> {
        self.schedules[row]?.condition
    }
}

/// Lines up the items of each square stratum by stratum, and hands its conditions round in turn, so
/// that they are even in every stratum. Each list starts one condition on.
fn latin_squares(all: &Items<'_>, strata: &[&Column], schedules: &mut [Option<Schedule>]) {
    let path = |row| strata.iter().map(|column| column.value(row)).collect();
    let strata: Strata = (0..schedules.len()).map(path).collect();
    let squares = all.squares().into_iter().filter(|(conditions, _)| conditions.len() > 1);
    for (square, (conditions, items)) in squares.enumerate() {
        let period = conditions.len();
        for (place, first_row) in strata.line_up(items).into_iter().flatten().enumerate() {
            let rows = &all.rows[&all.items.value(first_row)];
            for remainder in 0..period {
                let condition = conditions[(place + remainder) % period];
                schedules[rows[&condition]] =
                    Some(Schedule { remainder, period, condition: Some((square, condition)) });
            }
        }
    }
}

/// The least common multiple, or the largest number if that is too large.
pub(crate) fn lcm(a: usize, b: usize) -> usize {
    (a / gcd(a, b)).saturating_mul(b)
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
