//! A population of entrants, generation after generation.

mod extended;
mod generation;
mod history;
mod kinds;
mod replicator;

use alloc::{vec, vec::Vec};
use core::{fmt, iter::FusedIterator};

use self::{extended::Extended, kinds::Kinds, replicator::Replicator};
pub use self::{
    generation::Generation,
    history::{History, Lead, StrategyHistory},
};
use crate::{
    Championship, Entrant, Error, Population, Rounds,
    payoffs::{Payoffs, Scratch},
};

/// How a population changes when each entrant breeds in proportion to its points.
///
/// An entrant's fitness is its mean points against the population, its own kind included. Its next
/// share is share × fitness, scaled so that the shares add up to 1. Nobody dies by rounding,
/// however small a share becomes. Only sums, products and quotients are taken, in a fixed order, so
/// every platform gives the same figures.
///
/// ```
/// use rps_core::{Entrant, Evolution, Rounds};
///
/// let field = [
///     Entrant::named("Copycat", "rrpsrpsrps".parse()?),
///     Entrant::named("Schemer", "rpppsprrpr".parse()?),
///     Entrant::named("Snip", "ssssssssss".parse()?),
/// ];
/// let evolution = Evolution::new(&field, Rounds::default())?;
/// let tenth = evolution.generations().nth(10).unwrap();
/// assert_eq!(tenth.ranking(), [1, 2, 0]);
/// assert!(tenth.share(1).is_some_and(|share| (share - 0.818).abs() < 0.001));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Evolution {
    kinds: Kinds,
    /// For each kind, the share that each of its entrants starts with.
    start: Vec<Extended>,
    payoffs: Payoffs,
}

impl Evolution {
    /// The evolution in which everyone in `field` starts with an equal share.
    ///
    /// # Errors
    ///
    /// [`Error::TooFewEntrants`] or [`Error::TooManyEntrants`].
    pub fn new(field: &[Entrant], rounds: Rounds) -> Result<Self, Error> {
        Championship::new(field, rounds)?;
        let kinds = Kinds::by_strategy(field.iter().map(Entrant::strategy));
        let start = vec![Extended::from(1.0 / field.len() as f64); kinds.strategies.len()];
        Ok(Self { payoffs: Payoffs::new(&kinds.strategies, rounds), kinds, start })
    }

    /// The evolution that starts from `population`, whose members are its entrants.
    pub fn from_population(population: &Population, rounds: Rounds) -> Self {
        let members = population.members().iter();
        let kinds = Kinds::by_entrant(members.clone().map(|&(strategy, _)| strategy));
        let start = members.map(|&(_, share)| share.into()).collect();
        Self { payoffs: Payoffs::new(&kinds.strategies, rounds), kinds, start }
    }

    /// Generation 0, which is the start, and all that follow, without end.
    pub fn generations(&self) -> Generations<'_> {
        Generations { evolution: self, latest: None, scratch: Scratch::default() }
    }

    /// Runs from generation 0 to generation `last`, and sums up what happened. `watch` is shown
    /// each generation on the way.
    pub fn history<'a>(&'a self, last: u64, mut watch: impl FnMut(&Generation<'a>)) -> History<'a> {
        let mut scratch = Scratch::default();
        let mut history = History::new(self.first());
        watch(history.last());
        for _ in 0..last {
            history.extend(|generation| self.breed(generation, &mut scratch));
            watch(history.last());
        }
        history
    }

    fn first(&self) -> Generation<'_> {
        Generation { kinds: &self.kinds, number: 0, shares: self.start.clone() }
    }

    /// Turns `generation` into the next.
    fn breed(&self, generation: &mut Generation<'_>, scratch: &mut Scratch) {
        let Self { kinds, payoffs, .. } = self;
        Replicator { payoffs, sizes: &kinds.sizes, scratch }.breed(&mut generation.shares);
        generation.number += 1;
    }
}

impl fmt::Debug for Evolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entrants = self.kinds.of_entrant.len();
        f.debug_struct("Evolution").field("entrants", &entrants).finish_non_exhaustive()
    }
}

/// The endless iterator of [`Evolution::generations`]. It holds only the latest generation.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Generations<'a> {
    evolution: &'a Evolution,
    latest: Option<Generation<'a>>,
    scratch: Scratch,
}

impl<'a> Iterator for Generations<'a> {
    type Item = Generation<'a>;

    fn next(&mut self) -> Option<Generation<'a>> {
        match &mut self.latest {
            Some(latest) => self.evolution.breed(latest, &mut self.scratch),
            None => self.latest = Some(self.evolution.first()),
        }
        self.latest.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl FusedIterator for Generations<'_> {}

#[cfg(test)]
mod tests;
