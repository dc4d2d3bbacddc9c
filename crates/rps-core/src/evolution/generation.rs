use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Evolution;
use crate::Population;

/// The entrants' shares at one time. An entrant is known by its place in the field, from 0.
///
/// Shares that are equal in theory can differ in their last digits. So [`ranking`](Self::ranking)
/// and [`leaders`](Self::leaders) compare the first 32 bits, which is about ten digits.
#[derive(Clone, Debug)]
pub struct Generation<'a> {
    pub(super) evolution: &'a Evolution,
    pub(super) number: u64,
    /// For each kind, the share of each of its entrants.
    pub(super) shares: Vec<f64>,
}

impl Generation<'_> {
    /// How many generations came before this one.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// One entrant's share, or `None` past the end of the field.
    pub fn share(&self, entrant: usize) -> Option<f64> {
        self.evolution.kind_of.get(entrant).map(|&kind| self.shares[kind as usize])
    }

    /// Each entrant's share, in entry order. They add up to 1.
    pub fn shares(&self) -> impl ExactSizeIterator<Item = f64> + DoubleEndedIterator + Clone {
        self.evolution.kind_of.iter().map(|&kind| self.shares[kind as usize])
    }

    /// Every entrant, from the largest share. Equal shares keep entry order.
    pub fn ranking(&self) -> Vec<usize> {
        let kind_of = &self.evolution.kind_of;
        let mut ranking = Vec::from_iter(0..kind_of.len());
        ranking.sort_by_key(|&entrant| Reverse(rounded(self.shares[kind_of[entrant] as usize])));
        ranking
    }

    /// The entrants with the largest share, in entry order. Of those who entered one strategy in
    /// [`Evolution::new`], and so always share a lead, only the first is listed.
    pub fn leaders(&self) -> impl Iterator<Item = usize> + Clone {
        let largest = self.shares.iter().copied().map(rounded).max();
        let kinds = self.evolution.kinds.iter().zip(&self.shares);
        kinds
            .filter(move |&(_, &share)| Some(rounded(share)) == largest)
            .map(|(kind, _)| kind.first_entrant as usize)
    }

    /// This generation as a population, to score newcomers against or to store.
    pub fn population(&self) -> Population {
        let Evolution { kind_of, kinds, .. } = self.evolution;
        let strategies = kind_of.iter().map(|&kind| kinds[kind as usize].strategy);
        Population { members: strategies.zip(self.shares()).collect() }
    }
}

/// A key that orders shares as their nearest numbers of 32 significant bits are ordered.
fn rounded(share: f64) -> u64 {
    const DROPPED_BITS: u32 = f64::MANTISSA_DIGITS - 32;
    const HALF: u64 = 1 << (DROPPED_BITS - 1);
    (share.to_bits() + HALF) >> DROPPED_BITS
}
