//! Draws from raw 64-bit words. rand's own ranges and shuffles may change between its versions.

use num_bigint::BigUint;
use rand::Rng;

/// Uniform in [0, 1).
pub(super) fn unit<R: Rng + ?Sized>(rng: &mut R) -> f64 {
    (rng.next_u64() >> 11) as i64 as f64 / (1_u64 << 53) as f64
}

/// Uniform below `bound`, by drawing as many bits as it has until they fit.
pub(super) fn below_big<R: Rng + ?Sized>(bound: &BigUint, rng: &mut R) -> BigUint {
    let words = bound.bits().div_ceil(64);
    loop {
        let bytes: Vec<u8> = (0..words).flat_map(|_| rng.next_u64().to_le_bytes()).collect();
        let drawn = BigUint::from_bytes_le(&bytes) >> (64 * words - bound.bits());
        if drawn < *bound {
            return drawn;
        }
    }
}

/// Fisher and Yates's shuffle.
pub(super) fn shuffle<R: Rng + ?Sized>(items: &mut [usize], rng: &mut R) {
    for last in 1..items.len() {
        let bits = u64::MAX >> (last as u64).leading_zeros();
        let other = loop {
            match (rng.next_u64() & bits) as usize {
                drawn if drawn <= last => break drawn,
                _ => {}
            }
        };
        items.swap(last, other);
    }
}
