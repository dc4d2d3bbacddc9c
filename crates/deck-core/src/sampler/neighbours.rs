//! Orders in which the only rule is which items may touch: the Hamiltonian paths of a graph.

use alloc::vec::Vec;

use rand::Rng;

use super::{
    graph::{Classes, Obstacle},
    recursive::CountTable,
    sequential_rejection::SequentialRejection,
};

#[derive(Clone)]
pub(crate) struct NeighbourSampler {
    pub classes: Classes,
    pub method: NeighbourMethod,
}

#[derive(Clone)]
pub(crate) enum NeighbourMethod {
    Recursive(CountTable),
    Rejection(SequentialRejection),
}

impl NeighbourSampler {
    /// Fails if the `method` has counted no order.
    pub fn new(classes: Classes, method: NeighbourMethod) -> Result<Self, Obstacle> {
        match &method {
            NeighbourMethod::Recursive(table) if table.is_empty() => Err(Obstacle::Exhausted),
            _ => Ok(Self { classes, method }),
        }
    }

    pub const fn name(&self) -> &'static str {
        match self.method {
            NeighbourMethod::Recursive(_) => "recursive method",
            NeighbourMethod::Rejection(SequentialRejection::Huber(_)) => "Huber",
            NeighbourMethod::Rejection(SequentialRejection::HuberLaw(_)) => "Huber-Law",
        }
    }

    pub fn shuffle<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Vec<usize>> {
        match &self.method {
            NeighbourMethod::Recursive(table) => Some(table.shuffle(&self.classes, rng)),
            NeighbourMethod::Rejection(rejection) => rejection.shuffle(&self.classes, rng),
        }
    }

    /// See [`SequentialRejection::ln_orders_needed`]. The recursive method needs only one.
    pub fn ln_orders_needed(&self) -> Option<f64> {
        let NeighbourMethod::Rejection(rejection) = &self.method else { return None };
        rejection.ln_orders_needed(&self.classes)
    }
}
