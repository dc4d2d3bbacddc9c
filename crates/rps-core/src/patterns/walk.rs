//! Lists the matches that reply to exactly one set of rounds: any ordering of the set, and then a
//! round that needs no reply, because it is the last or a repeat.

use std::array;

use super::DIGITS;
use crate::{
    Move, Round, Rounds,
    play::{Earned, Laps},
};

/// Adds to `credits` what each pattern earns in those matches against the entrants in `fitting`.
pub(super) fn credit_matches(
    set: &[Round],
    rounds: Rounds,
    worth: impl Fn(u32) -> u64,
    fitting: &[u32],
    credits: &mut [u64],
) {
    let len = set.len();
    let laps =
        |lead_in| if lead_in < len { Laps::new(lead_in, len, rounds) } else { Laps::default() };
    let laps = (len + 1 < rounds.get() as usize).then(|| array::from_fn(laps));
    let mut walk =
        Walk { set, worth, fitting, credits, laps, played: Round::ALL, earned: Earned::default() };
    walk.order((1 << len) - 1, 0, Patterns { ours: 0, theirs: 0, digit: DIGITS[len] });
}

struct Walk<'a, W> {
    set: &'a [Round],
    worth: W,
    fitting: &'a [u32],
    credits: &'a mut [u64],
    /// For each lead-in, how the match goes on; `None` if only one round follows the set.
    laps: Option<[Laps; 9]>,
    played: [Round; 9],
    earned: Earned,
}

/// Both sides' patterns so far, and the digit that their next moves fill in.
#[derive(Clone, Copy)]
struct Patterns {
    ours: usize,
    theirs: usize,
    digit: usize,
}

impl Patterns {
    fn ours(self, own: Move) -> usize {
        self.ours + own as usize * self.digit
    }

    fn theirs(self, other: Move) -> usize {
        self.theirs + other as usize * self.digit
    }
}

// All but `branch` are inlined by force: a call would cost as much as their work.
impl<W: Fn(u32) -> u64> Walk<'_, W> {
    /// Plays the rounds of the set whose bits are in `unplayed` in every order, from round `now`.
    #[inline(always)]
    fn order(&mut self, unplayed: u32, now: usize, patterns: Patterns) {
        if unplayed == 0 {
            self.finish(now, patterns);
        } else if unplayed.is_power_of_two() {
            let patterns = self.play(unplayed, now, patterns);
            self.finish(now + 1, patterns);
        } else {
            self.branch(unplayed, now, patterns);
        }
    }

    fn branch(&mut self, unplayed: u32, now: usize, patterns: Patterns) {
        let mut untried = unplayed;
        while untried != 0 {
            let bit = untried & untried.wrapping_neg();
            untried ^= bit;
            let patterns = self.play(bit, now, patterns);
            self.order(unplayed ^ bit, now + 1, patterns);
        }
    }

    #[inline(always)]
    fn play(&mut self, bit: u32, now: usize, patterns: Patterns) -> Patterns {
        let place = bit.trailing_zeros() as usize;
        let round = self.set[place];
        self.played[now] = round;
        self.earned[now + 1] = self.earned[now] + round.points();
        Patterns {
            ours: patterns.ours(round.own),
            theirs: patterns.theirs(round.other),
            digit: DIGITS[place],
        }
    }

    #[inline(always)]
    fn finish(&mut self, now: usize, patterns: Patterns) {
        let opponents = Move::ALL.map(|other| u64::from(self.fitting[patterns.theirs(other)]));
        if let Some(laps) = &self.laps {
            for (repeat, laps) in self.played[..now].iter().zip(laps) {
                let worth = (self.worth)(laps.points(&self.earned));
                self.credits[patterns.ours(repeat.own)] += opponents[repeat.other as usize] * worth;
            }
        } else {
            let worth = [0, 1, 2].map(|points| (self.worth)(self.earned[now] + points));
            for own in Move::ALL {
                let credit = |other| {
                    opponents[other as usize] * worth[Round { own, other }.points() as usize]
                };
                self.credits[patterns.ours(own)] += Move::ALL.map(credit).iter().sum::<u64>();
            }
        }
    }
}
