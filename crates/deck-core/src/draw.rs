//! Draws from raw 64-bit words. rand's own ranges and shuffles may change between its versions.

use alloc::vec::Vec;

use num_bigint::BigUint;
use rand::Rng;

/// Uniform in [0, 1).
pub(crate) fn unit<R: Rng + ?Sized>(rng: &mut R) -> f64 {
    const BITS: u32 = f64::MANTISSA_DIGITS;
    // Processors convert a signed number faster.
    (rng.next_u64() >> (u64::BITS - BITS)) as i64 as f64 / (1_u64 << BITS) as f64
}

/// Uniform below `bound`, by drawing as many bits as it has until they fit.
pub(crate) fn below_big<R: Rng + ?Sized>(bound: &BigUint, rng: &mut R) -> BigUint {
    let words = bound.bits().div_ceil(64);
    loop {
        let bytes: Vec<u8> = (0..words).flat_map(|_| rng.next_u64().to_le_bytes()).collect();
        let drawn = BigUint::from_bytes_le(&bytes) >> (64 * words - bound.bits());
        if drawn < *bound {
            return drawn;
        }
    }
}

/// Uniform from 0 to `last`, by drawing as many bits as it has until they fit.
pub(crate) fn up_to<R: Rng + ?Sized>(last: usize, rng: &mut R) -> usize {
    let mask = u64::MAX.unbounded_shr((last as u64).leading_zeros());
    loop {
        let drawn = rng.next_u64() & mask;
        if drawn <= last as u64 {
            return drawn as usize;
        }
    }
}

/// One of `choices`, by weight. Some weight must be above 0.
pub(crate) fn weighted<T: Default, R: Rng + ?Sized>(
    choices: impl Iterator<Item = (T, f64)> + Clone,
    rng: &mut R,
) -> T {
    let mut drawn = unit(rng) * choices.clone().map(|(_, weight)| weight).sum::<f64>();
    let mut chosen = T::default();
    for (choice, weight) in choices.filter(|&(_, weight)| weight > 0.0) {
        chosen = choice;
        drawn -= weight;
        if drawn < 0.0 {
            break;
        }
    }
    chosen
}

/// The shuffle of Fisher and Yates.
pub(crate) fn shuffle<R: Rng + ?Sized>(items: &mut [usize], rng: &mut R) {
    for last in 1..items.len() {
        items.swap(last, up_to(last, rng));
    }
}

/// Shuffles each class, and takes a member from each that `sequence` names.
pub(crate) fn interleave<R: Rng + ?Sized>(
    mut classes: Vec<Vec<usize>>,
    sequence: impl Iterator<Item = usize>,
    rng: &mut R,
) -> Vec<usize> {
    for class in &mut classes {
        shuffle(class, rng);
    }
    sequence.filter_map(|class| classes[class].pop()).collect()
}
