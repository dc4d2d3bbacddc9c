//! Pilot runs: experiments that choose a method or tune it.

use rand::Rng;

use crate::seed::seeded;

const PILOT_SEED: u64 = 0;

/// A pilot run never draws from the caller's generator, so that its outcome depends on the input
/// alone and cannot bias the order that is drawn afterwards.
pub(super) fn rng() -> impl Rng {
    seeded(PILOT_SEED)
}
