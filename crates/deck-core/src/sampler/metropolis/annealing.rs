//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983), from a plain shuffle to a valid order.

use alloc::vec;

use itertools::Itertools;
use rand::Rng;

use super::moves::Walk;
use crate::{Limit, list::UnorderedList, pilot};

/// A descent at a λ of 0 comes first, for this many moves for each unit. It is all that loose rules
/// need, and spares a long list the breaches that heat would make.
const DESCENT: u64 = 16;

/// For n units, λ starts at the first and is multiplied by the second every n/2 moves, down to the
/// third divided by n. Each further cooling takes twice as long.
pub(crate) const HOTTEST: f64 = 0.3;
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
pub(crate) fn affordable_moves(list: UnorderedList<'_>) -> u64 {
    let reach = |limit: Limit| limit.gap().min(list.len()) as u64;
    let work = list.rules.iter().map(|rule| WORK_PER_RULE + rule.limit().map_or(0, reach));
    MOST_WORK / work.sum::<u64>().max(1)
}

/// The moves after which annealing gives up.
pub(crate) fn budget(list: UnorderedList<'_>) -> u64 {
    affordable_moves(list).min(MOVES + MOVES_PER_UNIT * list.len() as u64)
}

/// A chain at a valid order, unless the `moves` run out.
pub(crate) fn valid_order(list: UnorderedList<'_>, moves: u64, rng: &mut dyn Rng) -> Option<Walk> {
    let mut chain = Walk::shuffled(list, rng);
    anneal(&mut chain, moves, rng, |_, _| {});
    (chain.energy == 0).then_some(chain)
}

/// The rule that stays breached the most as λ falls, if there is any rule.
pub(crate) fn tightest_rule(list: UnorderedList<'_>) -> Option<usize> {
    let rng = &mut pilot::rng();
    let mut blame = vec![0.0; list.rules.len()];
    let mut chain = Walk::shuffled(list, rng);
    anneal(&mut chain, budget(list) / BLAMING_SHARE, rng, |chain, lambda| {
        for score in &chain.board.scores {
            blame[score.rule] += score.energy() as f64 / lambda;
        }
    });
    blame.iter().position_min_by(|one, other| other.total_cmp(one))
}

/// Cools until the order is valid or the `moves` run out, and shows `watch` each λ before its use.
fn anneal(chain: &mut Walk, mut moves: u64, rng: &mut dyn Rng, mut watch: impl FnMut(&Walk, f64)) {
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
fn run(chain: &mut Walk, lambda: f64, moves: u64, rng: &mut dyn Rng) {
    for _ in 0..moves {
        if chain.energy == 0 {
            break;
        }
        chain.step(lambda, rng);
    }
}
