//! Random moves that keep an order valid, to wear away what bias a thinned sweep leaves.
//!
//! A move swaps two rows or reverses the stretch between them. Each is its own undoing, and is
//! proposed without regard to the order, so stirring keeps a uniform draw uniform.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use rand::Rng;

use super::{
    judge::Judge,
    list::{ClassId, SpacedList},
};
use crate::seeded;

/// The aim is this many accepted moves times n·log₂ n, which is a little over 4·n·ln n.
const THOROUGHNESS: u64 = 3;

/// A rehearsal ends after this many accepted moves, or with the same share of the limits below.
const REHEARSED: u64 = 200;

/// The most proposals for each move that is wanted, and the most work in all.
const MOST_PROPOSALS: u64 = 1_000;
const MOST_STEPS: u64 = 500_000_000;

/// How long to stir. It is fixed beforehand: stopping after a number of accepted moves would
/// favour the orders that accept many.
#[derive(Clone, Copy)]
pub(super) struct Stir {
    proposals: u64,
    pub ease: Ease,
}

/// How readily a list lets itself be stirred.
#[derive(Clone, Copy)]
pub(super) enum Ease {
    /// At least one proposal in [`FLUID`] is accepted.
    Fluid,
    Thick,
    /// The limits leave fewer accepted moves than the aim.
    Stiff,
}

const FLUID: u64 = 5;

impl Stir {
    /// Finds how often moves are accepted, from a valid `sequence` and on fixed words.
    pub fn rehearse(list: &SpacedList, mut sequence: Vec<ClassId>) -> Self {
        let rows = list.len() as u64;
        let wanted = REHEARSED.max(THOROUGHNESS * rows * u64::from((rows + 1).ilog2() + 1));
        let mut spoon = Spoon::new(list);
        let mut rng = seeded(0);
        let mut proposed = 0;
        let mut accepted = 0;
        while accepted < REHEARSED
            && proposed < MOST_PROPOSALS * REHEARSED
            && spoon.judge.steps * wanted < MOST_STEPS * REHEARSED
        {
            accepted += u64::from(spoon.propose(&mut sequence, proposed, rng.next_u64()));
            proposed += 1;
        }
        let ease = match accepted {
            ..REHEARSED => Ease::Stiff,
            _ if proposed <= FLUID * accepted => Ease::Fluid,
            _ => Ease::Thick,
        };
        Self { proposals: proposed * wanted / REHEARSED, ease }
    }

    pub fn apply<R: Rng + ?Sized>(self, list: &SpacedList, sequence: &mut [ClassId], rng: &mut R) {
        let mut spoon = Spoon::new(list);
        for turn in 0..self.proposals {
            spoon.propose(sequence, turn, rng.next_u64());
        }
    }
}

struct Spoon<'a> {
    judge: Judge<'a>,
    /// For each place, the places of its stage.
    stages: Vec<&'a Range<usize>>,
}

impl<'a> Spoon<'a> {
    fn new(list: &'a SpacedList) -> Self {
        let stages = list.stages.iter().map(|stage| &stage.places);
        let stages = stages.flat_map(|places| iter::repeat_n(places, places.len())).collect();
        Self { judge: Judge::new(list), stages }
    }

    /// Makes the move that `word` stands for, if it is valid. Returns whether anything moved.
    fn propose(&mut self, sequence: &mut [ClassId], turn: u64, word: u64) -> bool {
        let below = |bound: usize, half: u32| ((u64::from(half) * bound as u64) >> 32) as usize;
        let one = below(sequence.len(), word as u32);
        let stage = self.stages[one];
        let other = stage.start + below(stage.len(), (word >> 32) as u32);
        self.judge.steps += 4;
        if turn.is_multiple_of(2) {
            self.swap(sequence, one, other)
        } else {
            self.reverse(sequence, one.min(other)..one.max(other) + 1)
        }
    }

    fn swap(&mut self, sequence: &mut [ClassId], one: usize, other: usize) -> bool {
        if sequence[one] == sequence[other] {
            return false;
        }
        sequence.swap(one, other);
        let is_valid = self.judge.fits(sequence, one) && self.judge.fits(sequence, other);
        if !is_valid {
            sequence.swap(one, other);
        }
        is_valid
    }

    /// The rules read the same backwards, so only the two seams can break one.
    fn reverse(&mut self, sequence: &mut [ClassId], places: Range<usize>) -> bool {
        let head = sequence[..places.start].iter().rev();
        let stretch = sequence[places.clone()].iter();
        let tail = sequence[places.end..].iter();
        let is_valid = places.len() > 1
            && self.judge.joins(head.clone(), stretch.clone().rev().chain(tail.clone()))
            && self.judge.joins(stretch.chain(head), tail);
        if is_valid {
            sequence[places].reverse();
        }
        is_valid
    }
}
