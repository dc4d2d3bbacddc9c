//! Fields for the benchmarks.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use rps_core::{Entrant, Strategy};

pub fn everyone() -> Vec<Entrant> {
    Strategy::all().map(Entrant::new).collect()
}

/// `size` different strategies.
pub fn random_field(size: usize) -> Vec<Entrant> {
    let mut field = everyone();
    field.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    field.truncate(size);
    field
}
