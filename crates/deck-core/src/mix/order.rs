use alloc::vec::{self, Vec};
use core::{fmt, iter::Copied, ops::Deref, slice};

use super::Mixer;
use crate::Fairness;

/// A valid order of a [`Mix`](crate::Mix). It reads as a slice of the rows.
pub struct Order<'a, T> {
    mixer: &'a Mixer<T>,
    indices: Vec<usize>,
    rows: Vec<&'a T>,
    fairness: Fairness,
}

impl<'a, T> Order<'a, T> {
    pub(super) fn new(mixer: &'a Mixer<T>, indices: Vec<usize>, fairness: Fairness) -> Self {
        let rows = indices.iter().map(|&index| &mixer.rows()[index]).collect();
        Self { mixer, indices, rows, fairness }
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
    /// one value for some column, or only one kind of row.
    pub fn predictable(&self) -> Option<&'a str> {
        self.mixer.predictable(&self.indices)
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
        Self::new(self.mixer, self.indices.clone(), self.fairness)
    }
}

impl<T: fmt::Debug> fmt::Debug for Order<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Order").field("rows", &self.rows).field("fairness", &self.fairness).finish()
    }
}
