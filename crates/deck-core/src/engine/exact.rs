//! Counting every valid sequence of classes. That gives the exact number, proves impossibility,
//! and draws without rejection: pick a number below the count, and find the sequence that has it.
//!
//! How a sequence can go on depends only on what is left and on its last class, so beginnings that
//! agree in both are counted together. Only states that can be reached are kept, which is why large
//! sparse graphs are within reach too.

use alloc::{boxed::Box, collections::BTreeMap, vec, vec::Vec};
use core::iter;

use itertools::Itertools;
use num_bigint::BigUint;
use rand::Rng;

use super::{Bits, Classes};
use crate::draw;

/// Counting stops when its tables would take about this many bytes.
const MEMORY: u64 = 100_000_000;

/// What is charged against that for each state and each ending, beside their numbers. These are
/// fixed, not measured, so that counting stops at the same point on every platform.
const BYTES_PER_STATE: u64 = 220;
const BYTES_PER_ENDING: u64 = 64;

/// How many members of each class are still unplaced.
type Left = Box<[u16]>;

/// How many beginnings end on each class; on `None`, the empty beginning.
type Endings = Vec<(Option<u16>, BigUint)>;

#[derive(Clone)]
pub(super) struct Exact {
    /// The beginnings of each length.
    layers: Vec<BTreeMap<Left, Endings>>,
    sequences: BigUint,
}

impl Exact {
    /// The most states that counting can meet.
    pub fn states(classes: &Classes) -> usize {
        classes.sizes().fold(classes.len(), |states, size| states.saturating_mul(size + 1))
    }

    /// Whether counting is sure to run out of memory. A walk through different classes may go to
    /// and fro between its first two, then its next two, and so on, each as often as their members
    /// last. Every such beginning leaves a state of its own.
    pub fn is_hopeless(classes: &Classes) -> bool {
        let mut unvisited = Bits::full(classes.len());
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
        let everything: Left = classes.sizes().map(|size| size as u16).collect();
        let mut layers = vec![BTreeMap::from([(everything, vec![(None, BigUint::from(1_u8))])])];
        let mut memory = MEMORY;
        for length in 0..classes.sizes().sum() {
            let mut longer: BTreeMap<Left, Endings> = BTreeMap::new();
            for (left, endings) in &layers[length] {
                for next in (0..classes.len()).filter(|&next| left[next] > 0) {
                    let ways: BigUint =
                        before(Some(next), endings, classes).map(|(_, ways)| ways).sum();
                    if ways == BigUint::ZERO {
                        continue;
                    }
                    let mut left = left.clone();
                    left[next] -= 1;
                    let endings = longer.entry(left).or_default();
                    if endings.is_empty() {
                        memory = memory.checked_sub(BYTES_PER_STATE + 2 * classes.len() as u64)?;
                    }
                    memory = memory.checked_sub(BYTES_PER_ENDING + ways.bits() / 8)?;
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

    /// The number of orders: sequences times the ways to deal each class into its places.
    pub fn orders(&self, classes: &Classes) -> BigUint {
        classes.sizes().flat_map(|size| 1..=size).product::<BigUint>() * &self.sequences
    }

    /// Builds the drawn sequence from its end. It stays that way round, which is just as uniform.
    pub fn shuffle<R: Rng + ?Sized>(&self, classes: &Classes, rng: &mut R) -> Vec<usize> {
        let mut number = draw::below_big(&self.sequences, rng);
        let mut left = vec![0; classes.len()];
        let mut sequence = Vec::new();
        for layer in self.layers.iter().rev() {
            for (last, ways) in before(sequence.last().copied(), &layer[left.as_slice()], classes) {
                if number < *ways {
                    if let Some(last) = last {
                        left[last] += 1;
                        sequence.push(last);
                    }
                    break;
                }
                number -= ways;
            }
        }
        classes.deal(&sequence, rng)
    }
}

/// The endings that `next` may follow. `None` is the void at either end, which touches anything.
fn before<'a>(
    next: Option<usize>,
    endings: &'a Endings,
    classes: &'a Classes,
) -> impl Iterator<Item = (Option<usize>, &'a BigUint)> {
    let endings = endings.iter().map(|(last, ways)| (last.map(usize::from), ways));
    endings.filter(move |(last, _)| {
        last.zip(next).is_none_or(|(last, next)| classes.touches[next].contains(last))
    })
}
