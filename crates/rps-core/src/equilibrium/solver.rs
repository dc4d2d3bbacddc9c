//! The two methods by turns, with equal work for each.
//!
//! The extragradient method ranks the choices, and the interior-point method then solves the game
//! among as many of the best as its work pays for. If nobody outside beats that solution, it is
//! one of the whole game. Otherwise both get more work. A small game is solved at the first turn.

use alloc::{vec, vec::Vec};

use itertools::{Itertools, izip};

use super::{
    extragradient::Extragradient,
    game::{MatrixGame, MixedStrategy},
    interior_point,
};

/// The most work for the extragradient method, counted in multiplications.
pub(super) const BUDGET: u64 = 100_000_000_000;

/// How many choices the interior-point method gets at its first turn.
const FIRST_CANDIDATES: usize = 64;

/// The mix with the least gain that was found. `watch` is told that gain as the work goes on.
pub(super) fn solve(
    game: &mut MatrixGame,
    budget: u64,
    mut watch: impl FnMut(f64),
) -> MixedStrategy {
    let choices = game.choices();
    let mut best = game.play(vec![1.0 / choices as f64; choices]);
    let mut method = Extragradient::new(game, best.clone());
    let mut candidates = FIRST_CANDIDATES;
    let mut work = 0;
    loop {
        let solved = solve_among_best(game, method.mean(), candidates);
        if let Some(solved) = solved.filter(|solved| solved.gain() < best.gain()) {
            best = solved;
        }
        // A seventh more candidates take half as much work again.
        candidates += candidates / 7;
        while work < interior_point::work(candidates) {
            watch(best.gain());
            if best.gain() <= game.aim() || work >= budget {
                return best;
            }
            method.step(game);
            work += Extragradient::PLAYS_IN_A_STEP * game.work_of_playing();
            if method.mean().gain() < best.gain() {
                best = method.mean().clone();
            }
        }
    }
}

/// The equilibrium among the `count` choices with the largest edges against `guide`, unless they
/// are too few to hold all that have a share in it.
fn solve_among_best(
    game: &mut MatrixGame,
    guide: &MixedStrategy,
    count: usize,
) -> Option<MixedStrategy> {
    if guide.shares.iter().filter(|&&share| share > 0.0).count() > count {
        return None;
    }
    let by_edge = (0..game.choices()).sorted_by(|&a, &b| guide.edges[b].total_cmp(&guide.edges[a]));
    let candidates = Vec::from_iter(by_edge.take(count));
    let mut shares = vec![0.0; game.choices()];
    for (&choice, share) in izip!(&candidates, interior_point::solve(&game.matrix(&candidates))) {
        shares[choice] = share;
    }
    Some(game.play(shares))
}
