//! Drawing by Markov chain Monte Carlo.
//!
//! [Annealing](annealing) finds a valid order. The [Metropolis chain](moves) then
//! runs on at a fixed λ, and only its steps from one valid order to the next are counted. That
//! *censored* chain keeps the uniform distribution, and since it may pass through invalid orders, it
//! can reach every valid one. How long it must run is judged by a pilot run, and is not proved.

mod annealing;
mod moves;

use alloc::{vec, vec::Vec};

use rand::Rng;

pub(crate) use self::annealing::tightest_rule;
use self::{
    annealing::HOTTEST,
    moves::{Outcome, Walk},
};
use crate::{list::UnorderedList, pilot};

/// A draw may anneal for this many times as long as the pilot run, so that bad luck hardly ever
/// ends it.
const BUDGET_IN_PILOT_RUNS: u64 = 8;

/// A *sweep* is as many moves as there are units, and no fewer than this.
const SHORTEST_SWEEP: u64 = 200;

/// A λ is tried for a sweep, and until one in this many of a sweep's moves were accepted.
const TRIAL_SHARE: u64 = 3;

/// It is too hot as soon as the energy passes this.
const RUNAWAY_ENERGY: usize = 8;

/// The chain runs at this share of the first λ at which a trial is valid half of the time. Trials miss
/// the longest excursions, so on a tight list that leaves it valid about four times in five.
const SHARE_OF_LAMBDA: f64 = 0.125;

/// With no rules, this many moves times n·ln n would be ample, or the second if that is more. A draw
/// makes as many more as the rules refuse, up to the third for each.
const THOROUGHNESS: f64 = 2.0;
const FEWEST_MOVES: u64 = 500;
const MOST_MOVES_PER_ACCEPTED: u64 = 1_000;

/// The share that the rules refuse is measured until this many moves were accepted.
const PILOT_ACCEPTED: u64 = 100;

/// An excursion through invalid orders is taken back after this many sweeps.
const LONGEST_EXCURSION: u64 = 16;

/// How to run the chain for one list. It is fixed beforehand, because stopping after a number of
/// accepted moves would favour the orders that accept many.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub lambda: f64,
    pub steps: u64,
    /// Whether the budget allows fewer steps than the pilot run asks for.
    pub is_cut_short: bool,
}

impl Chain {
    /// Tunes the chain. `None` if annealing finds no valid order.
    pub fn pilot(list: UnorderedList<'_>) -> Option<Self> {
        let rng = &mut pilot::rng();
        let mut chain = Censored::new(list, annealing::budget(list), rng)?;
        let units = list.len() as f64;
        let wanted = FEWEST_MOVES.max((THOROUGHNESS * units * libm::log(units)) as u64);
        let affordable = annealing::affordable_moves(list);
        let most_per_accepted = MOST_MOVES_PER_ACCEPTED.min(affordable.div_ceil(wanted));

        let mut lambda = HOTTEST;
        while !chain.is_mostly_valid(lambda, most_per_accepted, rng) {
            lambda /= 2.0;
        }
        lambda *= SHARE_OF_LAMBDA;

        chain.log = ChainLog::default();
        while chain.log.accepted < PILOT_ACCEPTED
            && chain.log.steps < PILOT_ACCEPTED * most_per_accepted
        {
            chain.step(lambda, Bounds::for_draw(chain.sweep), rng);
        }
        let ChainLog { proposed, accepted, .. } = chain.log;
        let steps = wanted * proposed.max(accepted).max(1) / accepted.max(1);
        let most = wanted * most_per_accepted;
        Some(Self { lambda, steps: steps.min(most), is_cut_short: steps > most })
    }

    pub fn draw(self, list: UnorderedList<'_>, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        let budget = BUDGET_IN_PILOT_RUNS * annealing::budget(list);
        let mut chain = Censored::new(list, budget, rng)?;
        for _ in 0..self.steps {
            chain.step(self.lambda, Bounds::for_draw(chain.sweep), rng);
        }
        Some(chain.walk.order)
    }
}

/// A chain that is always at a valid order.
struct Censored {
    walk: Walk,
    sweep: u64,
    log: ChainLog,
}

/// What a chain has done so far.
#[derive(Clone, Copy, Default)]
struct ChainLog {
    steps: u64,
    /// The steps that were not idle.
    proposed: u64,
    accepted: u64,
    moves_while_invalid: u64,
}

/// How long and how far an excursion through invalid orders may go.
#[derive(Clone, Copy)]
struct Bounds {
    moves: u64,
    energy: usize,
}

impl Bounds {
    const fn for_draw(sweep: u64) -> Self {
        Self { moves: LONGEST_EXCURSION * sweep, energy: usize::MAX }
    }
}

impl Censored {
    fn new(list: UnorderedList<'_>, budget: u64, rng: &mut dyn Rng) -> Option<Self> {
        let walk = annealing::valid_order(list, budget, rng)?;
        let sweep = SHORTEST_SWEEP.max(list.len() as u64);
        Some(Self { walk, sweep, log: ChainLog::default() })
    }

    /// Whether in a trial the moves that end on an invalid order stay fewer than the others, or than
    /// a sweep.
    fn is_mostly_valid(&mut self, lambda: f64, most_per_accepted: u64, rng: &mut dyn Rng) -> bool {
        let wanted = self.sweep / TRIAL_SHARE;
        self.log = ChainLog::default();
        loop {
            let log = self.log;
            let allowance = log.steps.max(self.sweep);
            if log.moves_while_invalid >= allowance {
                return false;
            } else if log.steps >= self.sweep
                && (log.accepted >= wanted || log.steps >= wanted * most_per_accepted)
            {
                return true;
            }
            let moves = allowance - log.moves_while_invalid;
            self.step(lambda, Bounds { moves, energy: RUNAWAY_ENERGY }, rng);
        }
    }

    /// Moves on until the order is valid again.
    ///
    /// An excursion that passes its `bounds` is taken back. That keeps the chain reversible, since
    /// the same excursion made backwards would pass them too.
    fn step(&mut self, lambda: f64, bounds: Bounds, rng: &mut dyn Rng) {
        let Self { walk, log, .. } = self;
        let outcome = walk.step(lambda, rng);
        log.steps += 1;
        log.proposed += u64::from(!matches!(outcome, Outcome::Idle));
        let Outcome::Accepted(first) = outcome else { return };
        if walk.energy == 0 {
            log.accepted += 1;
            return;
        }
        let mut excursion = vec![first];
        for moves in 1..=bounds.moves {
            if let Outcome::Accepted(next) = walk.step(lambda, rng) {
                excursion.push(next);
            }
            if walk.energy == 0 {
                // Two moves may have undone each other, and many may have gone round in a circle.
                log.accepted += u64::from(excursion.len() > 2);
                log.moves_while_invalid += moves;
                return;
            } else if walk.energy > bounds.energy {
                break;
            }
        }
        excursion.into_iter().rev().for_each(|accepted| walk.take_back(accepted));
        log.moves_while_invalid += bounds.moves;
    }
}
