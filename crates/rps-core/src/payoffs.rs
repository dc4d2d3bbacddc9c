//! The product of a field's payoff matrix and a mix of its strategies.

use alloc::vec::Vec;

use itertools::{Itertools, izip};

use crate::{
    Rounds, Strategy,
    patterns::{MatchList, PatternTables},
    play,
};

/// A payoff matrix, held in whichever form is quicker to multiply.
#[derive(Clone)]
pub(crate) enum Payoffs {
    /// For each opponent, a column of the points that each strategy takes from it. They are signed
    /// because processors convert those to floating point faster.
    Matrix(Vec<Vec<i32>>),
    /// With each strategy's place among all strategies: as itself, and as an opponent.
    Patterns { matches: MatchList, own: Vec<u16>, as_opponent: Vec<u16> },
}

/// Memory that every product uses again.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    fitness: Vec<f64>,
    tables: Option<PatternTables<f64>>,
}

impl Payoffs {
    pub fn new(strategies: &[Strategy], rounds: Rounds) -> Self {
        if strategies.len() < break_even(rounds) {
            Self::matrix(strategies, rounds)
        } else {
            Self::patterns(strategies, rounds)
        }
    }

    pub fn matrix(strategies: &[Strategy], rounds: Rounds) -> Self {
        let column = |other| {
            strategies.iter().map(|own| play::points(own, other, rounds).cast_signed()).collect()
        };
        Self::Matrix(strategies.iter().map(column).collect())
    }

    pub fn patterns(strategies: &[Strategy], rounds: Rounds) -> Self {
        Self::Patterns {
            matches: MatchList::new(rounds),
            own: strategies.iter().map(|own| own.index() as u16).collect(),
            as_opponent: strategies.iter().map(|other| other.index_as_opponent() as u16).collect(),
        }
    }

    /// Each strategy's points against all of them, each counted by its weight.
    pub fn against<'s>(
        &self,
        weights: impl Iterator<Item = f64>,
        Scratch { fitness, tables }: &'s mut Scratch,
    ) -> &'s [f64] {
        fitness.clear();
        match self {
            Self::Matrix(columns) => {
                fitness.resize(columns.len(), 0.0);
                // Four columns at a time, added in their order, spare three passes over `fitness`.
                let weighted = izip!(columns, weights).filter(|&(_, weight)| weight != 0.0);
                let mut fours = weighted.tuples();
                for ((a, wa), (b, wb), (c, wc), (d, wd)) in &mut fours {
                    for (sum, &a, &b, &c, &d) in izip!(&mut *fitness, a, b, c, d) {
                        let [a, b, c, d] = [a, b, c, d].map(f64::from);
                        *sum = *sum + wa * a + wb * b + wc * c + wd * d;
                    }
                }
                for (column, weight) in fours.into_buffer() {
                    for (sum, &points) in izip!(&mut *fitness, column) {
                        *sum += weight * f64::from(points);
                    }
                }
            }
            Self::Patterns { matches, own, as_opponent } => {
                let opponents = as_opponent.iter().map(|&index| index.into()).zip(weights);
                let totals =
                    matches.totals(opponents, tables.get_or_insert_with(PatternTables::new));
                fitness.extend(own.iter().map(|&index| totals[usize::from(index)]));
            }
        }
        fitness
    }
}

/// The number of strategies at which both forms cost about as much time or memory (see the `switch`
/// benchmark). To move it would change the last digits of some fields' evolutions.
pub(crate) fn break_even(rounds: Rounds) -> usize {
    match rounds.get() {
        ..=7 => 1_500,
        8 => 2_000,
        9 => 3_000,
        _ => 4_000,
    }
}
