//! Pilot runs: experiments that choose a method or tune it.

use rand::rngs::ChaCha8Rng;

use crate::seed::seeded;

/// A pilot run never draws from the caller's generator, so that its outcome depends on the input
/// alone and cannot bias the order that is drawn afterwards.
pub(crate) fn rng() -> ChaCha8Rng {
    seeded(0)
}
