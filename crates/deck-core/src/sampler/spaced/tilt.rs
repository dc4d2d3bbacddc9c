//! Exponential tilting of run lengths, which gives the odds that a run goes on.
//!
//! The other rows cut the places into runs of 0 to k. In a long list those runs are close to
//! independent, each with a chance in proportion to θ^length, for the *tilt* θ that makes the
//! mean length right. This is a Boltzmann model (Duchon, Flajolet, Louchard and Schaeffer, 2004).
//! The exact chances would need a table as large as the list squared.

use core::array;

/// The table has this many steps from empty runs to half-full ones.
const TABLE_STEPS: usize = 32;

/// Enough to find θ to nine digits.
const BISECTIONS: usize = 30;

/// Odds above this are as good as certain.
const MOST_ODDS: f64 = 1e9;

/// θ as a function of the mean length, for runs of at most `longest`.
pub(crate) struct Tilt {
    longest: usize,
    /// θ ÷ [`approximate`] θ, which is smooth enough for straight lines between the steps.
    corrections: [f64; TABLE_STEPS + 2],
}

impl Tilt {
    pub fn new(longest: usize) -> Self {
        let most = longest as f64;
        let correction = |step: usize| {
            let mean = most * step as f64 / (2 * TABLE_STEPS) as f64;
            if step == 0 {
                most / (most + 1.0)
            } else {
                bisect(mean, longest) / approximate(mean, most)
            }
        };
        Self { longest, corrections: array::from_fn(|step| correction(step.min(TABLE_STEPS))) }
    }

    /// The odds that a run goes on, if it may grow by `room`, which is at least 1, and all runs
    /// are `fill` full, which is between 0 and 1.
    pub fn odds(&self, fill: f64, room: usize) -> f64 {
        // Nearly full runs mirror nearly empty ones.
        let tilt = if fill <= 0.5 { self.at(fill) } else { 1.0 / self.at(1.0 - fill) };
        // θ + θ² + … + θ^room, by doubling the number of terms for each bit of `room`.
        let mut sum = tilt;
        let mut power = tilt;
        for bit in (0..room.ilog2()).rev() {
            sum += sum * power;
            power *= power;
            if room >> bit & 1 == 1 {
                power *= tilt;
                sum += power;
            }
        }
        MOST_ODDS.min(sum)
    }

    fn at(&self, fill: f64) -> f64 {
        let position = fill * (2 * TABLE_STEPS) as f64;
        let step = position as usize;
        let [below, above] = [step, step + 1].map(|step| self.corrections[step]);
        let most = self.longest as f64;
        approximate(fill * most, most) * (below + (above - below) * (position - step as f64))
    }
}

/// Right for half-full runs, and within a factor of 1 + 1/`most` everywhere.
fn approximate(mean: f64, most: f64) -> f64 {
    let spare = most - mean;
    mean * (1.0 + spare) / (spare * (1.0 + mean))
}

/// The θ of at most 1 that gives runs of this `mean`.
fn bisect(mean: f64, longest: usize) -> f64 {
    let mut range = 0.0..1.0;
    for _ in 0..BISECTIONS {
        let tilt = (range.start + range.end) / 2.0;
        let excess = (0..=longest).rev().fold(0.0, |sum, run| sum * tilt + (run as f64 - mean));
        if excess < 0.0 { range.start = tilt } else { range.end = tilt }
    }
    range.end
}

#[test]
fn the_table_agrees_with_solving() {
    for longest in [2, 3, 6, 40] {
        let tilt = Tilt::new(longest);
        for fill in [0.001, 0.03, 0.21, 0.4, 0.5] {
            let ratio = tilt.at(fill) / bisect(fill * longest as f64, longest);
            assert!((ratio - 1.0).abs() < 0.001, "{longest} {fill}: {ratio}");
        }
    }
    // Half-full runs have each length equally often, so an empty run of up to 3 goes on 3 to 1.
    assert!((Tilt::new(3).odds(0.5, 3) - 3.0).abs() < 1e-6);
    assert!((Tilt::new(13).odds(0.5, 11) - 11.0).abs() < 1e-6);
}
