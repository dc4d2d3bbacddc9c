//! Every strategy's result against a whole field, without playing any pair.
//!
//! A match reads only some of a strategy's letters: the opening, and the replies to the rounds
//! that occur. Those letters are a **pattern**, and all strategies that fit it would have played
//! that match alike. So, for each of the 512 sets of rounds:
//!
//! 1. Count the entrants that fit each pattern.
//! 2. List the matches that reply to exactly these rounds, which is to list their orderings. Each
//!    fixes a pattern for both sides, and ours is credited with the result once for each entrant
//!    that fits the opponent's.
//! 3. Give each strategy the credit of the pattern that it fits.
//!
//! A set's patterns are numbers in base 3, with a digit for each letter. Every set is made by
//! dropping one round from a larger one, so step 1 sums over one digit of the larger set's counts
//! and step 3 spreads over that digit again. Only a chain of ten tables exists at a time, each a
//! third of the last, and so the work stays in the processor's cache.

mod walk;

use itertools::izip;

use crate::{Entrant, Round, Rounds, Strategy};

/// For each of [`Strategy::all`], the sum of `worth(its points)` over a match with each entrant.
pub(crate) fn totals(field: &[Entrant], rounds: Rounds, worth: impl Fn(u32) -> u64) -> Vec<u64> {
    let mut fitting = vec![0; Strategy::COUNT];
    for entrant in field {
        fitting[entrant.strategy().index_as_opponent()] += 1;
    }
    let mut replied_to = Round::ALL;
    replied_to.reverse();
    credits(&replied_to, 0, &fitting, rounds, &worth)
}

/// What each pattern earns from the matches that reply to the first `kept` rounds of `set`, to any
/// of its others, and to none beyond. `set` lists the digits from the lowest; the opening is on
/// top.
fn credits(
    set: &[Round],
    kept: usize,
    fitting: &[u32],
    rounds: Rounds,
    worth: &impl Fn(u32) -> u64,
) -> Vec<u64> {
    let mut own = vec![0; fitting.len()];
    if set.len() < rounds.get() as usize {
        walk::credit_matches(set, rounds, worth, fitting, &mut own);
    }
    for dropped in kept..set.len() {
        let (subset, digit) = ([&set[..dropped], &set[dropped + 1..]].concat(), DIGITS[dropped]);
        let without = credits(&subset, dropped, &sum_over(digit, fitting), rounds, worth);
        spread(&without, digit, &mut own);
    }
    own
}

/// The value of each place in base 3.
const DIGITS: [usize; 10] = [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561, 19_683];

/// The counts for patterns that leave out one digit.
fn sum_over(digit: usize, counts: &[u32]) -> Vec<u32> {
    let mut sums = Vec::with_capacity(counts.len() / 3);
    for block in counts.chunks_exact(3 * digit) {
        sums.extend(izip!(block, &block[digit..], &block[2 * digit..]).map(|(r, p, s)| r + p + s));
    }
    sums
}

/// Adds the credits of patterns that leave out one digit to those that have it.
fn spread(credits: &[u64], digit: usize, totals: &mut [u64]) {
    for (credits, block) in izip!(credits.chunks_exact(digit), totals.chunks_exact_mut(3 * digit)) {
        for totals in block.chunks_exact_mut(digit) {
            izip!(totals, credits).for_each(|(total, credit)| *total += credit);
        }
    }
}
