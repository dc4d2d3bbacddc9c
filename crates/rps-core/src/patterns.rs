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
//! and step 3 spreads over that digit again, as in the fast zeta transform (Yates, 1937). Only a
//! chain of ten tables exists at a time, each a third of the last, and so the work stays in the
//! processor's cache.

mod credit;
mod digits;
mod enumerate;
mod match_list;
mod round_set;
mod tables;
mod weight;

use alloc::vec::Vec;

use self::credit::Crediting;
pub(crate) use self::{match_list::MatchList, tables::PatternTables, weight::Weight};
use crate::{Rounds, Strategy};

/// For each of [`Strategy::all`], the sum over `opponents` of `weight × worth(its points)`.
pub(crate) fn totals<W: Weight>(
    opponents: impl Iterator<Item = (Strategy, W)>,
    rounds: Rounds,
    worth: impl Fn(u32) -> W,
) -> Vec<W> {
    let mut tables = PatternTables::new();
    let opponents = opponents.map(|(strategy, weight)| (strategy.index_as_opponent(), weight));
    tables.fill(opponents, rounds, &|set, fitting, credits| {
        enumerate::matches(set, rounds, &mut Crediting::new(set, &worth, fitting, credits));
    });
    tables.into_credits()
}
