//! Stirring: a Markov chain on the valid orders, which wears away the bias of a particle filter.
//!
//! It is the Metropolis algorithm (Metropolis, Rosenbluth, Rosenbluth, Teller and Teller, 1953) with
//! a uniform target. A move swaps two rows, or reverses the stretch between them as 2-opt does, and
//! is accepted if the order stays valid. Each move is its own inverse and is proposed without regard
//! to the order, so the chain keeps a uniform draw uniform.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use rand::Rng;

use super::screen::{REACH, Screen};
use crate::{
    pilot,
    sampler::spaced::{ClassId, LocalChecker, SpacedList},
};

/// The aim is this many accepted moves times n·log₂ n, which is a little over 4·n·ln n.
const MIXING_FACTOR: u64 = 3;

/// A pilot run ends after this many accepted moves, or with the same share of the limits below.
const PILOT_MOVES: u64 = 200;

/// The most proposals for each move that is wanted, and the most work in all.
const MOST_PROPOSALS: u64 = 1_000;
const MOST_STEPS: u64 = 500_000_000;

/// What a proposal is charged, beside the work of checking it.
const STEPS_PER_PROPOSAL: u64 = 8;

/// The most proposals for each accepted move at which the rate counts as high.
const PROPOSALS_AT_HIGH_RATE: u64 = 5;

/// The length of the chain. It is fixed beforehand: stopping after a number of accepted moves would
/// favour the orders that accept many.
#[derive(Clone, Copy)]
pub(crate) struct StirringChain {
    proposals: u64,
    pub acceptance_rate: AcceptanceRate,
}

/// How often the pilot run's proposals were accepted.
#[derive(Clone, Copy)]
pub(crate) enum AcceptanceRate {
    /// At least one in [`PROPOSALS_AT_HIGH_RATE`].
    High,
    Low,
    /// So seldom that the budget allows fewer accepted moves than the aim.
    Insufficient,
}

impl StirringChain {
    /// Finds how often moves are accepted, starting from a valid `sequence`.
    pub fn from_pilot_run(list: &SpacedList, mut sequence: Vec<ClassId>) -> Self {
        let rows = list.len() as u64;
        let wanted = PILOT_MOVES.max(MIXING_FACTOR * rows * u64::from((rows + 1).ilog2() + 1));
        let mut proposer = MoveProposer::new(list, &sequence);
        let mut rng = pilot::rng();
        let mut proposed = 0;
        let mut accepted = 0;
        while accepted < PILOT_MOVES
            && proposed < MOST_PROPOSALS * PILOT_MOVES
            && proposer.checker.steps * wanted < MOST_STEPS * PILOT_MOVES
        {
            accepted += u64::from(proposer.propose(&mut sequence, proposed, rng.next_u64()));
            proposed += 1;
        }
        let acceptance_rate = match accepted {
            ..PILOT_MOVES => AcceptanceRate::Insufficient,
            _ if proposed <= PROPOSALS_AT_HIGH_RATE * accepted => AcceptanceRate::High,
            _ => AcceptanceRate::Low,
        };
        Self { proposals: proposed * wanted / PILOT_MOVES, acceptance_rate }
    }

    pub fn run(self, list: &SpacedList, sequence: &mut [ClassId], rng: &mut dyn Rng) {
        let mut proposer = MoveProposer::new(list, sequence);
        for turn in 0..self.proposals {
            proposer.propose(sequence, turn, rng.next_u64());
        }
    }
}

pub(crate) struct MoveProposer<'a> {
    screen: Screen,
    checker: LocalChecker<'a>,
    /// For each place, the places of its block.
    blocks: Vec<&'a Range<usize>>,
}

impl<'a> MoveProposer<'a> {
    pub fn new(list: &'a SpacedList, sequence: &[ClassId]) -> Self {
        let blocks = list.blocks.iter().map(|block| &block.places);
        let blocks = blocks.flat_map(|places| iter::repeat_n(places, places.len())).collect();
        Self { screen: Screen::new(list, sequence), checker: LocalChecker::new(list), blocks }
    }

    /// Makes the move that `word` stands for, if it is valid. Returns whether anything moved.
    #[inline(always)]
    fn propose(&mut self, sequence: &mut [ClassId], turn: u64, word: u64) -> bool {
        // Each half of the word picks one place, by multiplying and shifting.
        let below =
            |bound: usize, half: u32| ((u64::from(half) * bound as u64) >> u32::BITS) as usize;
        let one = below(sequence.len(), word as u32);
        let block = self.blocks[one];
        let other = block.start + below(block.len(), (word >> u32::BITS) as u32);
        self.checker.steps += STEPS_PER_PROPOSAL;
        if turn.is_multiple_of(2) {
            self.swap(sequence, one, other)
        } else {
            self.reverse(sequence, one.min(other)..one.max(other) + 1)
        }
    }

    pub fn swap(&mut self, sequence: &mut [ClassId], one: usize, other: usize) -> bool {
        let Self { screen, checker, .. } = self;
        let clashes = |to, from| screen.clashes_before(to, from) | screen.clashes_after(to, from);
        // The screen would see a row that is near in its old place.
        let is_far = one.abs_diff(other) > REACH;
        if is_far && clashes(one, other) | clashes(other, one) != 0
            || sequence[one] == sequence[other]
        {
            return false;
        }
        sequence.swap(one, other);
        let is_valid = checker.fits(sequence, one) && checker.fits(sequence, other);
        if is_valid {
            screen.places().swap(one, other);
        } else {
            sequence.swap(one, other);
        }
        is_valid
    }

    /// The rules read the same backwards, and the rows outside the stretch stay as far apart as
    /// they were. So only the stretch's two new seams can break a rule.
    pub fn reverse(&mut self, sequence: &mut [ClassId], places: Range<usize>) -> bool {
        let (first, last) = (places.start, places.end - 1);
        if self.screen.clashes_before(first, last) | self.screen.clashes_after(last, first) != 0 {
            return false;
        }
        let head = sequence[..places.start].iter().rev();
        let stretch = sequence[places.clone()].iter();
        let tail = sequence[places.end..].iter();
        let is_valid = places.len() > 1
            && self.checker.joins(head, stretch.clone().rev())
            && self.checker.joins(stretch, tail);
        if is_valid {
            sequence[places.clone()].reverse();
            self.screen.places()[places].reverse();
        }
        is_valid
    }
}
