//! Quick proofs that a graph has no Hamiltonian path: it is disconnected, or it fails the condition
//! of Hall's marriage theorem (P. Hall, "On representatives of subsets", 1935).

use alloc::{collections::VecDeque, format, string::String, vec, vec::Vec};

use itertools::Itertools;

use super::bit_set::BitSet;
use crate::impossible::{Impossible, fit, group};

/// Why no order is valid.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// These items all clash with each other, and have too few neighbours to go between them.
    HallViolator { items: Vec<usize>, neighbours: usize },
    /// These items may touch none of the others.
    Disconnected(Vec<usize>),
    /// Counting found no order.
    Exhausted,
}

impl Obstacle {
    pub(crate) fn find(graph: &[BitSet]) -> Option<Self> {
        smallest_component(graph).or_else(|| hall_violator(graph))
    }

    /// Puts it in words, for `total` items, which are called `noun` together and `name` singly.
    pub(crate) fn explain(
        self,
        total: usize,
        noun: &str,
        name: impl Fn(usize) -> String,
    ) -> Impossible {
        match self {
            Self::HallViolator { items, neighbours } => {
                let group = group(&items, total, noun, name);
                let shortage = if items.len() + neighbours == total {
                    fit(total.div_ceil(2))
                } else {
                    let needed = items.len();
                    format!(
                        "they need {needed} others that may stand beside them, and have {neighbours}"
                    )
                };
                Impossible::because(items, format!("{group} all clash with each other; {shortage}"))
            }
            Self::Disconnected(items) => {
                let group = group(&items, total, noun, name);
                Impossible::because(items, format!("{group} may stand beside none of the others"))
            }
            Self::Exhausted => {
                Impossible::because([], format!("every order of these {total} {noun} has a clash"))
            }
        }
    }
}

/// The smallest connected component, if there are several.
fn smallest_component(graph: &[BitSet]) -> Option<Obstacle> {
    let mut unreached = BitSet::full(graph.len());
    let mut components = Vec::new();
    for first in 0..graph.len() {
        if unreached.contains(first) {
            unreached.remove(first);
            let mut component = vec![first];
            let mut done = 0;
            while let Some(&item) = component.get(done) {
                component.extend(unreached.take(&graph[item]));
                done += 1;
            }
            components.push(component);
        }
    }
    let smallest = components.into_iter().min_by_key(Vec::len)?;
    (smallest.len() < graph.len())
        .then(|| Obstacle::Disconnected(smallest.into_iter().sorted().collect()))
}

/// In an order every item but the last has a successor of its own, so look for a largest matching
/// of items to successors. The searches that fail to extend it end up covering a set of items that
/// clash with each other and outnumber their neighbours (Hall's theorem).
///
/// Such a set needs a neighbour in each gap, and one more to lead on to any other item.
fn hall_violator(graph: &[BitSet]) -> Option<Obstacle> {
    let mut matching = Matching::new(graph);
    for item in 0..graph.len() {
        matching.add(item);
    }
    let items = matching.violator.into_iter().sorted().collect_vec();
    let neighbours = graph.len() - matching.non_neighbours.len();
    let alternates = items.len() == neighbours + 1 && items.len() + neighbours == graph.len();
    (!items.is_empty() && !alternates).then_some(Obstacle::HallViolator { items, neighbours })
}

/// Items paired with successors, none of which serves twice.
struct Matching<'a> {
    graph: &'a [BitSet],
    successor: Vec<Option<usize>>,
    predecessor: Vec<usize>,
    /// The items that are no one's successor yet.
    free: BitSet,
    /// For each successor that a search has met, the item that would like to take it over.
    wanted_by: Vec<usize>,
    /// The items that failed searches have covered, and all that are not their neighbours.
    violator: Vec<usize>,
    non_neighbours: BitSet,
}

impl<'a> Matching<'a> {
    fn new(graph: &'a [BitSet]) -> Self {
        Self {
            graph,
            successor: vec![None; graph.len()],
            predecessor: vec![0; graph.len()],
            free: BitSet::full(graph.len()),
            wanted_by: vec![0; graph.len()],
            violator: Vec::new(),
            non_neighbours: BitSet::full(graph.len()),
        }
    }

    /// Finds `first` a successor, by a breadth-first search for an augmenting path.
    fn add(&mut self, first: usize) {
        // What a failed search has covered can never help a later one.
        let mut unreached = self.non_neighbours.clone();
        let mut queue = VecDeque::from([first]);
        let mut searched = Vec::new();
        while let Some(item) = queue.pop_front() {
            let free = self.graph[item].intersection(&self.free).next();
            if let Some(next) = free {
                return self.augment(item, next);
            }
            searched.push(item);
            for taken in unreached.take(&self.graph[item]) {
                self.wanted_by[taken] = item;
                queue.push_back(self.predecessor[taken]);
            }
        }
        self.violator.extend(searched);
        self.non_neighbours = unreached;
    }

    /// Gives `item` the free `next`, its old successor to the item that wanted it, and so on.
    fn augment(&mut self, mut item: usize, mut next: usize) {
        self.free.remove(next);
        loop {
            self.predecessor[next] = item;
            let Some(released) = self.successor[item].replace(next) else { return };
            item = self.wanted_by[released];
            next = released;
        }
    }
}
