use rand::{SeedableRng, rngs::ChaCha8Rng};

/// The generator for a seed, which gives the same results on every platform.
///
/// Its key is the seed's little-endian bytes and then zeros, because rand's own way to stretch a
/// seed may change.
pub fn seeded(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}
