use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use itertools::Itertools;

use crate::{Championship, Entrant, Error, Match, Rounds, Strategy};

/// Each entrant's best and worst match. An entrant is known by its place in the field, from 0.
///
/// ```
/// use rps_core::{Entrant, Matchups, Rounds};
///
/// let field = [
///     Entrant::named("Copycat", "rrpsrpsrps".parse()?),
///     Entrant::named("Schemer", "rpppsprrpr".parse()?),
///     Entrant::named("Snip", "ssssssssss".parse()?),
/// ];
/// let worst = Matchups::new(&field, Rounds::default())?.worst(0).unwrap();
/// assert_eq!((worst.opponent(), worst.score()), (1, [5, 9]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Matchups<'a> {
    field: &'a [Entrant],
    rounds: Rounds,
    /// The first two entrants with each strategy, so that anyone meets every strategy that others
    /// have, and a field of millions costs no more than one of all strategies.
    opponents: Vec<usize>,
}

impl<'a> Matchups<'a> {
    /// The matchups of `field`. They are played when asked for.
    ///
    /// # Errors
    ///
    /// [`Error::TooFewEntrants`] or [`Error::TooManyEntrants`].
    pub fn new(field: &'a [Entrant], rounds: Rounds) -> Result<Self, Error> {
        Championship::new(field, rounds)?;
        let mut counts = vec![0_u32; Strategy::COUNT];
        let opponents = field.iter().positions(|entrant| {
            let count = &mut counts[entrant.strategy().index()];
            *count += 1;
            *count <= 2
        });
        Ok(Self { field, rounds, opponents: opponents.collect() })
    }

    /// The match in which `entrant` took most points, or `None` past the end of the field. Of equal
    /// ones, it is that against the earliest entry.
    pub fn best(&self, entrant: usize) -> Option<Matchup> {
        self.matches(entrant)?.min_by_key(|matchup| Reverse(matchup.score[0]))
    }

    /// As [`best`](Self::best), for the fewest points.
    pub fn worst(&self, entrant: usize) -> Option<Matchup> {
        self.matches(entrant)?.min_by_key(|matchup| matchup.score[0])
    }

    fn matches(&self, entrant: usize) -> Option<impl Iterator<Item = Matchup>> {
        let own = self.field.get(entrant)?.strategy();
        let opponents = self.opponents.iter().filter(move |&&opponent| opponent != entrant);
        Some(opponents.map(move |&opponent| {
            let played = Match::new(own, self.field[opponent].strategy(), self.rounds);
            Matchup { opponent, score: played.score() }
        }))
    }
}

/// One of an entrant's matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matchup {
    opponent: usize,
    score: [u32; 2],
}

impl Matchup {
    /// The opponent's place in the field, from 0.
    pub const fn opponent(&self) -> usize {
        self.opponent
    }

    /// The entrant's points, and then the opponent's.
    pub const fn score(&self) -> [u32; 2] {
        self.score
    }
}
