//! Each method by itself, and the budget.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{extragradient::Extragradient, *};

fn random_strategies(count: usize, seed: u64) -> Vec<Strategy> {
    let mut all = Strategy::all().collect_vec();
    let (drawn, _) = all.partial_shuffle(&mut ChaCha8Rng::seed_from_u64(seed), count);
    drawn.iter().copied().sorted().collect()
}

#[test]
fn both_methods_find_the_same_equilibrium() {
    // Sizes on both sides of the decomposition's panels.
    for size in 20..28 {
        let mut game = MatrixGame::new(random_strategies(size, size as u64), Rounds::default());
        let solved = interior_point::solve(&game.matrix(&Vec::from_iter(0..size)));

        let start = game.play(vec![1.0 / size as f64; size]);
        let mut method = Extragradient::new(&game, start);
        for _ in 0..20_000 {
            method.step(&mut game);
        }
        for (share, other) in solved.iter().zip_eq(&method.mean().shares) {
            assert!((share - other).abs() < 1e-6, "{size}: {share} is not {other}");
        }
    }
}

#[test]
fn a_spent_budget_gives_the_mix_so_far_and_its_true_gain() {
    let rounds = Rounds::default();
    let field = random_strategies(400, 1).into_iter().map(Entrant::new).collect_vec();
    let mut gains = Vec::new();
    let cut_short = Equilibrium::within(20_000_000, &field, rounds, |gain| gains.push(gain));
    assert!(!cut_short.has_converged());
    assert!(gains.is_sorted_by(|earlier, later| earlier >= later));
    assert_eq!(gains.last(), Some(&cut_short.gain()));

    let edges = field.iter().map(|entrant| cut_short.mix.fitness(entrant.strategy(), rounds) - 7.0);
    let gain = edges.fold(0.0, f64::max);
    assert!((gain - cut_short.gain()).abs() < 1e-12 && gain < gains[0] / 2.0, "{gain}");
}
