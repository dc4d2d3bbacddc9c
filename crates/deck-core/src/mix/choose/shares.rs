//! The values to assign, and the ratio in which they are to come.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{iter, ops::RangeInclusive};

use itertools::Itertools;
use rand::Rng;

use crate::{
    Error, draw,
    grouped::{counted, grouped},
    list::column::Column,
    maxima::MAX_UNEQUAL_SHARES,
};

#[derive(Clone)]
pub(crate) struct Shares {
    /// How often each value was given.
    by_value: BTreeMap<usize, usize>,
    total: usize,
}

impl Shares {
    pub fn new(values: impl IntoIterator<Item = usize>) -> Self {
        let by_value = counted(values);
        Self { total: by_value.values().sum(), by_value }
    }

    /// The shares of the `given` values, each of which goes by the first row that has it.
    pub fn parse(given: &Column) -> Result<Self, Error> {
        if given.len() == 0 || (0..given.len()).any(|row| given.filled(row).is_none()) {
            return Err(Error::Conflict("a value to assign is empty"));
        }
        let repeats = grouped((0..given.len()).map(|row| (given.value(row), row)));
        // Whoever gives `a` and `A` means two values, and not a double share of one.
        if repeats.values().any(|rows| !rows.iter().map(|&row| given.cell(row)).all_equal()) {
            return Err(Error::Conflict(
                "two values to assign differ only in case or spacing; spell them alike to repeat \
                 one value, or rename one of them",
            ));
        }
        let shares = Self::new((0..given.len()).map(|row| repeats[&given.value(row)][0]));
        if !shares.are_equal() && shares.total > MAX_UNEQUAL_SHARES {
            return Err(Error::TooManyShares);
        }
        Ok(shares)
    }

    /// The sum of all shares, which is 3 for a ratio of 2 to 1.
    pub const fn total(&self) -> usize {
        self.total
    }

    /// Each value once.
    pub fn values(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.by_value.keys().copied()
    }

    pub fn has(&self, value: usize) -> bool {
        self.by_value.contains_key(&value)
    }

    pub fn are_equal(&self) -> bool {
        self.by_value.values().all_equal()
    }

    /// How many of so many `rows` are to get `value`: its share of them, rounded down or up.
    pub fn quota(&self, value: usize, rows: usize) -> RangeInclusive<usize> {
        let (scaled, total) = (rows as u64 * self.by_value[&value] as u64, self.total as u64);
        (scaled / total) as usize..=scaled.div_ceil(total) as usize
    }

    /// A value whose count among the `dealt` ones is outside its quota.
    pub fn off_quota(&self, dealt: impl ExactSizeIterator<Item = usize>) -> Option<usize> {
        let rows = dealt.len();
        let counts = counted(dealt);
        let count = |value| counts.get(&value).copied().unwrap_or(0);
        self.values().find(|&value| !self.quota(value, rows).contains(&count(value)))
    }

    /// Each value as often as its share, in a random order.
    pub fn shuffled(&self, rng: &mut dyn Rng) -> Vec<usize> {
        let repeats = |(&value, &share)| iter::repeat_n(value, share);
        let mut values = self.by_value.iter().flat_map(repeats).collect_vec();
        draw::shuffle(&mut values, rng);
        values
    }

    /// The same, with the repeats of each value spaced evenly, as in a b a b a for 3 to 2. Any
    /// stretch of this circle keeps the quotas, if the shares are equal or there are only two.
    pub fn interleaved(&self, rng: &mut dyn Rng) -> Vec<usize> {
        let mut values = self.values().collect_vec();
        draw::shuffle(&mut values, rng);
        // The repeats of a value stand at the middles of as many equal parts of the circle.
        let repeats = |value: usize| {
            let share = self.by_value[&value] as u64;
            (0..share).map(move |repeat| (2 * repeat + 1, share, value))
        };
        let repeats = values.into_iter().flat_map(repeats);
        repeats.sorted_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1))).map(|it| it.2).collect()
    }
}
