//! What the samplers know of the number of valid orders.

use num_bigint::BigUint;

/// The number of valid orders, with every item told apart.
pub(crate) enum OrderCount {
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
