//! Drawing and counting orders. Here items are numbers, and text is gone.
//!
//! # Neighbours
//!
//! When the rule is only which items may touch, it is a graph, and an order is a Hamiltonian path.
//! An [`NeighbourSampler`] looks for an [`obstacle`], groups the items into [`classes`], and then takes one
//! of three ways. All are exactly uniform.
//!
//! | Way | Serves | Because |
//! |---|---|---|
//! | [`exact`] counting | Few classes, or few neighbours each | The states fit in memory, and rejection is at its worst on sparse graphs |
//! | Rejection, [`tabulated`] | Up to 64 items, well balanced | The [`bound`] is close as it is, and a set is one word |
//! | Rejection, [`scaled`] | All the rest | [`weights`] bring the bound close for any size and imbalance |
//!
//! # Runs, gaps and stages
//!
//! Rules that reach further are for [`spaced`]. So are the rows of a [`Mixer`](crate::Mixer) that
//! the engine gives up on, or would take seconds over. The first way that fits is taken.
//!
//! | Way | Serves | Because | Uniform |
//! |---|---|---|---|
//! | Runs | Two classes, up to 1,000 rows | Each class can be cut into runs on its own | Exactly |
//! | Plain shuffles | Loose rules | One in some dozens is valid anyway | Exactly |
//! | Whole layers | Short lists, few classes, or rules that force most places | The states fit in memory | Exactly |
//! | Thinned layers, then a stir | All the rest | The work grows only with rows × classes | By test |
//!
//! # Seeds
//!
//! Seeded orders are fixed for good. The constants here and in [`spaced`] decide which way is taken
//! and so are part of that promise, as is the order of draws and of floating-point operations in
//! each way. A choice that needs an experiment makes it on fixed words, never on the caller's.

mod bits;
mod bound;
mod classes;
mod exact;
mod graph;
mod obstacle;
mod rejection;
mod scaled;
mod spaced;
mod tabulated;
mod weights;

use alloc::vec::Vec;

use num_bigint::BigUint;
use rand::Rng;

use self::{
    bits::Bits,
    classes::Classes,
    exact::Exact,
    graph::{graph, graph_apart},
    rejection::{Budget, Rejection, Run},
};
pub(crate) use self::{
    obstacle::Obstacle,
    spaced::{NoOrder, SpacedList, SpacedSampler},
};

/// Up to this many states, counting is quicker than finding out whether rejection works.
const FEW_STATES: usize = 1 << 15;

/// Up to this many states, an exact count is worth trying before an estimate.
const COUNTABLE_STATES: usize = 1 << 22;

/// Up to this many states, or neighbours per class, counting may succeed where rejection does not.
const MANY_STATES: usize = 1 << 26;
const FEW_NEIGHBOURS: usize = 6;

/// In that case rejection is trusted only if a rehearsal on this budget draws this many orders.
const REHEARSAL: Budget = Budget { steps: 20_000_000, tries: 0, most_steps: 0 };
const REHEARSED: u64 = 4;

/// When a shuffle gives up, or an estimate stops.
const BUDGET: Budget = Budget { steps: 500_000_000, tries: 500, most_steps: 2_000_000_000 };

/// A look at whether tries succeed, before any work is spent on finding out how seldom.
const GLANCE: Budget = Budget { steps: 1_000_000, tries: 32, most_steps: 30_000_000 };

/// The orders that an estimate draws if it can: enough for an interval of ±1%.
const ESTIMATE_FROM: u64 = 40_000;

#[derive(Clone)]
pub(crate) struct NeighbourSampler {
    classes: Classes,
    way: Way,
}

#[derive(Clone)]
enum Way {
    Exact(Exact),
    Rejection(Rejection),
}

/// The number of valid orders, with every item told apart.
pub(crate) enum OrderCount {
    Exact(BigUint),
    /// The number is the ceiling times the chance that a try is accepted.
    Sampled {
        ln_ceiling: f64,
        accepted: u64,
        tries: u64,
    },
    /// Its logarithm, between the ends of a 95% interval.
    Estimated([f64; 3]),
}

