use alloc::vec::Vec;

use itertools::Itertools;

use crate::{Championship, Entrant, Error, Rounds, Strategy, patterns};

/// What a newcomer should enter against a known field.
///
/// ```
/// use rps_core::{Best, Entrant, Rounds};
///
/// let best = Best::new(&[Entrant::new("rrrrrrrrrr".parse()?)], Rounds::default())?;
/// assert_eq!(best.points(), 14);
/// assert_eq!(best.strategies()[0].to_string(), "prrrprrrrr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Best {
    points: u64,
    strategies: Vec<Strategy>,
}

impl Best {
    /// Tries every strategy against everyone in `field`.
    ///
    /// # Errors
    ///
    /// [`Error::NoOpponents`] or [`Error::TooManyEntrants`].
    pub fn new(field: &[Entrant], rounds: Rounds) -> Result<Self, Error> {
        if field.is_empty() {
            return Err(Error::NoOpponents);
        }
        if field.len() > Championship::MAX_ENTRANTS {
            return Err(Error::TooManyEntrants);
        }
        let opponents = field.iter().map(|entrant| (entrant.strategy(), 1));
        let totals = patterns::totals(opponents, rounds, u64::from);
        let best = Strategy::all().zip(totals).max_set_by_key(|&(_, points)| points);
        Ok(Self {
            points: best[0].1,
            strategies: best.iter().map(|&(strategy, _)| strategy).collect(),
        })
    }

    /// The most points that a newcomer can earn.
    pub const fn points(&self) -> u64 {
        self.points
    }

    /// Every strategy that earns them, in ascending order. There is at least one.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }
}
