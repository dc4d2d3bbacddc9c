use core::iter::FusedIterator;

use crate::{Cycle, Round, Rounds, Strategy, Turn, play};

/// A match between two strategies, round by round.
///
/// ```
/// use rps_core::{Match, Rounds};
///
/// let game = Match::new("rrpsrpsrps".parse()?, "rpppsprrpr".parse()?, Rounds::default());
/// assert_eq!(game.score(), [5, 9]);
/// assert_eq!(game.turns().nth(1).unwrap().round().to_string(), "rvp");
/// # Ok::<(), rps_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Match {
    first: Strategy,
    second: Strategy,
    rounds: Rounds,
}

impl Match {
    /// The match of `first` against `second`.
    pub const fn new(first: Strategy, second: Strategy, rounds: Rounds) -> Self {
        Self { first, second, rounds }
    }

    /// Both players' final points. The cost is the same for any number of rounds.
    pub fn score(&self) -> [u32; 2] {
        let points = play::points(&self.first, &self.second, self.rounds);
        [points, self.rounds.rest(points)]
    }

    /// Every round in order, played as the iterator is read.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + FusedIterator + Clone + use<> {
        let Self { first, second, rounds } = *self;
        let mut round = play::opening(&first, &second);
        let mut letters = [0, 0];
        let mut score = [0, 0];
        (0..rounds.get()).map(move |_| {
            let sides = [round, round.swapped()];
            score = [0, 1].map(|side| score[side] + sides[side].points());
            let turn = Turn { round, letters, score };
            letters = sides.map(|side| 1 + side.index());
            round = play::reply(&first, &second, round);
            turn
        })
    }

    /// Where play starts to repeat, or `None` if the match is over before it does.
    pub fn cycle(&self) -> Option<Cycle> {
        let mut played_after = [None; Round::COUNT];
        for (now, turn) in self.turns().enumerate() {
            if let Some(lead_in) = played_after[turn.round.index()].replace(now) {
                return Some(Cycle { lead_in, length: now - lead_in });
            }
        }
        None
    }
}