impl NeighbourSampler {
    /// `may_touch(a, b)` is asked once for each pair, with `a < b`.
    pub fn new(len: usize, may_touch: impl Fn(usize, usize) -> bool) -> Result<Self, Obstacle> {
        Self::of_graph(graph(len, may_touch))
    }

    /// For items that may touch unless they are together in one of `groups`.
    pub fn apart(len: usize, groups: impl Iterator<Item = Vec<usize>>) -> Result<Self, Obstacle> {
        Self::of_graph(graph_apart(len, groups))
    }

    fn of_graph(graph: Vec<Bits>) -> Result<Self, Obstacle> {
        Obstacle::find(&graph).map_or(Ok(()), Err)?;
        let classes = Classes::new(&graph);
        let way = Way::choose(&graph, &classes);
        match &way {
            Way::Exact(exact) if exact.is_empty() => Err(Obstacle::Exhausted),
            _ => Ok(Self { classes, way }),
        }
    }

    /// The method's name on the [engine's page](self).
    pub const fn method_name(&self) -> &'static str {
        match self.way {
            Way::Exact(_) => "recursive method",
            Way::Rejection(Rejection::Tabulated(_)) => "Huber",
            Way::Rejection(Rejection::Scaled(_)) => "Huber-Law",
        }
    }

    /// Groups of items that can change places in any valid order.
    pub fn classes(&self) -> impl Iterator<Item = &[usize]> {
        self.classes.members.iter().map(Vec::as_slice)
    }

    pub fn shuffle<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Vec<usize>> {
        match &self.way {
            Way::Exact(exact) => Some(exact.shuffle(&self.classes, rng)),
            Way::Rejection(rejection) => rejection.run(&self.classes, 1, BUDGET, rng).last,
        }
    }

    /// If a glance finds no order: the logarithm of how many orders there would have to be for a
    /// shuffle to expect one within its budget.
    fn ln_orders_needed(&self) -> Option<f64> {
        let Way::Rejection(rejection) = &self.way else { return None };
        let run = rejection.run(&self.classes, 1, GLANCE, &mut crate::seeded(0));
        let tries = BUDGET.steps as f64 * run.tries as f64 / run.steps as f64;
        (run.accepted == 0 && run.tries >= GLANCE.tries)
            .then(|| rejection.ln_ceiling() - libm::log(tries.max(BUDGET.tries as f64)))
    }

    pub fn count<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<OrderCount> {
        let rejection = match &self.way {
            Way::Exact(exact) => return Some(OrderCount::Exact(exact.orders(&self.classes))),
            Way::Rejection(rejection) => rejection,
        };
        if Exact::states(&self.classes) <= COUNTABLE_STATES
            && let Some(exact) = Exact::new(&self.classes)
        {
            return Some(OrderCount::Exact(exact.orders(&self.classes)));
        }
        let Run { accepted, tries, .. } = rejection.run(&self.classes, ESTIMATE_FROM, BUDGET, rng);
        (accepted > 0).then(|| OrderCount::Sampled {
            ln_ceiling: rejection.ln_ceiling(),
            accepted,
            tries,
        })
    }
}

impl Way {
    fn choose(graph: &[Bits], classes: &Classes) -> Self {
        let states = Exact::states(classes);
        if states <= FEW_STATES
            && let Some(exact) = Exact::new(classes)
        {
            return Self::Exact(exact);
        }
        let rejection = Rejection::new(graph, classes);
        let is_sparse =
            classes.touches.iter().map(Bits::len).sum::<usize>() <= FEW_NEIGHBOURS * classes.len();
        // The rehearsal has its own fixed words, so the choice depends on the graph alone.
        let rehearse =
            || rejection.run(classes, REHEARSED, REHEARSAL, &mut crate::seeded(0)).accepted;
        if (states <= MANY_STATES || is_sparse)
            && !Exact::is_hopeless(classes)
            && rehearse() < REHEARSED
            && let Some(exact) = Exact::new(classes)
        {
            return Self::Exact(exact);
        }
        Self::Rejection(rejection)
    }
}

#[cfg(test)]
mod tests;
