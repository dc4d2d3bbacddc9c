//! The one form of every order rule: count the windows of some kind, and keep each count in a range.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};
use core::{ops::Range, slice};

use super::column::{Column, ValueId};
use crate::grouped::grouped;

/// A rule, made ready for one stretch of a list.
pub(crate) trait Windows {
    /// Calls `found` once for each window that has a row at one of `places`.
    fn list(&self, sequence: Sequence<'_>, places: Range<usize>, found: impl FnMut(Window))
    where
        Self: Sized;

    /// What is wrong with a `window` where there may be none, for a [`Breach`](crate::Breach).
    fn describe(&self, window: &Window, column: &Column) -> String;

    /// How many windows there may be. Unless a rule says otherwise, there may be none.
    fn quotas(&self) -> Vec<Quota> {
        vec![Quota::exactly(0)]
    }

    /// The breaches as a reader would name them, if there are far fewer of those than windows.
    fn breaches(&self, _sequence: Sequence<'_>) -> Option<Vec<Window>> {
        None
    }

    /// The reason why no order of these rows keeps the rule, if counting them shows that.
    fn refute(&self, _sequence: Sequence<'_>, _column: &Column) -> Option<String> {
        None
    }
}

/// Rows that a rule counts together.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub first: usize,
    pub last: usize,
    /// The value that it is about.
    pub value: ValueId,
    /// Which of the rule's quotas it counts towards.
    pub quota: u32,
}

impl Window {
    /// A window of a rule that has only one quota.
    pub const fn new(first: usize, last: usize, value: ValueId) -> Self {
        Self { first, last, value, quota: 0 }
    }
}

/// The range in which one count of windows must lie.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub least: usize,
    pub most: usize,
    /// The two values, if what is counted is the one being followed by the other.
    pub transition: Option<[ValueId; 2]>,
}

impl Quota {
    pub const fn exactly(count: usize) -> Self {
        Self { least: count, most: count, transition: None }
    }

    /// How far `count` is outside the range.
    pub const fn distance(&self, count: usize) -> usize {
        self.least.saturating_sub(count) + count.saturating_sub(self.most)
    }
}

/// All that a rule sees of a row, in one number: its value, or [`BLANK`], or [`SEVERAL`] plus the
/// place of its values in a list of sets.
pub(crate) type Code = u32;
pub(crate) const BLANK: Code = SEVERAL - 1;
pub(crate) const SEVERAL: Code = 1 << 31;

/// The values of one column, in the order in which the rows stand.
#[derive(Clone, Copy)]
pub(crate) struct Sequence<'a> {
    pub codes: &'a [Code],
    pub sets: &'a [Vec<ValueId>],
}

impl<'a> Sequence<'a> {
    pub const fn len(self) -> usize {
        self.codes.len()
    }

    pub fn values(self, place: usize) -> &'a [ValueId] {
        match &self.codes[place] {
            &BLANK => &[],
            &code @ SEVERAL.. => &self.sets[(code - SEVERAL) as usize],
            value => slice::from_ref(value),
        }
    }

    /// The places of each value, rising.
    pub fn places(self) -> BTreeMap<ValueId, Vec<usize>> {
        grouped((0..self.len()).flat_map(|at| self.values(at).iter().map(move |&it| (it, at))))
    }

    pub fn has(self, place: usize, value: ValueId) -> bool {
        let code = self.codes[place];
        code == value || code >= SEVERAL && self.values(place).contains(&value)
    }

    /// Whether more than one of `places` could have `value`. This look is quick, as it vectorises.
    pub fn may_repeat(self, places: Range<usize>, value: ValueId) -> bool {
        let matches = |&code: &Code| u32::from(code == value);
        !self.sets.is_empty() || self.codes[places].iter().map(matches).sum::<u32>() > 1
    }

    /// The first place of each two neighbours of which one is at one of `places`.
    pub fn neighbours(self, places: Range<usize>) -> Range<usize> {
        places.start.saturating_sub(1)..places.end.min(self.len() - 1)
    }
}
