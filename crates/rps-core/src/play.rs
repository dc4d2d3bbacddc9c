//! Scoring a match without playing all of it.
//!
//! Each round depends only on the one before, and there are just nine different rounds. So by the
//! tenth round one has repeated, and from there play loops for ever. The points of the lead-in and
//! of one lap give the points after any number of rounds.

use crate::{Round, Rounds, Strategy};

/// A player's points after 0, 1, 2… rounds, up to the first repeat.
pub(crate) type Earned = [u32; 10];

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
        let (looped, lap) = (rounds.get() - lead_in as u32, (played - lead_in) as u32);
        Self { lead_in, played, full: looped / lap, stop: lead_in + (looped % lap) as usize }
    }

    pub fn points(&self, earned: &Earned) -> u32 {
        self.full * (earned[self.played] - earned[self.lead_in]) + earned[self.stop]
    }
}

/// The endless rounds between two strategies, as `own` sees them.
pub(crate) fn rounds(own: Strategy, other: Strategy) -> impl Iterator<Item = Round> {
    std::iter::successors(Some(opening(&own, &other)), move |&last| Some(reply(&own, &other, last)))
}

/// The points that `own` earns in a match against `other`.
#[inline]
pub(crate) fn points(own: &Strategy, other: &Strategy, rounds: Rounds) -> u32 {
    let (mut earned, mut played_after) = (Earned::default(), [None; 9]);
    let (mut round, mut played) = (opening(own, other), 0);
    while played < rounds.get() as usize {
        if let Some(lead_in) = played_after[round.index()].replace(played as u8) {
            return Laps::new(lead_in.into(), played, rounds).points(&earned);
        }
        earned[played + 1] = earned[played] + round.points();
        (round, played) = (reply(own, other, round), played + 1);
    }
    earned[played]
}

fn opening(own: &Strategy, other: &Strategy) -> Round {
    Round { own: own.opening(), other: other.opening() }
}

fn reply(own: &Strategy, other: &Strategy, last: Round) -> Round {
    Round { own: own.reply(last), other: other.reply(last.swapped()) }
}
