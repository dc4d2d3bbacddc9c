//! The number of valid orders, exact or with a confidence interval.

use alloc::string::{String, ToString};
use core::{f64::consts::LN_10, ops::RangeInclusive};

use libm::{log10, sqrt};
use num_bigint::BigUint;

/// What a sampler knows of the number of valid orders. All but the first tell every item apart.
pub(crate) enum OrderCount {
    /// Orders that look alike count as one.
    Distinct(BigUint),
    Exact(BigUint),
    /// The number is the upper bound times the chance that a try is accepted.
    FromAcceptanceRate {
        ln_upper_bound: f64,
        accepted: u64,
        tries: u64,
    },
    /// Its logarithm, between the ends of a 95% interval. They are infinite if there is none.
    Estimated([f64; 3]),
}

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
    ///
    /// Both ends are infinite if a list is too long and tight for any interval to be trusted. The
    /// estimate may then be wrong by orders of magnitude.
    pub fn interval(&self) -> RangeInclusive<f64> {
        self.interval.clone()
    }

    /// A plain shuffle is valid once in 10 to the power of this.
    pub const fn log10_odds(&self) -> f64 {
        self.log10_odds
    }

    /// `copies` has a number for each item, and their product is how many orders look alike. A
    /// plain shuffle keeps the items within their `blocks`, which are given by size.
    pub(crate) fn new(
        orders: OrderCount,
        copies: &[usize],
        blocks: impl IntoIterator<Item = usize>,
    ) -> Self {
        let log10_alike = log10_product(copies.iter().copied());
        let exactly = |orders: BigUint| {
            let digits = orders.to_string();
            let log10 = log10_of_digits(&digits);
            (Some(digits), [log10; 3])
        };
        let (exact, [low, middle, high]) = match orders {
            OrderCount::Distinct(orders) => exactly(orders),
            OrderCount::Exact(orders) => exactly(orders / copies.iter().product::<BigUint>()),
            OrderCount::FromAcceptanceRate { ln_upper_bound, accepted, tries } => {
                let rates = wilson(accepted as f64, tries as f64);
                (None, rates.map(|rate| log10(rate) + ln_upper_bound / LN_10 - log10_alike))
            }
            OrderCount::Estimated(ln) => (None, ln.map(|ln| ln / LN_10 - log10_alike)),
        };
        let log10_all = log10_product(blocks.into_iter().flat_map(|size| 1..=size)) - log10_alike;
        Self {
            exact,
            log10: middle,
            interval: low..=high,
            log10_odds: (log10_all - middle).max(0.0),
        }
    }
}

fn log10_product(factors: impl Iterator<Item = usize>) -> f64 {
    factors.map(|factor| log10(factor as f64)).sum()
}

fn log10_of_digits(digits: &str) -> f64 {
    /// All that an `f64` can tell apart.
    const SIGNIFICANT: usize = 17;
    let (leading, rest) = digits.split_at(digits.len().min(SIGNIFICANT));
    let leading = leading.bytes().fold(0.0, |sum, digit| 10.0 * sum + f64::from(digit - b'0'));
    log10(leading) + rest.len() as f64
}

/// A success rate between the ends of its 95% score interval (Wilson, 1927), which holds for few
/// successes too.
fn wilson(successes: f64, tries: f64) -> [f64; 3] {
    const Z: f64 = 1.959_964;
    let spread = Z * sqrt(successes * (tries - successes) / tries + Z * Z / 4.0);
    let end = |spread: f64| (successes + Z * Z / 2.0 + spread) / (tries + Z * Z);
    [end(-spread), successes / tries, end(spread)]
}
