//! Sets of small numbers, a bit for each.

use alloc::{boxed::Box, vec::Vec};
use core::iter;

/// The numbers in one word.
pub(crate) const WORD: usize = u64::BITS as usize;

/// A set of the numbers below some length.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BitSet(Box<[u64]>);

impl BitSet {
    pub fn full(len: usize) -> Self {
        Self(
            (0..len)
                .step_by(WORD)
                .map(|start| u64::MAX >> (start + WORD).saturating_sub(len))
                .collect(),
        )
    }

    pub fn contains(&self, number: usize) -> bool {
        self.0[number / WORD] >> (number % WORD) & 1 == 1
    }

    pub fn insert(&mut self, number: usize) {
        self.0[number / WORD] |= 1 << (number % WORD);
    }

    pub fn remove(&mut self, number: usize) {
        self.0[number / WORD] &= !(1 << (number % WORD));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members below 64, as a word.
    pub fn first_word(&self) -> u64 {
        self.0[0]
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        members(self.0.iter().copied())
    }

    pub fn intersection(&self, other: &Self) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).map(|(a, b)| a & b))
    }

    pub fn difference(&self, other: &Self) -> impl Iterator<Item = usize> {
        members(self.0.iter().zip(&other.0).map(|(a, b)| a & !b))
    }

    /// Removes the members that `other` lacks.
    pub fn intersect_with(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= b);
    }

    /// Removes the members that `other` has too, and returns them.
    pub fn take(&mut self, other: &Self) -> Vec<usize> {
        let taken = self.intersection(other).collect();
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= !b);
        taken
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, word)| ones(word).map(move |bit| WORD * index + bit))
}

/// The places of the bits that are set in `word`, from the lowest.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
