use itertools::Itertools;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn turns(&self) -> impl Iterator<Item = Turn> + use<> {
        self.play().scan(([0, 0], [0, 0]), |(letters, score), round| {
            let sides = [round, round.swapped()];
            *score = [0, 1].map(|side| score[side] + sides[side].points());
            let turn = Turn { round, letters: *letters, score: *score };
            *letters = sides.map(|side| 1 + side.index());
            Some(turn)
        })
    }

    /// Where play starts to repeat, or `None` if the match is over before it does.
    pub fn cycle(&self) -> Option<Cycle> {
        self.play().enumerate().find_map(|(now, round)| {
            let (lead_in, _) = self.play().take(now).find_position(|&earlier| earlier == round)?;
            Some(Cycle { lead_in, length: now - lead_in })
        })
    }

    fn play(&self) -> impl Iterator<Item = Round> + use<> {
        play::rounds(self.first, self.second).take(self.rounds.get() as usize)
    }
}
