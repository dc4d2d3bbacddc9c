use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// The generator for a seed, which gives the same results on every platform.
///
/// Its key is the seed's little-endian bytes and then zeros, because rand's own way to stretch a
/// seed may change.
pub fn seeded(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..size_of::<u64>()].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

/// A number below `bound` (0 for 0) from one raw word, since rand's own ranges may change between
/// versions. Its bias is under 2^-40, which no maze shows.
pub(crate) fn below(bound: usize, rng: &mut dyn Rng) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> u64::BITS) as usize
}
