//! The unbeatable mix, and its proof against plainly played matches.

use itertools::{Itertools, izip};
use rps_core::{Entrant, Equilibrium, Error, Rounds, Strategy};

use crate::support::{CLUB, assert_near, everyone, field, played, random_field, rounds};

fn solved(field: &[Entrant]) -> Equilibrium {
    Equilibrium::new(field, Rounds::default()).unwrap()
}

fn plain_edge(own: Strategy, field: &[Entrant], shares: &[f64], rounds: Rounds) -> f64 {
    let mix = izip!(field, shares).filter(|&(_, &share)| share > 0.0);
    let points = mix.map(|(other, share)| share * played(own, other.strategy(), rounds));
    points.sum::<f64>() - f64::from(rounds.get())
}

/// Checks the edges of every `step`-th entrant.
#[track_caller]
fn assert_proved(field: &[Entrant], rounds: Rounds, step: usize) -> Equilibrium {
    let equilibrium = Equilibrium::new(field, rounds).unwrap();
    let (shares, edges) = (equilibrium.shares(), equilibrium.edges());
    assert!(shares.iter().all(|&share| share >= 0.0));
    assert_near(&[shares.iter().sum()], &[1.0], 1e-12);
    for (entrant, &edge) in field.iter().zip_eq(edges).step_by(step) {
        assert_near(&[plain_edge(entrant.strategy(), field, shares, rounds)], &[edge], 1e-10);
    }
    assert_eq!(equilibrium.gain(), edges.iter().copied().fold(f64::MIN, f64::max));
    assert!(equilibrium.gain() <= 1e-6 * f64::from(rounds.get()) / 7.0);
    assert!(equilibrium.has_converged());
    equilibrium
}

#[test]
fn the_club_has_the_mix_that_a_linear_program_gives() {
    let club = solved(&field(CLUB));
    let shares = [
        0.067164, 0.0, 0.234453, 0.315920, 0.039801, 0.0, 0.108209, 0.067164, 0.029851, 0.038557,
        0.098881,
    ];
    assert_near(club.shares(), &shares, 5e-7);
    assert_eq!([club.shares()[1], club.shares()[5]], [0.0, 0.0]);
    assert_eq!(club.ranking()[..9], [3, 2, 6, 10, 0, 7, 4, 9, 8]);
    assert!(club.edges()[club.ranking()[9]] >= club.edges()[club.ranking()[10]]);
}

#[test]
fn nobody_beats_the_mix_of_any_field_at_any_length_of_match() {
    for (seed, count) in (0..).zip([1, 2, 3, 4, 5, 7, 7, 7, 10, 50]) {
        for size in [2, 3, 5, 12, 40, 200] {
            assert_proved(&random_field(size, seed), rounds(count), 1);
        }
    }
}

#[test]
fn nobody_beats_the_mix_of_a_field_that_is_too_large_for_a_matrix() {
    assert_proved(&random_field(2_100, 1), Rounds::default(), 7);
}

#[test]
fn rock_paper_and_scissors_have_a_third_each() {
    let field = field("rrrrrrrrrr pppppppppp rrrrrrrrrr ssssssssss");
    assert_near(solved(&field).shares(), &[1.0 / 6.0, 1.0 / 3.0, 1.0 / 6.0, 1.0 / 3.0], 1e-15);
}

#[test]
fn nobody_beats_the_mix_of_all_strategies() {
    let equilibrium = assert_proved(&everyone(), rounds(3), 1_999);
    assert!(equilibrium.newcomer().1 < 1e-6);
}

#[test]
#[ignore = "plays 86 million matches"]
fn nobody_beats_the_mix_of_all_strategies_over_seven_rounds() {
    assert_proved(&everyone(), Rounds::default(), 1);
}

#[test]
fn the_longest_matches_are_solved_too() {
    for seed in 0..50 {
        let equilibrium = Equilibrium::new(&random_field(16, seed), Rounds::MAX).unwrap();
        assert!(equilibrium.gain() < 1e-6 * 1e9 / 7.0);
    }
}

#[test]
fn neither_order_nor_repeats_change_a_strategy_s_share() {
    let field = random_field(120, 1);
    let shares = solved(&field).shares().to_vec();
    let reversed = solved(&field.iter().rev().cloned().collect_vec());
    assert!(reversed.shares().iter().rev().eq(&shares));

    let without_repeats = solved(&field[..90]);
    assert_eq!(shares[..30], shares[90..]);
    assert!(shares[..30].iter().map(|half| 2.0 * half).eq(without_repeats.shares()[..30].to_vec()));
}

#[test]
fn the_newcomer_is_the_first_with_the_largest_edge() {
    let field = field(CLUB);
    let club = solved(&field);
    let edges = Strategy::all().map(|own| plain_edge(own, &field, club.shares(), rounds(7)));
    let edges = edges.collect_vec();
    let largest = edges.iter().copied().fold(0.0, f64::max);
    let (first, _) = izip!(Strategy::all(), edges).find(|(_, edge)| largest - edge < 1e-9).unwrap();
    assert_eq!(club.newcomer().0, first);
    assert_near(&[club.newcomer().1], &[largest], 1e-12);
}

#[test]
fn a_lone_entrant_is_refused() {
    assert_eq!(Equilibrium::new(&field("rrrrrrrrrr"), rounds(7)), Err(Error::TooFewEntrants(1)));
}
