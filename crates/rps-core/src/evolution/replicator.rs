//! One step of the discrete replicator dynamics (Maynard Smith, *Evolution and the Theory of
//! Games*, 1982).

use alloc::vec::Vec;

use itertools::izip;

use super::extended::Extended;
use crate::{
    Population,
    payoffs::{Payoffs, Scratch},
    population::zero_if_tiny,
};

/// Shares below this part of a fitness cannot change its last bit, even if ten million of them each
/// yield 2 × 10⁹ points.
const NEGLIGIBLE: f64 = 1e-33;

/// The rule of breeding, for kinds with these payoffs and these numbers of entrants.
pub(super) struct Replicator<'a> {
    pub payoffs: &'a Payoffs,
    pub sizes: &'a [f64],
    pub scratch: &'a mut Scratch,
}

impl Replicator<'_> {
    /// Turns one generation's `shares` into the next one's.
    pub fn breed(&mut self, shares: &mut [Extended]) {
        let sizes = self.sizes;
        let fitness = self.fitness(shares.iter().map(|share| zero_if_tiny(share.to_f64())));
        if fitness.iter().all(|&fitness| fitness > Population::MIN_SHARE / NEGLIGIBLE) {
            select(shares, sizes, fitness.iter().copied().map(Extended::from));
        } else {
            let mut fitness = Vec::from_iter(fitness.iter().copied().map(Extended::from));
            self.add_tiny_shares(shares, &mut fitness);
            select(shares, sizes, fitness.into_iter());
        }
    }

    /// Each kind's mean points against a population with these `shares`.
    fn fitness(&mut self, shares: impl Iterator<Item = f64>) -> &[f64] {
        let weights = izip!(shares, self.sizes).map(|(share, size)| share * size);
        self.payoffs.against(weights, self.scratch)
    }

    /// Adds to `fitness` the points taken from shares below [`Population::MIN_SHARE`], which are
    /// all that a kind has if it takes none from the larger ones. They are counted from the largest
    /// down, as many at a time as fit the range of an `f64`, until the rest are negligible.
    fn add_tiny_shares(&mut self, shares: &[Extended], fitness: &mut [Extended]) {
        let [range, negligible] = [Population::MIN_SHARE, NEGLIGIBLE].map(Extended::from);
        let larger = |a: Extended, b: Extended| if a > b { a } else { b };
        let mut floor = range;
        while let Some(top) = shares.iter().copied().filter(|&share| share < floor).reduce(larger)
            && fitness.iter().any(|&fitness| top > fitness * negligible)
        {
            floor = top * range;
            let scaled = |&share: &Extended| match (floor..=top).contains(&share) {
                true => (share / top).to_f64(),
                false => 0.0,
            };
            for (total, &part) in izip!(&mut *fitness, self.fitness(shares.iter().map(scaled))) {
                *total = *total + top * part.into();
            }
        }
    }
}

/// Multiplies each share by its fitness, and scales them to add up to 1.
fn select(shares: &mut [Extended], sizes: &[f64], fitness: impl Iterator<Item = Extended>) {
    // The mean is never 0: everyone ties with their own kind, and someone has a share to speak of.
    let mut mean = 0.0;
    for (share, fitness, size) in izip!(&mut *shares, fitness, sizes) {
        *share = *share * fitness;
        mean += share.to_f64() * size;
    }
    let mean = Extended::from(mean);
    for share in shares {
        *share = *share / mean;
    }
}
