//! Fields, and matches played the plain way.

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rps_core::{Entrant, Match, Move, Rounds, Strategy};

pub const EXAMPLE: &str = "rrpsrpsrps rpppsprrpr ssssssssss";

pub const CLUB: &str = "rrpsrpsrps rpsrpsrpsr rpppsssrrr ssssrrrppp rsrpsrpsrp srsrpprpss \
                        pprrpspssr prspsprprs rpppsprrpr ssssssssss rrrrrrrrrr";

pub fn field(strategies: &str) -> Vec<Entrant> {
    strategies.split_whitespace().map(|text| Entrant::new(text.parse().unwrap())).collect()
}

pub fn everyone() -> Vec<Entrant> {
    Strategy::all().map(Entrant::new).collect()
}

/// The last quarter repeat earlier strategies.
pub fn random_field(size: usize, seed: u64) -> Vec<Entrant> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut random_move = || Move::ALL[rng.random_range(0..3_u8) as usize];
    let strategies = (0..size - size / 4).map(|_| Strategy::new(random_move(), |_| random_move()));
    strategies.collect_vec().into_iter().cycle().take(size).map(Entrant::new).collect()
}

pub fn rounds(count: u32) -> Rounds {
    Rounds::new(count).unwrap()
}

/// The points that `own` takes from `other`, with every round played.
pub fn played(own: Strategy, other: Strategy, rounds: Rounds) -> f64 {
    Match::new(own, other, rounds).turns().map(|turn| f64::from(turn.round().points())).sum()
}

#[track_caller]
pub fn assert_near(actual: &[f64], expected: &[f64], tolerance: f64) {
    let is_near = actual.iter().zip_eq(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(is_near, "{actual:?} is not {expected:?}");
}
