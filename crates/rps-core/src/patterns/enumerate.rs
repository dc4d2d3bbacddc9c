//! Lists the matches that reply to exactly one set of rounds: any ordering of the set, and then a
//! round that needs no reply, because it is the last or a repeat.

use super::{digits::PLACE_VALUES, round_set::RoundSet};
use crate::{
    Move, Round, Rounds,
    play::{Earned, Laps},
};

/// What is done with the matches of a set.
pub(super) trait MatchVisitor {
    /// A match that goes on to repeat a round of the set, and earns us `points` in all.
    fn looped(&mut self, patterns: PatternPair, points: u32);

    /// The nine matches that end with whichever round follows `prefix`.
    fn last_round(&mut self, prefix: Prefix);
}

/// Our pattern and the opponent's, in the two halves of a word, so that one sum extends both.
#[derive(Clone, Copy)]
pub(super) struct PatternPair(u32);

impl PatternPair {
    /// The moves of `round`, as the lowest digits.
    const fn from_round(round: Round) -> Self {
        Self((round.other as u32) << u16::BITS | round.own as u32)
    }

    pub const fn ours(self) -> usize {
        self.0 as u16 as usize
    }

    pub const fn theirs(self) -> usize {
        (self.0 >> u16::BITS) as usize
    }
}

/// Both sides' patterns so far, and the value of the place that their next moves fill in.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    patterns: PatternPair,
    place_value: u32,
}

impl Prefix {
    pub const fn ours(self, own: Move) -> usize {
        self.patterns.ours() + own as usize * self.place_value as usize
    }

    pub const fn theirs(self, other: Move) -> usize {
        self.patterns.theirs() + other as usize * self.place_value as usize
    }

    const fn then(self, moves: PatternPair) -> PatternPair {
        PatternPair(self.patterns.0 + moves.0 * self.place_value)
    }
}

/// A round of the set, as the enumeration needs it.
#[derive(Clone, Copy)]
struct PlacedRound {
    moves: PatternPair,
    points: u32,
    place_value: u32,
}

/// Shows `visitor` every match of `set`, which must be no larger than [`Rounds::replies`].
pub(super) fn matches(set: RoundSet, rounds: Rounds, visitor: &mut impl MatchVisitor) {
    let len = set.len();
    let mut steps =
        [PlacedRound { moves: PatternPair(0), points: 0, place_value: 0 }; Round::COUNT];
    for (place, &round) in set.rounds().iter().enumerate() {
        let place_value = PLACE_VALUES[place] as u32;
        steps[place] = PlacedRound {
            moves: PatternPair::from_round(round),
            points: round.points(),
            place_value,
        };
    }
    let steps = &mut steps[..len];
    let opening = Prefix { patterns: PatternPair(0), place_value: PLACE_VALUES[len] as u32 };
    if len == rounds.replies() {
        return orderings(steps, 0, opening, &mut |_, prefix| visitor.last_round(prefix));
    }

    let mut laps = [Laps::default(); Round::COUNT];
    for (lead_in, laps) in laps[..len].iter_mut().enumerate() {
        *laps = Laps::new(lead_in, len, rounds);
    }
    orderings(steps, 0, opening, &mut |played, prefix| {
        let mut earned = Earned::default();
        for (now, step) in played.iter().enumerate() {
            earned[now + 1] = earned[now] + step.points;
        }
        for (repeat, laps) in played.iter().zip(&laps) {
            visitor.looped(prefix.then(repeat.moves), laps.points(&earned));
        }
    });
}

/// Calls `finish` with each ordering of `steps` that keeps the first `played`, which led to `prefix`.
fn orderings(
    steps: &mut [PlacedRound],
    played: usize,
    prefix: Prefix,
    finish: &mut impl FnMut(&[PlacedRound], Prefix),
) {
    let play = |prefix: Prefix, step: PlacedRound| Prefix {
        patterns: prefix.then(step.moves),
        place_value: step.place_value,
    };
    match steps[played..] {
        [] => finish(steps, prefix),
        // Most of the tree is in its last three levels, where a call would cost more than the work.
        [a, b, c] => {
            for rest in [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]] {
                steps[played..].copy_from_slice(&rest);
                finish(steps, rest.into_iter().fold(prefix, play));
            }
            steps[played..].copy_from_slice(&[a, b, c]);
        }
        _ => {
            for next in played..steps.len() {
                steps.swap(played, next);
                orderings(steps, played + 1, play(prefix, steps[played]), finish);
                steps.swap(played, next);
            }
        }
    }
}
