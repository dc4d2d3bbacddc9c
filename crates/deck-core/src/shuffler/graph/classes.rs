//! Classes of twins: vertices that have the same neighbours, apart from each other.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use rand::Rng;

use super::bit_set::BitSet;
use crate::draw;

/// The items, grouped so that a class's members treat all other items alike. A sampler then has
/// only to order the classes, and shuffling the members into their places does the rest.
#[derive(Clone)]
pub(crate) struct Classes {
    pub members: Vec<Vec<usize>>,
    /// For each class, those that it may touch: itself too, if its members may touch each other.
    pub touches: Vec<BitSet>,
}

impl Classes {
    pub fn new(graph: &[BitSet]) -> Self {
        // Twins that clash have equal rows. Twins that may touch do once each has itself added.
        let mut clashing = BTreeMap::new();
        let mut touching = BTreeMap::new();
        let mut members: Vec<Vec<usize>> = Vec::new();
        for (item, row) in graph.iter().enumerate() {
            let mut with_itself = row.clone();
            with_itself.insert(item);
            match clashing.get(row).or(touching.get(&with_itself)) {
                Some(&class) => Vec::push(&mut members[class], item),
                None => {
                    clashing.insert(row, members.len());
                    touching.insert(with_itself, members.len());
                    members.push(vec![item]);
                }
            }
        }
        let last_members: Vec<usize> = members.iter().map(|class| class[class.len() - 1]).collect();
        let touches = members.iter().map(|class| {
            let mut row = BitSet::full(members.len());
            for (other, &item) in last_members.iter().enumerate() {
                if !graph[class[0]].contains(item) {
                    row.remove(other);
                }
            }
            row
        });
        Self { touches: touches.collect(), members }
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// How many classes each class may touch, in all.
    pub fn neighbours(&self) -> usize {
        self.touches.iter().map(BitSet::len).sum()
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> + Clone {
        self.members.iter().map(Vec::len)
    }

    /// Turns a sequence of classes into a uniformly chosen order of items with that sequence.
    pub fn interleave(&self, sequence: &[usize], rng: &mut dyn Rng) -> Vec<usize> {
        draw::interleave(self.members.clone(), sequence.iter().copied(), rng)
    }
}
