//! A drawn order, and what can be told from it.

use alloc::vec::{self, Vec};
use core::{fmt, iter::Copied, ops::Deref, slice};

use super::{column::TextColumn, design::Design, order::predictable};
use crate::Fairness;

/// A valid order of a [`Mix`](crate::Mix). It reads as a slice of the rows.
pub struct Order<'a, T> {
    design: &'a Design,
    indices: Vec<usize>,
    rows: Vec<&'a T>,
    fairness: Fairness,
}

impl<'a, T> Order<'a, T> {
    pub(crate) fn new(
        table: &'a [T],
        design: &'a Design,
        indices: Vec<usize>,
        fairness: Fairness,
    ) -> Self {
        let rows = indices.iter().map(|&index| &table[index]).collect();
        Self { design, indices, rows, fairness }
    }

    /// Where each row stood in the list as it was given, from 0.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// How it was drawn.
    pub const fn fairness(&self) -> Fairness {
        self.fairness
    }

    /// The name of a rule to loosen, if the order is as good as fixed, as in strict alternation.
    ///
    /// It is so if in more than two places out of three, and in at least four, the rules leave only
    /// one value for some column, or only one kind of row. Only gaps and runs are looked at, and
    /// only in a list of up to [`MAX_ITEMS`](crate::MAX_ITEMS) rows of which none stay together.
    pub fn predictable(&self) -> Option<&'a str> {
        self.predictable_rule().map(|rule| &self.design.rules[rule].column.name[..])
    }

    /// The [number](crate::Mix::rule) of the rule that [`Order::predictable`] names.
    pub fn predictable_rule(&self) -> Option<usize> {
        predictable::rule(self.design, &self.indices)
    }

    /// For each row, whether it has the `value` of the row `lag` places before it in its block.
    /// These are the targets of an n-back task.
    pub fn marks(&self, lag: usize, value: impl Fn(&T) -> &str) -> Vec<bool> {
        let cells = self.rows.iter().map(|row| value(row));
        let column = TextColumn::new("", cells).whole(self.design.match_case);
        let block = |place: usize| self.design.block(self.indices[place]);
        let mut block_start = 0;
        let is_target = |place: usize| {
            if block(place) != block(block_start) {
                block_start = place;
            }
            place - block_start >= lag && column.filled(place - lag) == Some(column.value(place))
        };
        (0..self.len()).map(is_target).collect()
    }
}

impl<'a, T> Deref for Order<'a, T> {
    type Target = [&'a T];

    fn deref(&self) -> &[&'a T] {
        &self.rows
    }
}

impl<'a, T> IntoIterator for Order<'a, T> {
    type Item = &'a T;
    type IntoIter = vec::IntoIter<&'a T>;

    fn into_iter(self) -> Self::IntoIter {
        self.rows.into_iter()
    }
}

impl<'a, 'o, T> IntoIterator for &'o Order<'a, T> {
    type Item = &'a T;
    type IntoIter = Copied<slice::Iter<'o, &'a T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.rows.iter().copied()
    }
}

impl<T> Clone for Order<'_, T> {
    fn clone(&self) -> Self {
        Self { indices: self.indices.clone(), rows: self.rows.clone(), ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Order<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Order").field("rows", &self.rows).field("fairness", &self.fairness).finish()
    }
}
