//! Fair orders of any items, under a rule about which may touch.
//!
//! The items are the vertices of a [`graph`], and a valid order is a Hamiltonian path in it.
//! [`neighbours`] chooses between the [`recursive`] method and [`sequential_rejection`].

mod graph;
mod neighbours;
mod recursive;
mod sequential_rejection;
#[cfg(test)]
mod tests;

use alloc::{format, vec::Vec};
use core::fmt;

use rand::Rng;

pub(crate) use self::{
    graph::{Graph, Obstacle},
    neighbours::NeighbourSampler,
};
use crate::{Count, Error, Impossible, MAX_ITEMS};

/// Draws orders of any items in which all neighbours may touch, each such order equally likely.
///
/// Preparing one is the costly part, so keep it to shuffle again.
///
/// ```
/// use deck_core::Shuffler;
///
/// let shuffler = Shuffler::new(Vec::from_iter(1..=20_i32), |a, b| (a - b).abs() > 3)?;
/// let order = shuffler.shuffle(&mut rand::rng())?;
/// assert!(order.windows(2).all(|pair| (pair[0] - pair[1]).abs() > 3));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Shuffler<T> {
    items: Vec<T>,
    sampler: NeighbourSampler,
}

impl<T> Shuffler<T> {
    /// Prepares to shuffle `items`. The rule is meant to be symmetric; two items touch only if it
    /// allows them both ways round.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyItems`] or [`Error::Impossible`].
    pub fn new(items: Vec<T>, may_touch: impl Fn(&T, &T) -> bool) -> Result<Self, Error> {
        let both_ways =
            |a: usize, b: usize| may_touch(&items[a], &items[b]) && may_touch(&items[b], &items[a]);
        let explain = |obstacle: Obstacle| {
            obstacle.explain(items.len(), "items", |index| format!("index {index}"))
        };
        Ok(Self { sampler: prepare(items.len(), both_ways, explain)?, items })
    }

    /// For a rule that is known to be symmetric, over the items' places, with its own reasons.
    pub(crate) fn explained(
        items: Vec<T>,
        may_touch: impl Fn(usize, usize) -> bool,
        explain: impl FnOnce(Obstacle) -> Impossible,
    ) -> Result<Self, Error> {
        Ok(Self { sampler: prepare(items.len(), may_touch, explain)?, items })
    }

    /// The items, in the order given.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Draws an order. The same items, rule and random words give the same order.
    ///
    /// # Errors
    ///
    /// [`Error::GaveUp`] after a fixed number of steps, a few seconds' worth.
    pub fn shuffle<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Result<Vec<&T>, Error> {
        let order = self.sampler.shuffle(&mut rng).ok_or(Error::GaveUp)?;
        Ok(order.into_iter().map(|index| &self.items[index]).collect())
    }

    /// Counts the distinct valid orders, in which equal items are interchangeable: exactly where
    /// that is within reach, and otherwise by sampling with `rng`.
    ///
    /// # Errors
    ///
    /// [`Error::GaveUp`] if no order was found to estimate from.
    pub fn count<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Result<Count, Error>
    where
        T: PartialEq,
    {
        let orders = self.sampler.count(&mut rng).ok_or(Error::GaveUp)?;
        // The k-th copy of an item multiplies the orders that look alike by k.
        let mut copies = Vec::new();
        for class in &self.sampler.classes.members {
            for (place, &item) in class.iter().enumerate() {
                let is_copy = |&&earlier: &&usize| self.items[earlier] == self.items[item];
                copies.push(1 + class[..place].iter().filter(is_copy).count());
            }
        }
        Ok(Count::new(orders, &copies, [self.items.len()]))
    }
}

fn prepare(
    len: usize,
    may_touch: impl Fn(usize, usize) -> bool,
    explain: impl FnOnce(Obstacle) -> Impossible,
) -> Result<NeighbourSampler, Error> {
    if len > MAX_ITEMS {
        return Err(Error::TooManyItems);
    }
    NeighbourSampler::new(&Graph::new(len, may_touch))
        .map_err(|obstacle| Error::Impossible(explain(obstacle)))
}

impl<T: fmt::Debug> fmt::Debug for Shuffler<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shuffler")
            .field("items", &self.items)
            .field("method", &self.sampler.name())
            .finish_non_exhaustive()
    }
}
