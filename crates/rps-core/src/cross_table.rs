use alloc::vec::Vec;

use crate::{Entrant, Error, Rounds, limits, play};

/// The points that each entrant took from each other one.
#[derive(Clone, Copy, Debug)]
pub struct CrossTable<'a> {
    field: &'a [Entrant],
    rounds: Rounds,
}

impl<'a> CrossTable<'a> {
    /// The largest field, 2,000. Unlike a championship, a table grows with the square of its size.
    pub const MAX_ENTRANTS: usize = limits::ENTRANTS_IN_CROSS_TABLE;

    /// The table of `field`. Its matches are played as it is read.
    ///
    /// # Errors
    ///
    /// [`Error::TooFewEntrants`] or [`Error::TableTooLarge`].
    pub const fn new(field: &'a [Entrant], rounds: Rounds) -> Result<Self, Error> {
        match field.len() {
            len @ ..2 => Err(Error::TooFewEntrants(len)),
            len if len > Self::MAX_ENTRANTS => Err(Error::TableTooLarge(len)),
            _ => Ok(Self { field, rounds }),
        }
    }

    /// A row for each entrant, with its points against each entrant and `None` against itself.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<Option<u32>>> + Clone {
        let strategies = self.field.iter().map(Entrant::strategy).enumerate();
        strategies.clone().map(move |(row, own)| {
            let cell =
                |(column, other)| (column != row).then(|| play::points(&own, &other, self.rounds));
            strategies.clone().map(cell).collect()
        })
    }

    /// The payoff matrix: as [`rows`](Self::rows), but with each strategy's points against itself.
    pub fn rows_with_self_play(&self) -> impl ExactSizeIterator<Item = Vec<u32>> + Clone {
        let strategies = self.field.iter().map(Entrant::strategy);
        strategies.clone().map(move |own| {
            strategies.clone().map(|other| play::points(&own, &other, self.rounds)).collect()
        })
    }
}
