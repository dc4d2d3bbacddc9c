//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983), from a plain shuffle to a valid order.

use alloc::vec;

use itertools::Itertools;
use rand::Rng;

use super::metropolis::Metropolis;
use crate::{Limit, mix::draft::Draft, seeded};

/// A descent at a λ of 0 comes first, for this many moves for each unit. It is all that loose rules
/// need, and spares a long list the breaches that heat would make.
const DESCENT: u64 = 16;

/// For n units, λ starts at the first and is multiplied by the second every n/2 moves, down to the
/// third divided by n. Each further cooling takes twice as long.
pub(super) const HOTTEST: f64 = 0.3;
const COOLING: f64 = 0.7;
const COLDEST: f64 = 0.01;

/// The budget is this many moves, and this many more for each unit.
const MOVES: u64 = 10_000_000;
const MOVES_PER_UNIT: u64 = 200;

/// The search for the tightest rule gets this share of the budget.
const BLAMING_SHARE: u64 = 8;

/// The work of a move is this much for each rule, and more for a long gap. No budget allows more
/// than the most.
const WORK_PER_RULE: u64 = 32;
const MOST_WORK: u64 = 3_000_000_000;

/// The moves that take some seconds.
pub(super) fn affordable_moves(draft: Draft<'_>) -> u64 {
    let reach = |limit: Limit| limit.gap().min(draft.len()) as u64;
    let work = draft.rules.iter().map(|rule| WORK_PER_RULE + rule.limit().map_or(0, reach));
    MOST_WORK / work.sum::<u64>().max(1)
}

/// The moves after which annealing gives up.
pub(super) fn budget(draft: Draft<'_>) -> u64 {
    affordable_moves(draft).min(MOVES + MOVES_PER_UNIT * draft.len() as u64)
}

/// A chain at a valid order, unless the `moves` run out.
pub(super) fn valid_order(draft: Draft<'_>, moves: u64, rng: &mut dyn Rng) -> Option<Metropolis> {
    let mut chain = Metropolis::shuffled(draft, rng);
    anneal(&mut chain, moves, rng, |_, _| {});
    (chain.energy == 0).then_some(chain)
}

/// The rule that stays breached the most as λ falls, if there is any rule.
pub fn tightest_rule(draft: Draft<'_>) -> Option<usize> {
    let rng = &mut seeded(0);
    let mut blame = vec![0.0; draft.rules.len()];
    let mut chain = Metropolis::shuffled(draft, rng);
    anneal(&mut chain, budget(draft) / BLAMING_SHARE, rng, |chain, lambda| {
        for tally in &chain.board.tallies {
            blame[tally.rule] += tally.energy() as f64 / lambda;
        }
    });
    blame.iter().position_min_by(|one, other| other.total_cmp(one))
}

/// Cools until the order is valid or the `moves` run out, and shows `watch` each λ before its use.
fn anneal(
    chain: &mut Metropolis,
    mut moves: u64,
    rng: &mut dyn Rng,
    mut watch: impl FnMut(&Metropolis, f64),
) {
    let units = chain.order.len() as u64;
    let mut moves_at_each = units.div_ceil(2);
    let mut lambda = HOTTEST;
    watch(chain, lambda);
    run(chain, 0.0, moves.min(DESCENT * units), rng);
    while chain.energy > 0 && moves > 0 {
        watch(chain, lambda);
        run(chain, lambda, moves.min(moves_at_each), rng);
        moves = moves.saturating_sub(moves_at_each);
        lambda *= COOLING;
        if lambda < COLDEST / units as f64 {
            lambda = HOTTEST;
            moves_at_each *= 2;
        }
    }
}

/// Makes so many `moves`, but stops at a valid order.
fn run(chain: &mut Metropolis, lambda: f64, moves: u64, rng: &mut dyn Rng) {
    for _ in 0..moves {
        if chain.energy == 0 {
            break;
        }
        chain.step(lambda, rng);
    }
}
