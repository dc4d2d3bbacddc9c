//! The flags that several verbs share.

use rps_core::Rounds;

use super::entries::Entries;
use crate::output::{TableFlags, TableFormat};

/// How many lines of a long list are shown as text.
pub const FEW: usize = 10;

/// Up to so many entrants, each will look for their own line.
pub const WHOLE_CLASS: usize = 200;

const MOST_GENERATIONS: u32 = 100_000;

/// A field, and how long its matches are.
#[derive(clap::Args)]
pub struct Contest {
    #[command(flatten)]
    pub entries: Entries,
    #[command(flatten)]
    pub length: RoundsFlag,
}

#[derive(clap::Args)]
pub struct RoundsFlag {
    /// Rounds in a match, up to 1000000000
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    pub rounds: Rounds,
}

#[derive(clap::Args)]
pub struct GenerationsFlag {
    /// Generations of evolution, up to 100000
    #[arg(long, value_name = "G", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = generations)]
    pub generations: u32,
}

fn generations(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|&count| count <= MOST_GENERATIONS);
    count.ok_or(format!("expected a whole number of generations from 0 to {MOST_GENERATIONS}"))
}

pub fn at_least_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number from 1")
}

/// Where a list can run to thousands, a reader needs only a `few`, and a program needs all.
pub fn top_or(few: usize, top: Option<usize>, output: &TableFlags) -> Option<usize> {
    top.or((output.format == TableFormat::Text).then_some(few))
}
