//! The mix of entrants that none of them can beat.

mod extragradient;
mod game;
mod interior_point;
mod lu;
mod solver;
#[cfg(feature = "serde")]
mod stored;

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use itertools::Itertools;

use self::game::MatrixGame;
use crate::{Championship, Entrant, Error, Population, Rounds, Strategy};

/// Shares, and edges for each round, that differ by less than this count as equal.
const ROUNDING: f64 = 1e-10;

/// A Nash equilibrium of a field: a mix of its entrants that none of them can beat.
///
/// An entrant's **edge** is its mean points against the mix, less those of a drawn match. The
/// **gain** is the largest edge, and so the proof: nobody in the field gains more than that.
///
/// Entrants with one strategy share equally, and the order of entry does not matter. A field may
/// have other equilibria. Every platform finds the same one, but a later release may find another,
/// or come closer to this one.
///
/// ```
/// use rps_core::{Entrant, Equilibrium, Rounds};
///
/// let field = [
///     Entrant::named("Copycat", "rrpsrpsrps".parse()?),
///     Entrant::named("Schemer", "rpppsprrpr".parse()?),
///     Entrant::named("Snip", "ssssssssss".parse()?),
/// ];
/// let equilibrium = Equilibrium::new(&field, Rounds::default())?;
/// assert_eq!(equilibrium.shares(), [0.0, 1.0, 0.0]);
/// assert!(equilibrium.mix().members().contains(&(field[1].strategy(), 1.0)));
/// assert_eq!(equilibrium.edges(), [-2.0, 0.0, -1.0]);
/// assert_eq!(equilibrium.gain(), 0.0);
/// assert_eq!(equilibrium.newcomer().1, 7.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Equilibrium {
    shares: Vec<f64>,
    edges: Vec<f64>,
    has_converged: bool,
    mix: Population,
    rounds: Rounds,
}

impl Equilibrium {
    /// Searches until the gain is at most 10⁻⁶ for each 7 rounds. A budget of work, not of time,
    /// can end the search of a very large field sooner: see [`has_converged`](Self::has_converged).
    ///
    /// # Errors
    ///
    /// [`Error::TooFewEntrants`] or [`Error::TooManyEntrants`].
    pub fn new(field: &[Entrant], rounds: Rounds) -> Result<Self, Error> {
        Self::with_progress(field, rounds, |_| {})
    }

    /// As [`new`](Self::new), and tells `watch` the gain so far as the search goes on.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn with_progress(
        field: &[Entrant],
        rounds: Rounds,
        watch: impl FnMut(f64),
    ) -> Result<Self, Error> {
        Championship::new(field, rounds)?;
        Ok(Self::within(solver::BUDGET, field, rounds, watch))
    }

    fn within(budget: u64, field: &[Entrant], rounds: Rounds, watch: impl FnMut(f64)) -> Self {
        let indices = field.iter().map(|entrant| entrant.strategy().index());
        let mut entrants = vec![0_u32; Strategy::COUNT];
        indices.clone().for_each(|index| entrants[index] += 1);
        let different = entrants.iter().positions(|&count| count > 0).map(Strategy::from_index);
        let mut game = MatrixGame::new(different.collect(), rounds);
        let solved = solver::solve(&mut game, budget, watch);

        let mut members = Vec::new();
        let mut of_an_entrant = vec![(0.0, 0.0); Strategy::COUNT];
        for (strategy, share, edge) in game.by_strategy(&solved) {
            let index = strategy.index();
            of_an_entrant[index] = (share / f64::from(entrants[index]), edge);
            members.push((strategy, share));
        }
        let (shares, edges) = indices.map(|index| of_an_entrant[index]).unzip();
        let has_converged = solved.gain() <= game.aim();
        Self { shares, edges, has_converged, mix: Population { members }, rounds }
    }

    /// Each entrant's share of the mix, in entry order. They add up to 1.
    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// Each different strategy of the field, with the shares of all its entrants together.
    pub const fn mix(&self) -> &Population {
        &self.mix
    }

    /// Each entrant's edge against the mix, in entry order.
    pub fn edges(&self) -> &[f64] {
        &self.edges
    }

    /// The largest edge. It would be 0 in exact arithmetic.
    pub fn gain(&self) -> f64 {
        self.edges.iter().copied().fold(f64::MIN, f64::max)
    }

    /// Whether the gain is at most 10⁻⁶ for each 7 rounds.
    pub const fn has_converged(&self) -> bool {
        self.has_converged
    }

    /// Every entrant's place in the field, from the largest share. Those without a share follow
    /// from the largest edge, and equals keep entry order.
    pub fn ranking(&self) -> Vec<usize> {
        let rounds = f64::from(self.rounds.get());
        let merit = |entrant: usize| match self.shares[entrant] {
            0.0 => self.edges[entrant].min(0.0) / rounds,
            share => share,
        };
        // Merits are above −1, so this rounds to the nearest.
        let rounded = |merit: f64| ((merit + 2.0) / ROUNDING + 0.5) as u64;
        let mut ranking = Vec::from_iter(0..self.shares.len());
        ranking.sort_by_key(|&entrant| Reverse(rounded(merit(entrant))));
        ranking
    }

    /// The strategy, out of all that there are, with the largest edge against the mix, and that
    /// edge. Of equal ones it is the first. This costs as much as a championship of all.
    pub fn newcomer(&self) -> (Strategy, f64) {
        let drawn = f64::from(self.rounds.get());
        let all = self.mix.fitness_of_all(self.rounds);
        let (strategy, fitness) = all
            .reduce(|best, next| if next.1 > best.1 + ROUNDING * drawn { next } else { best })
            .expect("there are strategies");
        (strategy, fitness - drawn)
    }
}

#[cfg(test)]
mod tests;
