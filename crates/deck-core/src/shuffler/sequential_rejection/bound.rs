//! An upper bound on the ways to finish an order. It is a bound on a permanent, like Bregman's,
//! in the form that [`huber`](super::huber) and [`huber_law`](super::huber_law) sample against.
//!
//! Each unplaced item needs a predecessor: the item just placed, or another unplaced one. Say item
//! i has r of them to choose from, each counted with a weight w ≤ 1. The bound is
//!
//! ```text
//! U = ∏ h(r)/e       h(0) = 1,  h(a+1) = h(a)·exp(1/h(a)),  straight lines in between.
//! ```
//!
//! A step takes the item just placed out of every r. Give each candidate the odds o = w/h(r−w), and
//! let S be their sum. Then the bound after placing a candidate, times its w, is at most
//! o·exp(1−S) of the bound before, because
//!
//! ```text
//! h(r−w)·exp(w/h(r−w)) ≤ h(r)        for 0 < w ≤ 1.
//! ```
//!
//! That is the definition of h for w = 1 and whole r. It holds between whole numbers because
//! x·exp(1/x) is convex, and for smaller w because h is concave. And the shares sum to
//! S·exp(1−S), which is never above 1: they can be used as probabilities.
//!
//! The papers use closed forms that lie a little above this h; the tighter one saves tries.

use alloc::vec::Vec;

/// The function h, up to some largest r.
#[derive(Clone)]
pub(crate) struct PermanentBound {
    /// The straight line that ends at each whole number, as its value at 0 and its slope.
    lines: Vec<(f64, f64)>,
}

impl PermanentBound {
    pub fn up_to(largest: usize) -> Self {
        let mut lines = Vec::new();
        let mut value = 1.0;
        for start in 0..=largest {
            let next = value * libm::exp(1.0 / value);
            let slope = next - value;
            lines.push((value - slope * start as f64, slope));
            value = next;
        }
        // Rounding can leave an r just below 0.
        lines.insert(0, lines[0]);
        Self { lines }
    }

    pub fn h(&self, r: f64) -> f64 {
        /// Adding it rounds into the low bits, at a fraction of a cast's cost in the hottest loop.
        const ROUNDER: f64 = (1_u64 << (f64::MANTISSA_DIGITS - 1)) as f64;
        let end = (r + 0.5 + ROUNDER).to_bits() as u32;
        let (at_zero, slope) = self.lines[end as usize];
        at_zero + slope * r
    }

    /// The logarithm of one item's factor in U.
    pub fn ln_factor(&self, r: f64) -> f64 {
        libm::log(self.h(r)) - 1.0
    }
}
