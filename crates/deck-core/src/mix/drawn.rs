//! A drawn order, and what can be told from it.

use alloc::vec::{self, Vec};
use core::{fmt, iter::Copied, ops::Deref, slice};

use super::{column::TextColumn, design::Design, group::UnorderedList, order::predictable};
use crate::{
    Fairness,
    sampler::{Sampler, plan},
};

/// A valid order of a [`Mix`](crate::Mix). It reads as a slice of the rows.
pub struct Order<'a, T> {
    design: &'a Design,
    rows: Vec<&'a T>,
    drawn: Drawn,
}

/// All of an [`Order`] that does not depend on the type of its rows.
#[derive(Clone)]
pub(crate) struct Drawn {
    indices: Vec<usize>,
    fairness: Fairness,
    can_be_exact: bool,
}

impl Drawn {
    pub fn new(list: UnorderedList<'_>, units: &[usize], sampler: &Sampler) -> Self {
        let fairness = sampler.fairness();
        let can_be_exact = fairness == Fairness::Exact || plan::is_sure_to_be_exact(list);
        Self { indices: list.rows(units), fairness, can_be_exact }
    }
}

impl<'a, T> Order<'a, T> {
    pub(crate) fn new(table: &'a [T], design: &'a Design, drawn: Drawn) -> Self {
        Self { design, rows: drawn.indices.iter().map(|&index| &table[index]).collect(), drawn }
    }

    /// Where each row stood in the list as it was given, from 0.
    pub fn indices(&self) -> &[usize] {
        &self.drawn.indices
    }

    /// How it was drawn.
    pub const fn fairness(&self) -> Fairness {
        self.drawn.fairness
    }

    /// Whether it is exact, or [`Mix::exact`](crate::Mix::exact) is sure to draw such a list.
    pub const fn can_be_exact(&self) -> bool {
        self.drawn.can_be_exact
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
        predictable::rule(self.design, &self.drawn.indices)
    }

    /// For each row, whether it has the `value` of the row `lag` places before it in its block.
    /// These are the targets of an n-back task.
    pub fn marks(&self, lag: usize, value: impl Fn(&T) -> &str) -> Vec<bool> {
        let cells = self.rows.iter().map(|row| value(row));
        let column = TextColumn::new("", cells).whole(self.design.match_case);
        let block = |place: usize| self.design.block(self.drawn.indices[place]);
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
        Self { drawn: self.drawn.clone(), rows: self.rows.clone(), ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Order<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Order")
            .field("rows", &self.rows)
            .field("fairness", &self.drawn.fairness)
            .finish()
    }
}
