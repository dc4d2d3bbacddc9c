//! The primal-dual interior-point method, with the predictor and corrector of Mehrotra (1992).
//!
//! For a matrix of edges A, it keeps shares x > 0 that add up to 1, and a ceiling v on their edges,
//! so that the slacks s = v − Ax are above 0 too. A is skew-symmetric, so x·Ax = 0 and x·s = v.
//! Newton steps take all the products xᵢsᵢ down to 0 together, and with them the ceiling. Some
//! twenty steps give nearly every digit, but each costs the cube of the number of choices.

use alloc::{vec, vec::Vec};

use itertools::{Itertools, chain, izip};

use super::lu::Lu;

/// The ceiling at which rounding leaves no more to gain.
const LEAST_CEILING: f64 = 1e-14;

const USUAL_STEPS: u64 = 20;
const MOST_STEPS: usize = 60;

/// A step goes this part of the way to where a share or a slack would be 0.
const TO_THE_BOUNDARY: f64 = 0.99;

/// About how many multiplications it takes to [`solve`] a game of so many `choices`.
pub(super) fn work(choices: usize) -> u64 {
    USUAL_STEPS * (choices as u64).pow(3) / 3
}

/// The shares of an equilibrium. If there are several, it lies amid them.
pub(super) fn solve(edges: &[Vec<f64>]) -> Vec<f64> {
    let mut iterate = Iterate::centre(edges);
    for _ in 0..MOST_STEPS {
        let next = iterate.step(edges);
        // This also fails if rounding has made the equations singular, and the step not a number.
        if !(0.0..iterate.ceiling()).contains(&next.ceiling()) {
            break;
        }
        iterate = next;
        if iterate.ceiling() < LEAST_CEILING {
            break;
        }
    }
    // Of each share and its slack, the smaller is on its way to 0.
    let Iterate { shares, slacks } = iterate;
    let shares = izip!(shares, slacks).map(|(x, s)| if x > s { x } else { 0.0 }).collect_vec();
    let total: f64 = shares.iter().sum();
    shares.iter().map(|share| share / total).collect()
}

/// Shares and slacks, or a change in them.
struct Iterate {
    shares: Vec<f64>,
    slacks: Vec<f64>,
}

impl Iterate {
    /// Equal shares, under a ceiling of 2, which no edge comes near.
    fn centre(edges: &[Vec<f64>]) -> Self {
        let share = 1.0 / edges.len() as f64;
        let slacks = edges.iter().map(|row| 2.0 - share * row.iter().sum::<f64>());
        Self { shares: vec![share; edges.len()], slacks: slacks.collect() }
    }

    fn products(&self) -> impl Iterator<Item = f64> {
        izip!(&self.shares, &self.slacks).map(|(share, slack)| share * slack)
    }

    fn ceiling(&self) -> f64 {
        self.products().sum()
    }

    fn step(&self, edges: &[Vec<f64>]) -> Self {
        let equations = self.newton_equations(edges);
        // The predictor aims straight at 0. The further it gets, the lower the corrector aims.
        let predictor = self.direction(&equations, self.products().map(|product| -product));
        let left = 1.0 - self.room_along(&predictor).min(1.0);
        let aim = left * left * left * self.ceiling() / edges.len() as f64;
        let changes = izip!(self.products(), predictor.products())
            .map(|(product, second_order)| aim - product - second_order);
        let corrector = self.direction(&equations, changes);

        let length = (TO_THE_BOUNDARY * self.room_along(&corrector)).min(1.0);
        let moved =
            |from: &[f64], by: &[f64]| izip!(from, by).map(|(a, b)| a + length * b).collect();
        Self {
            shares: moved(&self.shares, &corrector.shares),
            slacks: moved(&self.slacks, &corrector.slacks),
        }
    }

    /// In the changes Δx and Δv: (s/x)ᵢ·Δxᵢ − (AΔx)ᵢ + Δv for each choice, and the sum of Δx.
    fn newton_equations(&self, edges: &[Vec<f64>]) -> Lu {
        let of_choice = |(at, row): (usize, &Vec<f64>)| {
            let mut row = chain!(row.iter().map(|edge| -edge), [1.0]).collect_vec();
            row[at] = self.slacks[at] / self.shares[at];
            row
        };
        let of_sum = chain!(edges.iter().map(|_| 1.0), [0.0]).collect();
        Lu::new(chain!(edges.iter().enumerate().map(of_choice), [of_sum]).collect())
    }

    /// The direction that makes these `changes` in the products, to first order.
    fn direction(&self, equations: &Lu, changes: impl Iterator<Item = f64>) -> Self {
        let targets = izip!(changes, &self.shares).map(|(change, x)| change / x).collect_vec();
        let mut shares = equations.solve(&chain!(targets.iter().copied(), [0.0]).collect_vec());
        shares.pop();
        let slacks = izip!(targets, &shares, &self.shares, &self.slacks)
            .map(|(target, change, share, slack)| target - change * slack / share)
            .collect();
        Self { shares, slacks }
    }

    /// The multiple of `direction` at which the first share or slack would be 0.
    fn room_along(&self, direction: &Self) -> f64 {
        izip!(chain!(&self.shares, &self.slacks), chain!(&direction.shares, &direction.slacks))
            .filter(|&(_, &change)| change < 0.0)
            .map(|(value, change)| -value / change)
            .fold(f64::INFINITY, f64::min)
    }
}
