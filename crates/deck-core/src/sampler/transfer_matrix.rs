//! The transfer-matrix method, on a *trellis*: a graph with a layer of states for each place, whose
//! paths are valid sequences.
//!
//! Counting its paths layer by layer is the transfer-matrix method (Stanley, *Enumerative
//! Combinatorics*, volume 1, scope 4.7). Drawing one from the end, by those counts, is known for
//! hidden Markov models as forward filtering, backward sampling.

mod sweep;

use alloc::{vec, vec::Vec};
use core::iter;

use num_bigint::BigUint;
use rand::Rng;

pub(super) use self::sweep::{MOST_CELLS, Sweep, SweepError, full_trellis};
use super::spaced::ClassId;
use crate::draw;

/// Stands for the state before the first row, and ends each chain of siblings.
pub(crate) const ROOT: u32 = 0;

/// Placing one class. A state is known by the last edge that was found to lead to it.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: u32,
    /// The edge before this one that leads to the same state.
    pub sibling: u32,
    pub class: ClassId,
    /// The prefixes that end in this edge or an earlier sibling, on the layer's own scale.
    pub weight: f64,
}

#[derive(Clone)]
pub(crate) struct Trellis {
    pub edges: Vec<Edge>,
    /// Where each layer's edges start.
    pub starts: Vec<usize>,
    /// The logarithm of the number of valid sequences, or of an unbiased estimate of it.
    pub ln_sequences: f64,
    /// Whether every valid sequence is here, with its due weight.
    pub is_complete: bool,
}

impl Trellis {
    pub fn new() -> Self {
        let root = Edge { from: ROOT, sibling: ROOT, class: 0, weight: 0.0 };
        Self { edges: vec![root], starts: Vec::new(), ln_sequences: 0.0, is_complete: true }
    }

    /// Walks back from the last state, and chooses among each state's edges by weight.
    pub fn draw(&self, rng: &mut dyn Rng) -> Vec<ClassId> {
        let mut sequence = vec![0; self.starts.len()];
        let mut edge = self.edges[self.edges.len() - 1];
        for class in sequence.iter_mut().rev() {
            let drawn = draw::unit(rng) * edge.weight;
            while drawn < self.edges[edge.sibling as usize].weight {
                edge = self.edges[edge.sibling as usize];
            }
            *class = edge.class;
            edge = self.edges[edge.from as usize];
        }
        sequence
    }

    /// The number of sequences in the graph.
    pub fn count(&self) -> BigUint {
        let ends = self.starts.iter().copied().skip(1).chain(iter::once(self.edges.len()));
        let mut before = vec![BigUint::from(1_u8)];
        for (&start, end) in self.starts.iter().zip(ends) {
            let start_before = start - before.len();
            let mut counts: Vec<BigUint> = Vec::with_capacity(end - start);
            for edge in &self.edges[start..end] {
                let own = &before[edge.from as usize - start_before];
                counts.push(match edge.sibling {
                    ROOT => own.clone(),
                    sibling => own + &counts[sibling as usize - start],
                });
            }
            before = counts;
        }
        before.pop().unwrap_or_default()
    }
}
