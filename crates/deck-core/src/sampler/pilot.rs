//! Pilot runs: experiments that choose a method or tune it.

use rand::Rng;

use crate::seeded;

/// A pilot run never draws from the caller's generator, so that its outcome depends on the input
/// alone and cannot bias the order that is drawn afterwards.
pub(super) fn rng() -> impl Rng {
    seeded(0)
}
