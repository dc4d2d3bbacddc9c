use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use itertools::izip;

use super::{extended::Extended, kinds::Kinds};
use crate::{Population, population::zero_if_tiny};

/// The entrants' shares at one time. An entrant is known by its place in the field, from 0.
///
/// A share below [`Population::MIN_SHARE`] is given as 0, though it keeps its place in the ranking
/// and may grow again.
///
/// Shares that are equal in theory can differ in their last digits. So [`ranking`](Self::ranking)
/// and [`leaders`](Self::leaders) compare the first 32 bits, which is about ten digits.
#[derive(Clone)]
pub struct Generation<'a> {
    pub(super) kinds: &'a Kinds,
    pub(super) number: u64,
    /// For each kind, the share of each of its entrants.
    pub(super) shares: Vec<Extended>,
}

impl Generation<'_> {
    /// How many generations came before this one.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// One entrant's share, or `None` past the end of the field.
    pub fn share(&self, entrant: usize) -> Option<f64> {
        self.kinds.of_entrant.get(entrant).map(|&kind| self.share_in(kind))
    }

    /// Each entrant's share, in entry order. They add up to 1.
    pub fn shares(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        self.kinds.of_entrant.iter().map(|&kind| self.share_in(kind))
    }

    /// Every entrant, from the largest share. Equal shares keep entry order.
    pub fn ranking(&self) -> Vec<usize> {
        let kind_of = &self.kinds.of_entrant;
        let mut ranking = Vec::from_iter(0..kind_of.len());
        ranking.sort_by_key(|&entrant| Reverse(self.shares[kind_of[entrant] as usize].rounded()));
        ranking
    }

    /// The entrants with the largest share, in entry order. Of those who entered one strategy in
    /// [`Evolution::new`](crate::Evolution::new), and so always share a lead, only the first is
    /// listed.
    pub fn leaders(&self) -> impl Iterator<Item = usize> + Clone {
        let largest = self.shares.iter().map(|share| share.rounded()).max();
        izip!(&self.kinds.first_entrants, &self.shares)
            .filter(move |(_, share)| Some(share.rounded()) == largest)
            .map(|(&entrant, _)| entrant as usize)
    }

    /// This generation as a population, to score newcomers against or to store. A share that is
    /// given as 0 stays 0 in an evolution that starts from it.
    pub fn population(&self) -> Population {
        let Kinds { of_entrant, strategies, .. } = self.kinds;
        let strategies = of_entrant.iter().map(|&kind| strategies[kind as usize]);
        Population { members: strategies.zip(self.shares()).collect() }
    }

    /// The share of each entrant of this kind.
    fn share_in(&self, kind: u32) -> f64 {
        zero_if_tiny(self.shares[kind as usize].to_f64())
    }
}

impl fmt::Debug for Generation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shares = Vec::from_iter(self.shares());
        f.debug_struct("Generation").field("number", &self.number).field("shares", &shares).finish()
    }
}
