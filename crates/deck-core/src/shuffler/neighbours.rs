//! Orders in which the only rule is which items may touch: the Hamiltonian paths of a graph.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    graph::{Classes, Graph, Obstacle},
    recursive::CountTable,
    sequential_rejection::{Huber, HuberLaw, SequentialRejection},
};
use crate::count::OrderCount;

#[derive(Clone)]
pub(crate) struct NeighbourSampler {
    pub classes: Classes,
    method: Method,
}

#[derive(Clone)]
enum Method {
    Recursive(CountTable),
    Rejection(SequentialRejection),
}

impl NeighbourSampler {
    /// Chooses the method. Both are exact.
    ///
    /// A *state* of the recursive method is the last class, and how many of each class are left.
    /// Sequential rejection takes whichever of Huber's and Huber and Law's bounds is cheaper.
    pub fn new(graph: &Graph) -> Result<Self, Obstacle> {
        /// Up to this many states, counting is quicker than finding out whether rejection works.
        /// Three values of 20 rows have fewer, and so have ten different cards.
        const FEW_STATES: usize = 1 << 15;
        /// Up to this many states, or neighbours per class, counting may beat rejection.
        const MANY_STATES: usize = 1 << 26;
        const FEW_NEIGHBOURS: usize = 6;
        /// Huber's tries, on up to 64 items, are so cheap that e^this times as many will do.
        const LN_HUBER_ADVANTAGE: f64 = 1.0;

        Obstacle::find(graph).map_or(Ok(()), Err)?;
        let classes = Classes::new(graph);
        let states = CountTable::states(&classes);
        if states <= FEW_STATES
            && let Some(table) = CountTable::new(&classes)
        {
            return Self::counted(classes, table);
        }
        let huber_law = HuberLaw::new(&classes);
        let rejection = match Huber::new(graph) {
            Some(huber) if huber.ln_upper_bound < huber_law.ln_upper_bound + LN_HUBER_ADVANTAGE => {
                SequentialRejection::Huber(huber)
            }
            _ => SequentialRejection::HuberLaw(huber_law),
        };
        if (states <= MANY_STATES || classes.neighbours() <= FEW_NEIGHBOURS * classes.len())
            && !CountTable::must_exceed_memory(&classes)
            && !rejection.passes_pilot_run(&classes)
            && let Some(table) = CountTable::new(&classes)
        {
            return Self::counted(classes, table);
        }
        Ok(Self { classes, method: Method::Rejection(rejection) })
    }

    fn counted(classes: Classes, table: CountTable) -> Result<Self, Obstacle> {
        if table.is_empty() {
            return Err(Obstacle::Exhausted);
        }
        Ok(Self { classes, method: Method::Recursive(table) })
    }

    pub const fn name(&self) -> &'static str {
        match self.method {
            Method::Recursive(_) => "recursive method",
            Method::Rejection(SequentialRejection::Huber(_)) => "Huber",
            Method::Rejection(SequentialRejection::HuberLaw(_)) => "Huber-Law",
        }
    }

    pub fn shuffle(&self, rng: &mut dyn Rng) -> Option<Vec<usize>> {
        match &self.method {
            Method::Recursive(table) => Some(table.shuffle(&self.classes, rng)),
            Method::Rejection(rejection) => rejection.shuffle(&self.classes, rng),
        }
    }

    /// Counts by the recursive method, or else estimates from how often sequential rejection succeeds.
    pub fn count(&self, rng: &mut dyn Rng) -> Option<OrderCount> {
        /// Up to this many states, an exact count is worth trying before an estimate.
        const COUNTABLE_STATES: usize = 1 << 22;

        let Self { classes, method } = self;
        match method {
            Method::Recursive(table) => Some(OrderCount::Exact(table.orders(classes))),
            _ if CountTable::states(classes) <= COUNTABLE_STATES
                && let Some(table) = CountTable::new(classes) =>
            {
                Some(OrderCount::Exact(table.orders(classes)))
            }
            Method::Rejection(rejection) => rejection.estimate(classes, rng),
        }
    }

    /// See [`SequentialRejection::ln_orders_needed`]. The recursive method needs only one.
    pub fn ln_orders_needed(&self) -> Option<f64> {
        let Method::Rejection(rejection) = &self.method else { return None };
        rejection.ln_orders_needed(&self.classes)
    }
}
