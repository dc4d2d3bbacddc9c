//! Each kind's mean points against a population of the kinds, by whichever method is quicker.

use alloc::vec::Vec;

use super::Kind;
use crate::{
    Rounds,
    patterns::{Schedule, Tables},
    play,
};

#[derive(Clone)]
pub(super) enum Payoffs {
    /// For each opponent, a column of the points that each kind takes from it.
    Matrix(Vec<Vec<u32>>),
    /// With each kind's place among all strategies: as itself, and as an opponent.
    Patterns { schedule: Schedule, own: Vec<u16>, as_opponent: Vec<u16> },
}

/// Memory that every generation uses again.
#[derive(Clone, Debug, Default)]
pub(super) struct Workspace {
    fitness: Vec<f64>,
    tables: Option<Tables<f64>>,
}

impl Payoffs {
    pub fn new(kinds: &[Kind], rounds: Rounds) -> Self {
        if kinds.len() < break_even(rounds) {
            Self::matrix(kinds, rounds)
        } else {
            Self::patterns(kinds, rounds)
        }
    }

    pub fn matrix(kinds: &[Kind], rounds: Rounds) -> Self {
        let column = |other: &Kind| {
            kinds.iter().map(|own| play::points(&own.strategy, &other.strategy, rounds)).collect()
        };
        Self::Matrix(kinds.iter().map(column).collect())
    }

    pub fn patterns(kinds: &[Kind], rounds: Rounds) -> Self {
        Self::Patterns {
            schedule: Schedule::new(rounds),
            own: kinds.iter().map(|kind| kind.strategy.index() as u16).collect(),
            as_opponent: kinds
                .iter()
                .map(|kind| kind.strategy.index_as_opponent() as u16)
                .collect(),
        }
    }

    /// Each kind's fitness, where `weights` are the kinds' parts of the population.
    pub fn against<'w>(
        &self,
        weights: impl Iterator<Item = f64>,
        Workspace { fitness, tables }: &'w mut Workspace,
    ) -> &'w [f64] {
        fitness.clear();
        match self {
            Self::Matrix(columns) => {
                fitness.resize(columns.len(), 0.0);
                for (column, weight) in columns.iter().zip(weights) {
                    for (fitness, &points) in fitness.iter_mut().zip(column) {
                        *fitness += weight * f64::from(points);
                    }
                }
            }
            Self::Patterns { schedule, own, as_opponent } => {
                let opponents = as_opponent.iter().map(|&index| index.into()).zip(weights);
                let totals = schedule.totals(opponents, tables.get_or_insert_with(Tables::new));
                fitness.extend(own.iter().map(|&index| totals[usize::from(index)]));
            }
        }
        fitness
    }
}

/// The number of kinds at which both methods cost about as much time or memory (see the `switch`
/// benchmark). To move it would change the last digits of some fields' shares.
pub(super) fn break_even(rounds: Rounds) -> usize {
    match rounds.get() {
        ..=7 => 1_500,
        8 => 2_000,
        9 => 3_000,
        _ => 4_000,
    }
}
