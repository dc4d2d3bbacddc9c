//! The extragradient method (Korpelevich, 1976), with restarts from the mean (Applegate, Hinder, Lu
//! and Lubin, 2023).
//!
//! With g(x) the edges against a mix x, and P the nearest mix to a point, a step of size s looks
//! ahead to y = P(x + s·g(x)) and then moves to P(x + s·g(y)). The steps circle an equilibrium, and
//! the mean of the y closes in on it. The method needs no matrix, and soon shows which choices
//! matter, but it gains its later digits slowly.

use alloc::vec::Vec;

use itertools::izip;

use super::game::{MatrixGame, MixedStrategy};

/// A step is taken if its move ends within this part of the way from y back to x.
const CONTRACTION: f64 = 0.9;

/// What a step's size is multiplied by when it is taken, and when it is refused.
const GROWTH: f64 = 1.05;
const SHRINKAGE: f64 = 0.7;

/// The method starts again from the mean when the gain has fallen to this part of what it was at
/// the last restart, or when this part of all steps have been taken since.
const RESTART: f64 = 1.0 / 3.0;

pub(super) struct Extragradient {
    current: MixedStrategy,
    step_size: f64,
    /// The mean of the y since the last restart, weighted by the steps' sizes, and their sum.
    mean: MixedStrategy,
    weight: f64,
    steps: u32,
    steps_at_restart: u32,
    gain_at_restart: f64,
}

impl Extragradient {
    /// How often a step plays the game.
    pub const PLAYS_IN_A_STEP: u64 = 2;

    pub fn new(game: &MatrixGame, start: MixedStrategy) -> Self {
        Self {
            step_size: 1.0 / (game.stake() * game.choices() as f64),
            mean: start.clone(),
            weight: 0.0,
            steps: 0,
            steps_at_restart: 0,
            gain_at_restart: start.gain(),
            current: start,
        }
    }

    /// The method's answer so far.
    pub fn mean(&self) -> &MixedStrategy {
        &self.mean
    }

    /// Takes a step, or finds it too long and shortens the next.
    pub fn step(&mut self, game: &mut MatrixGame) {
        let ahead = game.play(self.moved_along(&self.current.edges));
        let next = self.moved_along(&ahead.edges);
        let limit =
            CONTRACTION * CONTRACTION * squared_distance(&self.current.shares, &ahead.shares);
        if squared_distance(&next, &ahead.shares) > limit {
            self.step_size *= SHRINKAGE;
            return;
        }

        // Edges are linear in shares, so the mean's edges need no play.
        self.weight += self.step_size;
        let part = self.step_size / self.weight;
        blend(&mut self.mean.shares, &ahead.shares, part);
        blend(&mut self.mean.edges, &ahead.edges, part);
        self.step_size *= GROWTH;
        self.steps += 1;

        let gain = self.mean.gain();
        let is_overdue =
            f64::from(self.steps - self.steps_at_restart) > RESTART * f64::from(self.steps);
        if gain < RESTART * self.gain_at_restart || is_overdue {
            self.current = self.mean.clone();
            self.weight = 0.0;
            self.steps_at_restart = self.steps;
            self.gain_at_restart = gain;
        } else {
            self.current = game.play(next);
        }
    }

    fn moved_along(&self, edges: &[f64]) -> Vec<f64> {
        let moved = izip!(&self.current.shares, edges).map(|(x, edge)| x + self.step_size * edge);
        project_onto_simplex(moved.collect())
    }
}

/// The nearest shares to `point` that are 0 or more and add up to 1 (Michelot, 1986). They are the
/// coordinates less a threshold, or 0 for those below it.
fn project_onto_simplex(mut point: Vec<f64>) -> Vec<f64> {
    let mut above = point.clone();
    let threshold = loop {
        let count = above.len();
        let threshold = (above.iter().sum::<f64>() - 1.0) / count as f64;
        above.retain(|&coordinate| coordinate > threshold);
        if above.len() == count {
            break threshold;
        }
    };
    for coordinate in &mut point {
        *coordinate = (*coordinate - threshold).max(0.0);
    }
    point
}

fn squared_distance(from: &[f64], to: &[f64]) -> f64 {
    izip!(from, to).map(|(from, to)| (to - from) * (to - from)).sum()
}

/// Makes `new` this `part` of the `mean`.
fn blend(mean: &mut [f64], new: &[f64], part: f64) {
    for (mean, new) in izip!(mean, new) {
        *mean = (1.0 - part) * *mean + part * new;
    }
}
