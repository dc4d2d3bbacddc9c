use alloc::vec::Vec;

use crate::{Championship, Error, Rounds, Strategy, patterns, play};

/// Strategies in any proportions: a mixed strategy, or the start of an
/// [`Evolution`](crate::Evolution).
///
/// ```
/// use rps_core::{Population, Rounds};
///
/// let rock = "rrrrrrrrrr".parse()?;
/// let paper = "pppppppppp".parse()?;
/// let population = Population::new([(rock, 3.0), (paper, 1.0)])?;
/// assert_eq!(population.members(), [(rock, 0.75), (paper, 0.25)]);
/// assert_eq!(population.fitness(paper, Rounds::default()), 0.75 * 14.0 + 0.25 * 7.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Population {
    pub(crate) members: Vec<(Strategy, f64)>,
}

impl Population {
    /// A smaller share is given as 0. That keeps the arithmetic clear of subnormal numbers, which
    /// many processors are slow at.
    pub const MIN_SHARE: f64 = 1e-300;

    /// Gives each strategy a share in proportion to its weight. A strategy may come again.
    ///
    /// # Errors
    ///
    /// [`Error::BadWeights`] or [`Error::TooManyEntrants`].
    pub fn new(weights: impl IntoIterator<Item = (Strategy, f64)>) -> Result<Self, Error> {
        let mut members = Vec::from_iter(weights.into_iter().take(Championship::MAX_ENTRANTS + 1));
        let total = total_weight(&members)?;
        for (_, weight) in &mut members {
            *weight = zero_if_tiny(*weight / total);
        }
        Ok(Self { members })
    }

    /// Each strategy and its share, in the order given.
    pub fn members(&self) -> &[(Strategy, f64)] {
        &self.members
    }

    /// The mean points that `strategy` earns in a match against this population.
    pub fn fitness(&self, strategy: Strategy, rounds: Rounds) -> f64 {
        let earned = |&(other, share): &(Strategy, f64)| {
            share * f64::from(play::points(&strategy, &other, rounds))
        };
        self.members.iter().map(earned).sum()
    }

    /// Each of [`Strategy::all`] with its fitness, for the cost of one championship.
    pub fn fitness_of_all(
        &self,
        rounds: Rounds,
    ) -> impl ExactSizeIterator<Item = (Strategy, f64)> + use<> {
        Strategy::all().zip(patterns::totals(self.members.iter().copied(), rounds, f64::from))
    }
}

/// `share`, or 0 if it is below [`Population::MIN_SHARE`].
pub(crate) fn zero_if_tiny(share: f64) -> f64 {
    if share < Population::MIN_SHARE { 0.0 } else { share }
}

fn total_weight(members: &[(Strategy, f64)]) -> Result<f64, Error> {
    if members.len() > Championship::MAX_ENTRANTS {
        return Err(Error::TooManyEntrants);
    }
    let weights = members.iter().map(|&(_, weight)| weight);
    let total: f64 = weights.clone().sum();
    let is_valid = total.is_finite() && total > 0.0 && weights.clone().all(|weight| weight >= 0.0);
    if is_valid { Ok(total) } else { Err(Error::BadWeights) }
}

/// Whether the `sum` of some shares is 1, as far as the rounding of the most shares allows.
#[cfg(feature = "serde")]
pub(crate) fn is_whole(sum: f64) -> bool {
    (sum - 1.0).abs() <= 1e-8
}

/// A population is stored as its list of strategies and shares.
#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

    use super::{Population, Vec, is_whole, total_weight, zero_if_tiny};

    impl Serialize for Population {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.members.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Population {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut members = Vec::deserialize(deserializer)?;
            if !is_whole(total_weight(&members).map_err(D::Error::custom)?) {
                return Self::new(members).map_err(D::Error::custom);
            }
            // To scale shares again would change their last digits, and so a later evolution.
            for (_, share) in &mut members {
                *share = zero_if_tiny(*share);
            }
            Ok(Self { members })
        }
    }
}
