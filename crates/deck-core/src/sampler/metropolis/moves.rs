//! Single moves of the Metropolis algorithm (Metropolis and others, 1953) on the orders of a list.
//!
//! It knows no rule, only the scoreboard's energy. In the long run it visits each order in
//! proportion to λ to the power of its energy, and so all valid orders equally often.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use rand::Rng;

use crate::{
    draw,
    list::{Scoreboard, Swap, UnorderedList},
};

/// A move swaps two stretches of one of these lengths. Longer ones keep their inner transitions.
const LENGTHS: [usize; 4] = [1, 1, 2, 3];

/// One random word chooses a move: so many bits for each of the two places, and two for the length.
const PLACE_BITS: u32 = 31;

pub(crate) struct Walk {
    pub order: Vec<usize>,
    pub board: Scoreboard,
    pub energy: usize,
    blocks: Vec<Range<usize>>,
    /// The scores that the move in hand has changed.
    changed: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Proposal {
    block: usize,
    swap: Swap,
}

pub(crate) enum Outcome {
    /// The stretches did not fit in the block, or no rule could tell them apart.
    Idle,
    Refused,
    Accepted(Proposal),
}

impl Walk {
    /// Starts from a plain shuffle of each block.
    pub fn shuffled(list: UnorderedList<'_>, rng: &mut dyn Rng) -> Self {
        let mut order = list.blocks.concat();
        let blocks = list.block_places();
        for places in &blocks {
            draw::shuffle(&mut order[places.clone()], rng);
        }
        let board = Scoreboard::new(list, &order);
        Self { order, energy: board.energy(), board, blocks, changed: Vec::new() }
    }

    /// Proposes a swap, and keeps it with a chance of λ to the power of the rise in energy.
    pub fn step(&mut self, lambda: f64, rng: &mut dyn Rng) -> Outcome {
        let Some(proposal) = self.propose(rng.next_u64()) else { return Outcome::Idle };
        // The coin is tossed first, so that a swap can be dropped at the first rule that it breaks.
        let coin = draw::unit(rng);
        let chances = iter::successors(Some(lambda), |chance| Some(chance * lambda));
        self.try_swap(proposal, chances.take_while(|&chance| coin < chance).count())
    }

    /// Takes back the last move that was accepted and has not been taken back.
    pub fn take_back(&mut self, accepted: Proposal) {
        self.try_swap(accepted, usize::MAX);
    }

    /// The proposal does not depend on the order, and each swap undoes itself, so it is symmetric.
    fn propose(&self, word: u64) -> Option<Proposal> {
        let below = |bound: usize, bits: u64| {
            (((bits % (1 << PLACE_BITS)) * bound as u64) >> PLACE_BITS) as usize
        };
        let one = below(self.order.len(), word);
        let block = self.blocks.partition_point(|places| places.end <= one);
        let places = &self.blocks[block];
        let other = places.start + below(places.len(), word >> PLACE_BITS);
        let len = LENGTHS[(word >> (2 * PLACE_BITS)) as usize];
        let swap = Swap { earlier: one.min(other), later: one.max(other), len };
        let fits = swap.earlier + len <= swap.later && swap.later + len <= places.end;
        fits.then_some(Proposal { block, swap })
    }

    #[inline(always)]
    fn try_swap(&mut self, proposal: Proposal, allowed_rise: usize) -> Outcome {
        let Scoreboard { scores, by_block } = &mut self.board;
        let ceiling = self.energy.saturating_add(allowed_rise);
        let mut energy = self.energy;
        // The new energy of the scores that have been asked. The others can at best lose all theirs.
        let mut certain = 0;
        self.changed.clear();
        for &index in &by_block[proposal.block] {
            let score = &mut scores[index];
            energy -= score.energy();
            if score.swap(proposal.swap) {
                self.changed.push(index);
            }
            energy += score.energy();
            certain += score.energy();
            if certain > ceiling {
                break;
            }
        }
        if energy > ceiling {
            self.changed.iter().for_each(|&index| scores[index].undo(proposal.swap));
            Outcome::Refused
        } else if self.changed.is_empty() {
            Outcome::Idle
        } else {
            proposal.swap.apply(&mut self.order);
            self.energy = energy;
            Outcome::Accepted(proposal)
        }
    }
}
