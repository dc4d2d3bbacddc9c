//! Where randomness comes from.

use anyhow::{Context, Result};
use rand::{
    SeedableRng, TryRng,
    rngs::{ChaCha8Rng, SysRng},
};

const NO_RANDOMNESS: &str = "the system gave no random numbers; pass --seed";

#[derive(clap::Args)]
pub struct Seed {
    /// Any number below 2^64; it gives the same result on every platform, in this version
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
}

impl Seed {
    /// Without a seed all 256 bits come from the system, as 64 would reach few of a deck's orders.
    pub fn rng(&self) -> Result<ChaCha8Rng> {
        self.seed.map_or_else(
            || ChaCha8Rng::try_from_rng(&mut SysRng).context(NO_RANDOMNESS),
            |seed| Ok(deck_core::seeded(seed)),
        )
    }

    /// The seed given, or a new one that the user can pass next time.
    pub fn given_or_drawn(&self) -> Result<u64> {
        self.seed.map_or_else(|| SysRng.try_next_u64().context(NO_RANDOMNESS), Ok)
    }
}
