//! Every strategy's result against a whole field, without playing any pair.
//!
//! A match reads only some of a strategy's letters: the opening, and the replies to the rounds
//! that occur. Those letters are a **pattern**, and all strategies that fit it would have played
//! that match alike. So, for each of the 512 sets of rounds:
//!
//! 1. Weigh the opponents that fit each pattern: count them, or add up their shares.
//! 2. List the matches that reply to exactly these rounds, which is to list their orderings. Each
//!    fixes a pattern for both sides, and ours is credited with the result, times the weight of
//!    the opponent's.
//! 3. Give each strategy the credit of the pattern that it fits.
//!
//! A set's patterns are numbers in base 3, with a digit for each letter. Every set is made by
//! dropping one round from a larger one, so step 1 sums over one digit of the larger set's weights
//! and step 3 spreads over that digit again. Only a chain of ten tables exists at a time, each a
//! third of the last, and so the work stays in the processor's cache.

mod digits;
mod ledger;
mod schedule;
mod set;
mod walk;

use alloc::{vec, vec::Vec};
use core::ops::{Add, AddAssign, Mul};

pub(crate) use self::schedule::Schedule;
use self::{digits::PLACE_VALUES, ledger::Ledger, set::Set};
use crate::{Rounds, Strategy};

/// A count of entrants or a share of a population, and also what is earned against it.
pub(crate) trait Weight:
    Copy + Default + From<u32> + Add<Output = Self> + AddAssign + Mul<Output = Self>
{
}

impl Weight for u32 {}
impl Weight for u64 {}
impl Weight for f64 {}

/// For each of [`Strategy::all`], the sum over `opponents` of `weight × worth(its points)`.
pub(crate) fn totals<W: Weight>(
    opponents: impl Iterator<Item = (Strategy, W)>,
    rounds: Rounds,
    worth: impl Fn(u32) -> W,
) -> Vec<W> {
    let mut tables = Tables::new();
    let opponents = opponents.map(|(strategy, weight)| (strategy.index_as_opponent(), weight));
    tables.fill(opponents, rounds, &|set, fitting, credits| {
        walk::list(set, rounds, &mut Ledger::new(set, &worth, fitting, credits));
    });
    tables.credits.truncate(Strategy::COUNT);
    tables.credits
}

/// Room for a chain of tables, end to end. The first is that of whole strategies.
#[derive(Clone, Debug)]
pub(crate) struct Tables<W> {
    fitting: Vec<W>,
    credits: Vec<W>,
}

impl<W: Weight> Tables<W> {
    pub fn new() -> Self {
        // 1 + 1/3 + 1/9 + … stays below 3/2.
        let len = Strategy::COUNT * 3 / 2;
        Self { fitting: vec![W::default(); len], credits: vec![W::default(); len] }
    }

    /// Each strategy's credit against `opponents`, given by [`Strategy::index_as_opponent`].
    /// `credit` is step 2, from a set's weights to its credits.
    fn fill(
        &mut self,
        opponents: impl Iterator<Item = (usize, W)>,
        rounds: Rounds,
        credit: &impl Fn(Set, &[W], &mut [W]),
    ) -> &[W] {
        self.fitting[..Strategy::COUNT].fill(W::default());
        for (index, weight) in opponents {
            self.fitting[index] += weight;
        }
        descend(Set::FULL, 0, rounds, &mut self.fitting, &mut self.credits, credit);
        &self.credits[..Strategy::COUNT]
    }
}

/// From the weights at the head of `fitting`, puts at the head of `credits` what each pattern earns
/// in the matches that reply to the first `kept` rounds of `set`, to any of its others, and to none
/// beyond.
fn descend<W: Weight>(
    set: Set,
    kept: usize,
    rounds: Rounds,
    fitting: &mut [W],
    credits: &mut [W],
    credit: &impl Fn(Set, &[W], &mut [W]),
) {
    let (fitting, smaller_fitting) = fitting.split_at_mut(set.patterns());
    let (credits, smaller_credits) = credits.split_at_mut(set.patterns());
    // To drop a later round is to keep more than a match replies to.
    let droppable = kept..set.len().min(rounds.replies() + 1);
    if droppable.is_empty() {
        credits.fill(W::default());
    }
    for dropped in droppable {
        let place_value = PLACE_VALUES[dropped];
        digits::sum_over(place_value, fitting, smaller_fitting);
        descend(set.without(dropped), dropped, rounds, smaller_fitting, smaller_credits, credit);
        if dropped == kept {
            // The first overwrites, which saves clearing the table.
            digits::spread(place_value, smaller_credits, credits, |total, new| *total = new);
        } else {
            digits::spread(place_value, smaller_credits, credits, W::add_assign);
        }
    }
    if set.len() <= rounds.replies() {
        credit(set, fitting, credits);
    }
}
