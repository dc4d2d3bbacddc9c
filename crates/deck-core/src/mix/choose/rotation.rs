//! Rotating items through their conditions.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::{
    Error,
    mix::column::{Column, ValueId},
};

/// A Latin square: each list has each item in one of its conditions, and the next list in the next.
#[derive(Clone)]
pub(crate) struct Rotation {
    /// For each row, the lists that have it: those whose number leaves this remainder by this period.
    schedules: Vec<Schedule>,
}

#[derive(Clone, Copy)]
struct Schedule {
    remainder: usize,
    period: usize,
}

impl Rotation {
    pub fn new(len: usize, items: &Column, conditions: &Column) -> Result<Self, Error> {
        let mut rows_of: BTreeMap<ValueId, BTreeMap<ValueId, usize>> = BTreeMap::new();
        for row in 0..len {
            let Some(item) = items.filled(row) else { continue };
            let condition = conditions.value(row);
            if rows_of.entry(item).or_default().insert(condition, row).is_some() {
                let item = items.text(item).into();
                let condition = conditions.text(condition).into();
                return Err(Error::RepeatedCondition { item, condition, row });
            }
        }
        // A filler is in every list.
        let mut schedules = vec![Schedule { remainder: 0, period: 1 }; len];
        // Each set of conditions has a square of its own.
        let mut items_so_far: BTreeMap<Vec<ValueId>, usize> = BTreeMap::new();
        for rows in rows_of.values() {
            let item = items_so_far.entry(rows.keys().copied().collect()).or_default();
            let period = rows.len();
            for (condition, &row) in rows.values().enumerate() {
                schedules[row] =
                    Schedule { remainder: (condition + period - *item % period) % period, period };
            }
            *item += 1;
        }
        Ok(Self { schedules })
    }

    /// Whether the list with this `number`, from 0, has `row`.
    pub fn has(&self, number: usize, row: usize) -> bool {
        number % self.schedules[row].period == self.schedules[row].remainder
    }

    /// After how many lists every item has been in each of its conditions equally often.
    pub fn cycle(&self) -> usize {
        let periods = self.schedules.iter().map(|turn| turn.period);
        periods.fold(1, |cycle, period| (cycle / gcd(cycle, period)).saturating_mul(period))
    }
}

const fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
