//! Scoring a match without playing all of it.
//!
//! Each round depends only on the one before, and there are just nine different rounds. So by the
//! tenth round one has repeated, and from there play loops for ever. The points of the lead-in and
//! of one lap give the points after any number of rounds.

use crate::{Round, Rounds, Strategy};

/// A player's points after 0, 1, 2… rounds, up to the first repeat.
pub(crate) type Earned = [u32; Round::COUNT + 1];

/// How a match that has begun to loop fills its rounds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Laps {
    /// The rounds before the first lap, and up to its end.
    lead_in: usize,
    played: usize,
    /// How many laps are completed.
    full: u32,
    /// The rounds up to the point in the first lap at which the last one stops.
    stop: usize,
}

impl Laps {
    /// For a match that, having `played` so many rounds, repeats the one after its `lead_in`.
    pub fn new(lead_in: usize, played: usize, rounds: Rounds) -> Self {
        let looped = rounds.get() - lead_in as u32;
        let lap = (played - lead_in) as u32;
        Self { lead_in, played, full: looped / lap, stop: lead_in + (looped % lap) as usize }
    }

    pub fn points(&self, earned: &Earned) -> u32 {
        self.full * (earned[self.played] - earned[self.lead_in]) + earned[self.stop]
    }
}

/// The points that `own` earns in a match against `other`.
#[inline]
pub(crate) fn points(own: &Strategy, other: &Strategy, rounds: Rounds) -> u32 {
    let mut earned = Earned::default();
    let mut played_after = [None; Round::COUNT];
    let mut round = opening(own, other);
    let mut played = 0;
    while played < rounds.get() as usize {
        if let Some(lead_in) = played_after[round.index()].replace(played as u8) {
            return Laps::new(lead_in.into(), played, rounds).points(&earned);
        }
        earned[played + 1] = earned[played] + round.points();
        round = reply(own, other, round);
        played += 1;
    }
    earned[played]
}

/// The first round, as `own` sees it.
pub(crate) fn opening(own: &Strategy, other: &Strategy) -> Round {
    Round { own: own.opening(), other: other.opening() }
}

/// The round that follows `last`, as `own` sees both.
pub(crate) fn reply(own: &Strategy, other: &Strategy, last: Round) -> Round {
    Round { own: own.reply(last), other: other.reply(last.swapped()) }
}
