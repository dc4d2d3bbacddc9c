//! A drawn order, and what can be told from it.

use alloc::vec::{self, Vec};
use core::{fmt, iter::Copied, ops::Deref, slice};

use rand::Rng;

use super::{design::Design, predictable};
use crate::{
    Error, Fairness,
    list::{UnorderedList, column::TextColumn},
    sampler::{Sampler, plan},
};

/// A valid order of a [`Mix`](crate::Mix). It reads as a slice of the rows.
pub struct Order<'a, T> {
    design: &'a Design,
    rows: Vec<&'a T>,
    order: RowOrder,
}

/// All of an [`Order`] that does not depend on the type of its rows.
#[derive(Clone)]
pub(crate) struct RowOrder {
    pub indices: Vec<usize>,
    pub fairness: Fairness,
    /// If values are assigned, that of each row of the table.
    pub assigned: Option<Vec<usize>>,
}

impl RowOrder {
    /// If `sampler` gives up, a `fallback` serves this list and all later ones.
    pub fn draw(
        sampler: &Sampler,
        fallback: &mut Option<Sampler>,
        list: UnorderedList<'_>,
        least: Fairness,
        rng: &mut dyn Rng,
    ) -> Result<Self, Error> {
        let (units, sampler) = match fallback {
            None if let Some(units) = sampler.draw(list, rng) => (Some(units), sampler),
            None => {
                let fallback = fallback.insert(plan::after_giving_up(sampler, list, least)?);
                (fallback.draw(list, rng), &*fallback)
            }
            Some(fallback) => (fallback.draw(list, rng), &*fallback),
        };
        let indices = list.rows(&units.ok_or(Error::GaveUp)?);
        Ok(Self { indices, fairness: sampler.fairness(), assigned: None })
    }
}

impl<'a, T> Order<'a, T> {
    pub(crate) fn new(table: &'a [T], design: &'a Design, order: RowOrder) -> Self {
        Self { design, rows: order.indices.iter().map(|&index| &table[index]).collect(), order }
    }

    /// Where each row stood in the list as it was given, from 0.
    pub fn indices(&self) -> &[usize] {
        &self.order.indices
    }

    /// How it was drawn.
    pub const fn fairness(&self) -> Fairness {
        self.order.fairness
    }

    /// The [number](crate::Mix::rule) of a rule to loosen, if the order is as good as fixed, as in
    /// strict alternation.
    ///
    /// It is so if in more than two places out of three, and in at least four, the rules leave only
    /// one value for some column, or only one kind of row. Only gaps and runs are looked at, and
    /// only in a list of up to [`MAX_ITEMS`](crate::MAX_ITEMS) rows of which none stay together.
    pub fn predictable_rule(&self) -> Option<usize> {
        predictable::rule(
            &self.design.with_assigned(self.order.assigned.as_deref()),
            &self.order.indices,
        )
    }

    /// For each row, whether it has the `value` of the row `lag` places before it in its block.
    /// These are the targets of an n-back task.
    pub fn marks(&self, lag: usize, value: impl Fn(&T) -> &str) -> Vec<bool> {
        let cells = TextColumn::new("", self.rows.iter().map(|row| value(row)));
        let column = cells.whole(self.design.match_case);
        self.marks_by(lag, |place| column.filled(place).map(|value| value as usize))
    }

    /// As [`Order::marks`], for the values that were [assigned](Order::assigned).
    pub fn assigned_marks(&self, lag: usize) -> Vec<bool> {
        self.marks_by(lag, |place| Some(self.order.assigned.as_ref()?[self.indices()[place]]))
    }

    fn marks_by(&self, lag: usize, value: impl Fn(usize) -> Option<usize>) -> Vec<bool> {
        let design = self.design.with_assigned(self.order.assigned.as_deref());
        marks(&design, self.indices(), design.passes, lag, value)
    }

    /// If values are [assigned](crate::Mix::assign), that of each row: its first place, from 0,
    /// among the values as they were given.
    pub fn assigned(&self) -> Option<Vec<usize>> {
        let assigned = self.order.assigned.as_ref()?;
        Some(self.indices().iter().map(|&row| assigned[row]).collect())
    }
}

/// Whether each place of a list of `rows` in so many `passes` has the `value` of the place `lag`
/// before it in its block.
pub(super) fn marks(
    design: &Design,
    rows: &[usize],
    passes: usize,
    lag: usize,
    value: impl Fn(usize) -> Option<usize>,
) -> Vec<bool> {
    // Without blocks, all passes count as one.
    let pass = if design.blocks.is_some() { rows.len() / passes } else { rows.len() };
    let mut start = 0;
    let is_target = |place: usize| {
        if place.is_multiple_of(pass) || design.block(rows[place]) != design.block(rows[start]) {
            start = place;
        }
        place - start >= lag && value(place).is_some() && value(place) == value(place - lag)
    };
    (0..rows.len()).map(is_target).collect()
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
        Self { order: self.order.clone(), rows: self.rows.clone(), ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Order<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Order")
            .field("rows", &self.rows)
            .field("fairness", &self.order.fairness)
            .finish()
    }
}
