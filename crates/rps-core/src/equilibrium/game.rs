//! A field as a symmetric zero-sum game.
//!
//! Turning every rock to paper, paper to scissors and scissors to rock changes no result. A field
//! that this maps to itself, as it does the field of all strategies, has an equilibrium in which a
//! strategy and its two rotations have equal shares. The three are then one choice in the game.

use alloc::vec::Vec;

use itertools::{Itertools, izip};

use crate::{
    Move, Round, Rounds, Strategy,
    payoffs::{self, Payoffs, Scratch},
    play,
};

pub(super) struct MatrixGame {
    /// A strategy for each choice, and then any first and second rotations in the same order.
    strategies: Vec<Strategy>,
    /// How many strategies each choice stands for: 1 or 3.
    orbit: usize,
    rounds: Rounds,
    payoffs: Payoffs,
    scratch: Scratch,
}

/// A share for each choice, and each choice's edge against those shares.
#[derive(Clone)]
pub(super) struct MixedStrategy {
    pub shares: Vec<f64>,
    pub edges: Vec<f64>,
}

impl MixedStrategy {
    /// The largest edge.
    pub fn gain(&self) -> f64 {
        self.edges.iter().copied().fold(f64::MIN, f64::max)
    }
}

impl MatrixGame {
    /// The game of these strategies, which are all different and in ascending order.
    pub fn new(mut strategies: Vec<Strategy>, rounds: Rounds) -> Self {
        let is_symmetric =
            strategies.iter().all(|&own| strategies.binary_search(&rotated(own)).is_ok());
        let orbit = if is_symmetric { Move::ALL.len() } else { 1 };
        // The first third are those that open with rock.
        let choices = strategies.len() / orbit;
        for at in choices..strategies.len() {
            strategies[at] = rotated(strategies[at - choices]);
        }
        let payoffs = Payoffs::new(&strategies, rounds);
        Self { strategies, orbit, rounds, payoffs, scratch: Scratch::default() }
    }

    pub fn choices(&self) -> usize {
        self.strategies.len() / self.orbit
    }

    /// The largest edge that there could be.
    pub fn stake(&self) -> f64 {
        self.rounds.get().into()
    }

    /// The gain that is good enough: 10⁻⁶ for each 7 rounds.
    pub fn aim(&self) -> f64 {
        self.stake() / 7.0 * 1e-6
    }

    /// About as many multiplications as take the time of one [`play`](Self::play).
    pub fn work_of_playing(&self) -> u64 {
        // In a tiny game the allocations take more time than the arithmetic.
        const SMALLEST: usize = 64;
        (self.strategies.len().clamp(SMALLEST, payoffs::break_even(self.rounds)) as u64).pow(2)
    }

    /// Plays every choice against these `shares`, which add up to 1.
    pub fn play(&mut self, shares: Vec<f64>) -> MixedStrategy {
        let drawn = self.stake();
        let each = 1.0 / self.orbit as f64;
        let weights = shares.iter().map(|share| share * each).cycle().take(self.strategies.len());
        let points = self.payoffs.against(weights, &mut self.scratch);
        let edges = points[..shares.len()].iter().map(|points| points - drawn).collect();
        MixedStrategy { shares, edges }
    }

    /// The edge of each of these `choices` against each, as a skew-symmetric matrix. They are in
    /// points a round, and so from −1 to 1.
    pub fn matrix(&self, choices: &[usize]) -> Vec<Vec<f64>> {
        let drawn = self.orbit as f64 * self.stake();
        let edge = |own: usize, other: usize| {
            let opponents = self.strategies[other..].iter().step_by(self.choices());
            let points = opponents.map(|it| play::points(&self.strategies[own], it, self.rounds));
            (points.map(f64::from).sum::<f64>() - drawn) / drawn
        };
        choices.iter().map(|&own| choices.iter().map(|&it| edge(own, it)).collect_vec()).collect()
    }

    /// Each strategy with its share of `mix`, and its edge.
    pub fn by_strategy(&self, mix: &MixedStrategy) -> impl Iterator<Item = (Strategy, f64, f64)> {
        izip!(&self.strategies, izip!(&mix.shares, &mix.edges).cycle())
            .map(move |(&own, (share, &edge))| (own, share / self.orbit as f64, edge))
    }
}

/// The strategy that plays paper where this one plays rock, and so on, in what it remembers too.
fn rotated(strategy: Strategy) -> Strategy {
    let turn = |shown: Move, steps: usize| Move::ALL[(shown as usize + steps) % Move::ALL.len()];
    Strategy::new(turn(strategy.opening(), 1), |Round { own, other }| {
        turn(strategy.reply(Round { own: turn(own, 2), other: turn(other, 2) }), 1)
    })
}
