use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{
    Entrant, Error, Record, Rounds, Standing, limits,
    patterns::{self, Weight},
    play,
};

/// A round robin, in which each entrant plays every other once. It is scored when asked.
#[derive(Clone, Copy, Debug)]
pub struct Championship<'a> {
    field: &'a [Entrant],
    rounds: Rounds,
}

impl<'a> Championship<'a> {
    /// The largest field, ten million. With the longest matches its totals stay below 2^55.
    pub const MAX_ENTRANTS: usize = limits::ENTRANTS;

    /// The championship of `field`.
    ///
    /// # Errors
    ///
    /// [`Error::TooFewEntrants`] or [`Error::TooManyEntrants`].
    pub const fn new(field: &'a [Entrant], rounds: Rounds) -> Result<Self, Error> {
        match field.len() {
            len @ ..2 => Err(Error::TooFewEntrants(len)),
            len if len > Self::MAX_ENTRANTS => Err(Error::TooManyEntrants),
            _ => Ok(Self { field, rounds }),
        }
    }

    /// Each entrant's points, in entry order.
    pub fn points(&self) -> Vec<u64> {
        let most = self.field.len() as u64 * u64::from(self.rounds.rest(0));
        if self.field.len() >= break_even(self.rounds) && u32::try_from(most).is_ok() {
            // The tables are then half as large.
            self.by_patterns(u32::from)
        } else {
            self.totals(u64::from)
        }
    }

    /// Each entrant's points, wins, draws and losses, in entry order.
    pub fn records(&self) -> Vec<Record> {
        // One sum counts both: wins in its upper half and losses in its lower.
        let even = self.rounds.get();
        let decided =
            self.totals(|points| u64::from(points > even) << u32::BITS | u64::from(points < even));
        let matches = self.field.len() as u32 - 1;
        let record = |(points, decided): (u64, u64)| {
            let wins = (decided >> u32::BITS) as u32;
            let losses = decided as u32;
            Record { points, wins, draws: matches - wins - losses, losses }
        };
        self.points().into_iter().zip(decided).map(record).collect()
    }

    /// The final table, best first. Equal points share a rank (1, 1, 3) and keep entry order.
    pub fn standings(&self) -> Vec<Standing<'a>> {
        let lines = self.field.iter().zip(self.records()).enumerate();
        let mut table: Vec<_> = lines
            .map(|(index, (entrant, record))| Standing { rank: 0, index, entrant, record })
            .collect();
        table.sort_unstable_by_key(|line| (Reverse(line.record.points), line.index));
        let mut rank = 1;
        for tied in table.chunk_by_mut(|a, b| a.record.points == b.record.points) {
            for line in &mut *tied {
                line.rank = rank;
            }
            rank += tied.len();
        }
        table
    }

    /// For each entrant, the sum of `worth(its points)` over its matches.
    fn totals(&self, worth: impl Fn(u32) -> u64) -> Vec<u64> {
        if self.field.len() < break_even(self.rounds) {
            self.by_pairs(worth)
        } else {
            self.by_patterns(worth)
        }
    }

    fn by_pairs(&self, worth: impl Fn(u32) -> u64) -> Vec<u64> {
        let mut totals = Vec::with_capacity(self.field.len());
        for newcomer in self.field {
            let mut own = 0;
            for (earlier, total) in self.field.iter().zip(&mut totals) {
                let points = play::points(&newcomer.strategy(), &earlier.strategy(), self.rounds);
                own += worth(points);
                *total += worth(self.rounds.rest(points));
            }
            totals.push(own);
        }
        totals
    }

    fn by_patterns<W: Weight + Into<u64>>(&self, worth: impl Fn(u32) -> W) -> Vec<u64> {
        // The patterns include a match against oneself, in which every round is a tie.
        let own_match = worth(self.rounds.get()).into();
        let strategies = self.field.iter().map(Entrant::strategy);
        let opponents = strategies.clone().map(|strategy| (strategy, W::from(1)));
        let totals = patterns::totals(opponents, self.rounds, worth);
        strategies.map(|strategy| totals[strategy.index()].into() - own_match).collect()
    }
}

/// The size of field at which both methods take equally long, as the `switch` benchmark shows.
/// Longer matches have more ways to go, until all have looped by the tenth round.
fn break_even(rounds: Rounds) -> usize {
    match rounds.get() {
        ..=7 => 350,
        8 => 500,
        9 => 950,
        _ => 1_500,
    }
}

#[cfg(test)]
mod tests;
