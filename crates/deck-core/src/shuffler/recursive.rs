//! The recursive method: count every valid sequence of classes, draw a number below the count, and
//! unrank it (Nijenhuis and Wilf, *Combinatorial Algorithms*, 1978). The count also proves
//! impossibility.
//!
//! The counting is the dynamic programme of Bellman (1962) and of Held and Karp (1962). How a
//! sequence can go on depends only on what is left and on its last class, so prefixes that agree in
//! both are counted together. Only states that can be reached are kept, which is why large sparse
//! graphs are within reach too.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};
use core::iter;

use itertools::Itertools;
use num_bigint::BigUint;
use rand::Rng;

use super::graph::{BitSet, Classes};
use crate::draw;

/// Counting stops when its tables would take about this many bytes.
const MEMORY: u64 = 100_000_000;

/// What is charged against that for a state, each class in it, and each ending beside its count.
/// These are fixed, not measured, so that counting stops at the same point on every platform.
const BYTES_PER_STATE: u64 = 220;
const BYTES_PER_CLASS: u64 = 2;
const BYTES_PER_ENDING: u64 = 64;

/// How many members of each class are still unplaced.
type Unplaced = Box<[u16]>;

/// How many prefixes end on each class; on `None`, the empty prefix.
type Endings = Vec<(Option<u16>, BigUint)>;

#[derive(Clone)]
pub(crate) struct CountTable {
    /// The prefixes of each length.
    layers: Vec<BTreeMap<Unplaced, Endings>>,
    sequences: BigUint,
}

impl CountTable {
    /// The most states that counting can meet.
    pub fn states(classes: &Classes) -> usize {
        classes.sizes().fold(classes.len(), |states, size| states.saturating_mul(size + 1))
    }

    /// Whether counting is sure to run out of memory. A walk through different classes may go to
    /// and fro between its first two, then its next two, and so on, each as often as their members
    /// last. Every such prefix leaves a state of its own.
    pub fn must_exceed_memory(classes: &Classes) -> bool {
        let mut unvisited = BitSet::full(classes.len());
        let walk = iter::successors(Some(0), |&class| {
            unvisited.remove(class);
            classes.touches[class].intersection(&unvisited).next()
        });
        let sizes = walk.map(|class| classes.members[class].len() as u64);
        let states = sizes.tuples().map(|(a, b)| a.min(b)).fold(1, u64::saturating_mul);
        states > MEMORY / BYTES_PER_STATE
    }

    /// Counts, unless there are too many states.
    pub fn new(classes: &Classes) -> Option<Self> {
        let everything: Unplaced = classes.sizes().map(|size| size as u16).collect();
        let mut layers = vec![BTreeMap::from([(everything, vec![(None, BigUint::from(1_u8))])])];
        let state_bytes = BYTES_PER_STATE + BYTES_PER_CLASS * classes.len() as u64;
        let mut memory = MEMORY;
        for length in 0..classes.sizes().sum() {
            let mut longer: BTreeMap<Unplaced, Endings> = BTreeMap::new();
            for (left, endings) in &layers[length] {
                for next in (0..classes.len()).filter(|&next| left[next] > 0) {
                    let ways: BigUint =
                        endings_before(Some(next), endings, classes).map(|(_, ways)| ways).sum();
                    if ways == BigUint::ZERO {
                        continue;
                    }
                    let mut left = left.clone();
                    left[next] -= 1;
                    let endings = longer.entry(left).or_default();
                    if endings.is_empty() {
                        memory = memory.checked_sub(state_bytes)?;
                    }
                    let count_bytes = ways.bits() / u64::from(u8::BITS);
                    memory = memory.checked_sub(BYTES_PER_ENDING + count_bytes)?;
                    endings.push((Some(next as u16), ways));
                }
            }
            layers.push(longer);
        }
        let complete = layers.last()?.values().flatten();
        Some(Self { sequences: complete.map(|(_, ways)| ways).sum(), layers })
    }

    pub fn is_empty(&self) -> bool {
        self.sequences == BigUint::ZERO
    }

    /// The number of orders: sequences times the orders of each class in its places.
    pub fn orders(&self, classes: &Classes) -> BigUint {
        classes.sizes().flat_map(|size| 1..=size).product::<BigUint>() * &self.sequences
    }

    /// Builds the drawn sequence from its end. It stays that way round, which is just as uniform.
    pub fn shuffle(&self, classes: &Classes, rng: &mut dyn Rng) -> Vec<usize> {
        let mut rank = draw::below_big(&self.sequences, rng);
        let mut left = vec![0; classes.len()];
        let mut sequence = Vec::new();
        for layer in self.layers.iter().rev() {
            for (last, ways) in
                endings_before(sequence.last().copied(), &layer[left.as_slice()], classes)
            {
                if rank < *ways {
                    if let Some(last) = last {
                        left[last] += 1;
                        sequence.push(last);
                    }
                    break;
                }
                rank -= ways;
            }
        }
        classes.interleave(&sequence, rng)
    }
}

/// The endings that `next` may follow. `None` stands for either end of the order.
fn endings_before<'a>(
    next: Option<usize>,
    endings: &'a Endings,
    classes: &'a Classes,
) -> impl Iterator<Item = (Option<usize>, &'a BigUint)> {
    let endings = endings.iter().map(|(last, ways)| (last.map(usize::from), ways));
    endings.filter(move |(last, _)| {
        last.zip(next).is_none_or(|(last, next)| classes.touches[next].contains(last))
    })
}
