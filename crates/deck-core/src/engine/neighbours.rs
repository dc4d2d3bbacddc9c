//! Orders in which the only rule is which items may touch. The [engine's page](super) has the
//! outline.

mod bit_set;
mod bound;
mod classes;
mod graph;
mod huber;
mod huber_law;
pub(super) mod obstacle;
mod recursive;
mod rejection;
mod sinkhorn;

use alloc::vec::Vec;

use rand::Rng;

use self::{
    bit_set::BitSet,
    classes::Classes,
    graph::{graph, graph_apart},
    obstacle::Obstacle,
    recursive::CountTable,
    rejection::{Budget, SequentialRejection, TryOutcomes},
};
use super::{order_count::OrderCount, pilot};

/// Up to this many states, counting is quicker than finding out whether rejection works.
const FEW_STATES: usize = 1 << 15;

/// Up to this many states, an exact count is worth trying before an estimate.
const COUNTABLE_STATES: usize = 1 << 22;

/// Up to this many states, or neighbours per class, counting may succeed where rejection does not.
const MANY_STATES: usize = 1 << 26;
const FEW_NEIGHBOURS: usize = 6;

/// In that case rejection is trusted only if a pilot run on this budget draws this many orders.
const PILOT: Budget = Budget { steps: 20_000_000, tries: 0, most_steps: 0 };
const PILOT_ORDERS: u64 = 4;

/// When a shuffle gives up, or an estimate stops.
const BUDGET: Budget = Budget { steps: 500_000_000, tries: 500, most_steps: 2_000_000_000 };

/// A look at whether tries succeed, before any work is spent on finding out how seldom.
const SHORT_PILOT: Budget = Budget { steps: 1_000_000, tries: 32, most_steps: 30_000_000 };

/// The orders that an estimate draws if it can: enough for an interval of ±1%.
const ESTIMATE_FROM: u64 = 40_000;

/// Draws and counts the Hamiltonian paths of a graph.
#[derive(Clone)]
pub(crate) struct NeighbourSampler {
    classes: Classes,
    method: NeighbourMethod,
}

#[derive(Clone)]
enum NeighbourMethod {
    Recursive(CountTable),
    Rejection(SequentialRejection),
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

    fn of_graph(graph: Vec<BitSet>) -> Result<Self, Obstacle> {
        Obstacle::find(&graph).map_or(Ok(()), Err)?;
        let classes = Classes::new(&graph);
        let method = NeighbourMethod::choose(&graph, &classes);
        match &method {
            NeighbourMethod::Recursive(table) if table.is_empty() => Err(Obstacle::Exhausted),
            _ => Ok(Self { classes, method }),
        }
    }

    /// The method's name on the [engine's page](super).
    pub const fn method_name(&self) -> &'static str {
        match self.method {
            NeighbourMethod::Recursive(_) => "recursive method",
            NeighbourMethod::Rejection(SequentialRejection::Huber(_)) => "Huber",
            NeighbourMethod::Rejection(SequentialRejection::HuberLaw(_)) => "Huber-Law",
        }
    }

    /// Groups of items that can change places in any valid order.
    pub fn classes(&self) -> impl Iterator<Item = &[usize]> {
        self.classes.members.iter().map(Vec::as_slice)
    }

    pub fn shuffle<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Vec<usize>> {
        match &self.method {
            NeighbourMethod::Recursive(table) => Some(table.shuffle(&self.classes, rng)),
            NeighbourMethod::Rejection(rejection) => {
                rejection.run(&self.classes, 1, BUDGET, rng).last
            }
        }
    }

    /// If a short pilot run finds no order: the logarithm of how many orders there would have to be
    /// for a shuffle to expect one within its budget.
    pub(super) fn ln_orders_needed(&self) -> Option<f64> {
        let NeighbourMethod::Rejection(rejection) = &self.method else { return None };
        let pilot = rejection.run(&self.classes, 1, SHORT_PILOT, &mut pilot::rng());
        let tries = BUDGET.steps as f64 * pilot.tries as f64 / pilot.steps as f64;
        (pilot.accepted == 0 && pilot.tries >= SHORT_PILOT.tries)
            .then(|| rejection.ln_upper_bound() - libm::log(tries.max(BUDGET.tries as f64)))
    }

    pub fn count<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<OrderCount> {
        let rejection = match &self.method {
            NeighbourMethod::Recursive(table) => {
                return Some(OrderCount::Exact(table.orders(&self.classes)));
            }
            NeighbourMethod::Rejection(rejection) => rejection,
        };
        if CountTable::states(&self.classes) <= COUNTABLE_STATES
            && let Some(table) = CountTable::new(&self.classes)
        {
            return Some(OrderCount::Exact(table.orders(&self.classes)));
        }
        let TryOutcomes { accepted, tries, .. } =
            rejection.run(&self.classes, ESTIMATE_FROM, BUDGET, rng);
        (accepted > 0).then(|| OrderCount::FromAcceptanceRate {
            ln_upper_bound: rejection.ln_upper_bound(),
            accepted,
            tries,
        })
    }
}

impl NeighbourMethod {
    fn choose(graph: &[BitSet], classes: &Classes) -> Self {
        let states = CountTable::states(classes);
        if states <= FEW_STATES
            && let Some(table) = CountTable::new(classes)
        {
            return Self::Recursive(table);
        }
        let rejection = SequentialRejection::new(graph, classes);
        let is_sparse = classes.touches.iter().map(BitSet::len).sum::<usize>()
            <= FEW_NEIGHBOURS * classes.len();
        let pilot_orders =
            || rejection.run(classes, PILOT_ORDERS, PILOT, &mut pilot::rng()).accepted;
        if (states <= MANY_STATES || is_sparse)
            && !CountTable::must_exceed_memory(classes)
            && pilot_orders() < PILOT_ORDERS
            && let Some(table) = CountTable::new(classes)
        {
            return Self::Recursive(table);
        }
        Self::Rejection(rejection)
    }
}

#[cfg(test)]
mod tests;
