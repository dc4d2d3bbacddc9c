use std::{f64::consts::LN_10, ops::RangeInclusive};

use libm::{log10, sqrt};
use num_bigint::BigUint;

use crate::engine::Orders;

/// How many distinct orders are valid. Sizes are given as logarithms, since they outgrow `f64`.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    exact: Option<String>,
    log10: f64,
    interval: RangeInclusive<f64>,
    log10_odds: f64,
}

impl Count {
    /// The number in decimal, unless it is an estimate.
    pub fn exact(&self) -> Option<&str> {
        self.exact.as_deref()
    }

    /// The base-10 logarithm of the number.
    pub const fn log10(&self) -> f64 {
        self.log10
    }

    /// A 95% confidence interval for [`Count::log10`]. For an exact count it is a single point.
    pub fn interval(&self) -> RangeInclusive<f64> {
        self.interval.clone()
    }

    /// A plain shuffle is valid once in 10 to the power of this.
    pub const fn log10_odds(&self) -> f64 {
        self.log10_odds
    }

    /// `copies` has a number for each item, and their product is how many orders look alike.
    pub(crate) fn new(orders: Orders, copies: &[usize]) -> Self {
        let log10_alike: f64 = copies.iter().map(|&copy| log10(copy as f64)).sum();
        let (exact, [low, middle, high]) = match orders {
            Orders::Exact(orders) => {
                let digits = (orders / copies.iter().copied().product::<BigUint>()).to_string();
                let leading = digits
                    .bytes()
                    .take(17)
                    .fold(0.0, |sum, digit| 10.0 * sum + f64::from(digit - b'0'));
                let log10 = log10(leading) + digits.len().saturating_sub(17) as f64;
                (Some(digits), [log10; 3])
            }
            Orders::Sampled { ln_ceiling, accepted, tries } => {
                let rates = wilson(accepted as f64, tries as f64);
                (None, rates.map(|rate| log10(rate) + ln_ceiling / LN_10 - log10_alike))
            }
        };
        let log10_all =
            (1..=copies.len()).map(|factor| log10(factor as f64)).sum::<f64>() - log10_alike;
        Self {
            exact,
            log10: middle,
            interval: low..=high,
            log10_odds: (log10_all - middle).max(0.0),
        }
    }
}

/// A success rate between the ends of its 95% Wilson interval, which holds for few successes too.
fn wilson(successes: f64, tries: f64) -> [f64; 3] {
    const Z: f64 = 1.959_964;
    let spread = Z * sqrt(successes * (tries - successes) / tries + Z * Z / 4.0);
    let end = |spread: f64| (successes + Z * Z / 2.0 + spread) / (tries + Z * Z);
    [end(-spread), successes / tries, end(spread)]
}
