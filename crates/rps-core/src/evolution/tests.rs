//! Both methods against a plain payoff matrix, with a row for every entrant.

use itertools::{Itertools, izip};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{Match, Strategy, payoffs};

const GENERATIONS: usize = 12;

/// The definition, with every round of every match played.
fn plain_shares(field: &[Entrant], rounds: Rounds) -> Vec<f64> {
    let points = |own: &Entrant, other: &Entrant| {
        let turns = Match::new(own.strategy(), other.strategy(), rounds).turns();
        f64::from(turns.map(|turn| turn.round().points()).sum::<u32>())
    };
    let row = |own| field.iter().map(|other| points(own, other)).collect_vec();
    let matrix = field.iter().map(row).collect_vec();
    let mut shares = vec![1.0 / field.len() as f64; field.len()];
    for _ in 0..GENERATIONS {
        let fitness = |row: &[f64]| izip!(row, &shares).map(|(a, b)| a * b).sum::<f64>();
        let bred = izip!(&shares, &matrix).map(|(share, row)| share * fitness(row)).collect_vec();
        let total: f64 = bred.iter().sum();
        shares = bred.iter().map(|share| share / total).collect();
    }
    shares
}

/// `kinds` different strategies, and then a tenth of them again.
fn random_field(kinds: usize, seed: u64) -> Vec<Entrant> {
    let all = Strategy::all().collect_vec();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let drawn = core::iter::repeat_with(|| all[rng.random_range(0..all.len())]);
    let mut seen = alloc::collections::BTreeSet::new();
    let different = drawn.filter(|&strategy| seen.insert(strategy)).take(kinds).collect_vec();
    different.iter().chain(&different[..kinds / 10]).copied().map(Entrant::new).collect()
}

#[track_caller]
fn assert_follows(evolution: &Evolution, expected: &[f64]) {
    let last = evolution.generations().nth(GENERATIONS).unwrap();
    for (share, expected) in last.shares().zip_eq(expected) {
        assert!((share - expected).abs() <= 1e-11 * expected, "{share} is not {expected}");
    }
}

#[test]
fn both_methods_follow_the_definition_at_any_length_of_match() {
    for count in (1..=11).chain([100]) {
        let rounds = Rounds::new(count).unwrap();
        let field = random_field(40, count.into());
        let expected = plain_shares(&field, rounds);
        let mut evolution = Evolution::new(&field, rounds).unwrap();
        for method in [Payoffs::matrix, Payoffs::patterns] {
            evolution.payoffs = method(&evolution.kinds.strategies, rounds);
            assert_follows(&evolution, &expected);
        }
    }
}

#[test]
fn fields_on_both_sides_of_the_switch_follow_the_definition() {
    let rounds = Rounds::default();
    let switch = payoffs::break_even(rounds);
    for (kinds, is_matrix) in [(switch - 1, true), (switch, false)] {
        let field = random_field(kinds, 1);
        let expected = plain_shares(&field, rounds);
        let evolution = Evolution::new(&field, rounds).unwrap();
        assert_eq!(matches!(evolution.payoffs, Payoffs::Matrix(_)), is_matrix);
        assert_follows(&evolution, &expected);

        let equal = Population::new(field.iter().map(|entrant| (entrant.strategy(), 1.0))).unwrap();
        assert_follows(&Evolution::from_population(&equal, rounds), &expected);
    }
}
