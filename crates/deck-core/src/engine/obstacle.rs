//! Quick proofs that a graph has no Hamiltonian path.

use alloc::{collections::VecDeque, vec, vec::Vec};

use itertools::Itertools;

use super::Bits;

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
    /// One among items that may touch unless they are together in one of `groups`.
    pub fn among(len: usize, groups: impl Iterator<Item = Vec<usize>>) -> Option<Self> {
        Self::find(&super::graph_apart(len, groups))
    }

    pub(super) fn find(graph: &[Bits]) -> Option<Self> {
        cut_off(graph).or_else(|| crowded(graph))
    }
}

/// The smallest connected part, if there are several.
fn cut_off(graph: &[Bits]) -> Option<Obstacle> {
    let mut unreached = Bits::full(graph.len());
    let mut parts = Vec::new();
    for first in 0..graph.len() {
        if unreached.contains(first) {
            unreached.remove(first);
            let mut part = vec![first];
            let mut done = 0;
            while let Some(&item) = part.get(done) {
                part.extend(unreached.take(&graph[item]));
                done += 1;
            }
            parts.push(part);
        }
    }
    let smallest = parts.into_iter().min_by_key(Vec::len)?;
    (smallest.len() < graph.len())
        .then(|| Obstacle::Disconnected(smallest.into_iter().sorted().collect()))
}

/// In an order every item but the last has a successor of its own, so look for a largest matching
/// of items to successors. The searches that fail to extend it end up covering a set of items that
/// clash with each other and outnumber their neighbours (Hall's theorem).
///
/// Such a set needs a neighbour in each gap, and one more to lead on to any other item.
fn crowded(graph: &[Bits]) -> Option<Obstacle> {
    let mut matching = Matching::new(graph);
    for item in 0..graph.len() {
        matching.add(item);
    }
    let items = matching.crowd.into_iter().sorted().collect_vec();
    let neighbours = graph.len() - matching.beyond_crowd.len();
    let alternates = items.len() == neighbours + 1 && items.len() + neighbours == graph.len();
    (!items.is_empty() && !alternates).then_some(Obstacle::HallViolator { items, neighbours })
}

/// Items paired with successors, none of which serves twice.
struct Matching<'a> {
    graph: &'a [Bits],
    successor: Vec<Option<usize>>,
    predecessor: Vec<usize>,
    /// The items that are no one's successor yet.
    free: Bits,
    /// For each successor that a search has met, the item that would like to take it over.
    wanted_by: Vec<usize>,
    /// The items that failed searches have covered, and all that are not their neighbours.
    crowd: Vec<usize>,
    beyond_crowd: Bits,
}

impl<'a> Matching<'a> {
    fn new(graph: &'a [Bits]) -> Self {
        Self {
            graph,
            successor: vec![None; graph.len()],
            predecessor: vec![0; graph.len()],
            free: Bits::full(graph.len()),
            wanted_by: vec![0; graph.len()],
            crowd: Vec::new(),
            beyond_crowd: Bits::full(graph.len()),
        }
    }

    /// Finds `first` a successor, if need be one whose predecessor can find another, and so on.
    fn add(&mut self, first: usize) {
        // What a failed search has covered can never help a later one.
        let mut unreached = self.beyond_crowd.clone();
        let mut queue = VecDeque::from([first]);
        let mut searched = Vec::new();
        while let Some(item) = queue.pop_front() {
            let free = self.graph[item].intersection(&self.free).next();
            if let Some(next) = free {
                return self.hand_over(item, next);
            }
            searched.push(item);
            for taken in unreached.take(&self.graph[item]) {
                self.wanted_by[taken] = item;
                queue.push_back(self.predecessor[taken]);
            }
        }
        self.crowd.extend(searched);
        self.beyond_crowd = unreached;
    }

    /// Gives `item` the free `next`, its old successor to the item that wanted it, and so on.
    fn hand_over(&mut self, mut item: usize, mut next: usize) {
        self.free.remove(next);
        loop {
            self.predecessor[next] = item;
            let Some(released) = self.successor[item].replace(next) else { return };
            item = self.wanted_by[released];
            next = released;
        }
    }
}
