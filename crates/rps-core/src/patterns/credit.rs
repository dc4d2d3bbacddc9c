//! Crediting our patterns with the matches of one set.

use super::{
    enumerate::{MatchVisitor, PatternPair, Prefix},
    round_set::RoundSet,
    weight::Weight,
};
use crate::{Move, Round};

/// Adds to `credits` the `worth` of each match that it is shown, times the opponents `fitting` it.
pub(super) struct Crediting<'a, W, F> {
    worth: F,
    /// The worth of playing the set once, and then a last round of 0, 1 or 2 points.
    endings: [W; 3],
    fitting: &'a [W],
    credits: &'a mut [W],
}

impl<'a, W: Weight, F: Fn(u32) -> W> Crediting<'a, W, F> {
    pub fn new(set: RoundSet, worth: F, fitting: &'a [W], credits: &'a mut [W]) -> Self {
        let earned: u32 = set.rounds().iter().map(|round| round.points()).sum();
        let endings = [0, 1, 2].map(|last| worth(earned + last));
        Self { worth, endings, fitting, credits }
    }
}

impl<W: Weight, F: Fn(u32) -> W> MatchVisitor for Crediting<'_, W, F> {
    #[inline(always)]
    fn looped(&mut self, patterns: PatternPair, points: u32) {
        self.credits[patterns.ours()] += self.fitting[patterns.theirs()] * (self.worth)(points);
    }

    #[inline(always)]
    fn last_round(&mut self, prefix: Prefix) {
        let opponents = Move::ALL.map(|other| self.fitting[prefix.theirs(other)]);
        for own in Move::ALL {
            let [rock, paper, scissors] = Move::ALL.map(|other| {
                opponents[other as usize] * self.endings[Round { own, other }.points() as usize]
            });
            self.credits[prefix.ours(own)] += rock + paper + scissors;
        }
    }
}
