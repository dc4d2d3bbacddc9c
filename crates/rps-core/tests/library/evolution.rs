//! Shares that are known independently of this crate, and what holds in every run.

use itertools::Itertools;
use rps_core::{Entrant, Error, Evolution, Population, Rounds, Strategy};

use crate::support::{EXAMPLE, assert_near};

const TWO_ROCKS: &str = "rrrrrrrrrr rrrrrrrrrr pppppppppp ssssssssss";

fn strategies(text: &str) -> Vec<Strategy> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn evolution(field: impl IntoIterator<Item = Strategy>) -> Evolution {
    Evolution::new(&field.into_iter().map(Entrant::new).collect_vec(), Rounds::default()).unwrap()
}

fn shares(field: &str, generation: usize) -> Vec<f64> {
    evolution(strategies(field)).generations().nth(generation).unwrap().shares().collect()
}

#[test]
fn the_example() {
    assert_eq!(shares(EXAMPLE, 0), [1.0 / 3.0; 3]);
    assert_near(&shares(EXAMPLE, 1), &[20.0 / 63.0, 24.0 / 63.0, 19.0 / 63.0], 1e-15);
    assert_near(&shares(EXAMPLE, 10), &[0.0808641549, 0.8181005047, 0.1010353404], 5e-11);
}

#[test]
fn entrants_with_one_strategy_each_have_a_share() {
    assert_eq!(shares(TWO_ROCKS, 1), [0.25, 0.25, 0.3125, 0.1875]);
    let tenth = [0.0965736346, 0.0965736346, 0.0163835513, 0.7904691796];
    assert_near(&shares(TWO_ROCKS, 10), &tenth, 5e-11);
}

#[test]
fn the_full_field() {
    let all = Strategy::all().collect_vec();
    let evolution = evolution(Strategy::all());
    for (number, highest, tolerance, count, first) in [
        (1, 1.985550272e-5, 5e-15, 12, "rrprppsrss"),
        (100, 2.980358366e-3, 5e-13, 3, "rsssspppss"),
    ] {
        let generation = evolution.generations().nth(number).unwrap();
        let leaders = generation.leaders().collect_vec();
        assert_eq!(generation.number(), number as u64);
        assert_eq!(leaders.len(), count);
        assert_eq!(all[leaders[0]].to_string(), first);
        assert_eq!(generation.ranking()[..count], leaders);
        assert_near(&[generation.share(leaders[0]).unwrap()], &[highest], tolerance);
        assert_near(&[generation.shares().sum()], &[1.0], 1e-12);
    }
}

/// These are not independent: they pin the order of the arithmetic, for each method.
#[test]
fn shares_are_the_same_to_the_bit_everywhere() {
    let checksum = |evolution: Evolution| {
        let generation = evolution.generations().nth(20).unwrap();
        generation.shares().fold(0, |sum: u64, share| sum.rotate_left(1) ^ share.to_bits())
    };
    let by_matrix = checksum(evolution(Strategy::all().step_by(601)));
    let by_patterns = checksum(evolution(Strategy::all()));
    assert_eq!([by_matrix, by_patterns], [0x392b4be591e174b7, 0xe4e0c1e13e595b98]);
}

#[test]
fn a_tiny_share_is_given_as_0_and_never_subnormal() {
    let evolution = evolution(strategies(TWO_ROCKS));
    let shares = evolution.generations().take(3_000).flat_map(|it| it.shares().collect_vec());
    let (tiny, shown): (Vec<f64>, Vec<f64>) = shares.partition(|&share| share == 0.0);
    assert!(!tiny.is_empty());
    assert!(shown.iter().all(|share| (Population::MIN_SHARE..=1.0).contains(share)));
}

#[test]
fn a_mutant_invades_a_weighted_population() {
    let weights = strategies("rrrrrrrrrr pppppppppp").into_iter().zip([99.0, 1.0]);
    let evolution =
        Evolution::from_population(&Population::new(weights).unwrap(), Rounds::default());
    let first = evolution.generations().nth(1).unwrap();
    // Rock earns 0.99 × 7, and paper 0.99 × 14 + 0.01 × 7, of a mean of 7.
    assert_near(&first.shares().collect_vec(), &[0.99 * 0.99, 0.01 * 1.99], 1e-15);
    assert_eq!(first.share(2), None);

    let resumed = Evolution::from_population(&first.population(), Rounds::default());
    let tenth = evolution.generations().nth(10).unwrap();
    assert!(resumed.generations().nth(9).unwrap().shares().eq(tenth.shares()));
}

#[test]
fn all_strategies_at_once_have_the_fitness_of_each_alone() {
    let population =
        Population::new(strategies(EXAMPLE).into_iter().zip([0.5, 3.0, 1e-9])).unwrap();
    for rounds in [Rounds::default(), Rounds::MAX] {
        for (strategy, fitness) in population.fitness_of_all(rounds) {
            assert_near(&[population.fitness(strategy, rounds)], &[fitness], 1e-14 * fitness);
        }
    }
}

#[test]
fn bad_fields_and_weights_are_refused() {
    let rock = strategies(TWO_ROCKS)[0];
    let alone = Evolution::new(&[rock.into()], Rounds::default());
    assert_eq!(alone.err(), Some(Error::TooFewEntrants(1)));
    for weights in [&[][..], &[0.0], &[2.0, -1.0], &[f64::NAN], &[f64::MAX, f64::MAX]] {
        let population = Population::new(weights.iter().map(|&weight| (rock, weight)));
        assert_eq!(population, Err(Error::BadWeights), "{weights:?}");
    }
    assert_eq!(Population::new(std::iter::repeat((rock, 1.0))), Err(Error::TooManyEntrants));
}
