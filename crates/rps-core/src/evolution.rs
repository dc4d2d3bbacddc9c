//! The discrete replicator dynamics.
//!
//! Entrants with one strategy start alike and fare alike, so they are followed as one **kind**. A
//! generation of ten million entrants then costs no more than one of the 59,049 strategies.

mod generation;
mod payoffs;

use alloc::{vec, vec::Vec};
use core::{fmt, iter::FusedIterator};

use itertools::izip;

pub use self::generation::Generation;
use self::payoffs::{Payoffs, Workspace};
use crate::{Championship, Entrant, Error, Population, Rounds, Strategy, population::surviving};

/// How a population changes when each entrant breeds in proportion to its points.
///
/// An entrant's fitness is its mean points against the population, its own kind included. Its next
/// share is share × fitness, scaled so that the shares add up to 1, and a share below
/// [`Population::MIN_SHARE`] becomes 0. Only sums, products and quotients are taken, in a fixed
/// order, so every platform gives the same figures.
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
    /// For each entrant, its place in `kinds`.
    kind_of: Vec<u32>,
    /// In order of first entry.
    kinds: Vec<Kind>,
    /// For each kind, how many entrants it has, and the share that each of them starts with.
    sizes: Vec<f64>,
    start: Vec<f64>,
    payoffs: Payoffs,
}

#[derive(Clone, Copy)]
struct Kind {
    strategy: Strategy,
    first_entrant: u32,
}

impl Evolution {
    /// The evolution in which everyone in `field` starts with an equal share.
    ///
    /// # Errors
    ///
    /// [`Error::TooFewEntrants`] or [`Error::TooManyEntrants`].
    pub fn new(field: &[Entrant], rounds: Rounds) -> Result<Self, Error> {
        Championship::new(field, rounds)?;
        let mut kind_of = Vec::with_capacity(field.len());
        let mut kinds = Vec::new();
        let mut sizes = Vec::new();
        let mut kind_by_strategy = vec![None; Strategy::COUNT];
        for (first_entrant, strategy) in (0..).zip(field.iter().map(Entrant::strategy)) {
            let kind = *kind_by_strategy[strategy.index()].get_or_insert_with(|| {
                kinds.push(Kind { strategy, first_entrant });
                sizes.push(0.0);
                kinds.len() as u32 - 1
            });
            sizes[kind as usize] += 1.0;
            kind_of.push(kind);
        }
        let start = vec![1.0 / field.len() as f64; kinds.len()];
        Ok(Self { payoffs: Payoffs::new(&kinds, rounds), kind_of, kinds, sizes, start })
    }

    /// The evolution that starts from `population`, whose members are its entrants.
    pub fn from_population(population: &Population, rounds: Rounds) -> Self {
        let members = population.members();
        let kinds: Vec<Kind> = (0..)
            .zip(members)
            .map(|(first_entrant, &(strategy, _))| Kind { strategy, first_entrant })
            .collect();
        Self {
            kind_of: kinds.iter().map(|kind| kind.first_entrant).collect(),
            sizes: vec![1.0; members.len()],
            start: members.iter().map(|&(_, share)| share).collect(),
            payoffs: Payoffs::new(&kinds, rounds),
            kinds,
        }
    }

    /// Generation 0, which is the start, and all that follow, without end.
    pub fn generations(&self) -> Generations<'_> {
        Generations { evolution: self, latest: None, workspace: Workspace::default() }
    }
}

impl fmt::Debug for Evolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evolution").field("entrants", &self.kind_of.len()).finish_non_exhaustive()
    }
}

/// The endless iterator of [`Evolution::generations`]. It holds only the latest generation.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Generations<'a> {
    evolution: &'a Evolution,
    latest: Option<Generation<'a>>,
    workspace: Workspace,
}

impl<'a> Iterator for Generations<'a> {
    type Item = Generation<'a>;

    fn next(&mut self) -> Option<Generation<'a>> {
        let evolution = self.evolution;
        if let Some(latest) = &mut self.latest {
            breed(evolution, &mut latest.shares, &mut self.workspace);
            latest.number += 1;
        } else {
            self.latest =
                Some(Generation { evolution, number: 0, shares: evolution.start.clone() });
        }
        self.latest.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl FusedIterator for Generations<'_> {}

/// Turns one generation's `shares` into the next one's.
fn breed(evolution: &Evolution, shares: &mut [f64], workspace: &mut Workspace) {
    let weights = shares.iter().zip(&evolution.sizes).map(|(share, size)| share * size);
    let fitness = evolution.payoffs.against(weights, workspace);
    // The mean is never 0: everyone ties with their own kind, and someone has a share to speak of.
    let mut mean = 0.0;
    for (share, fitness, size) in izip!(&mut *shares, fitness, &evolution.sizes) {
        *share *= fitness;
        mean += *share * size;
    }
    for share in shares {
        *share = surviving(*share / mean);
    }
}

#[cfg(test)]
mod tests;
