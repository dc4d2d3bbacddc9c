//! Quick proofs that a graph has no Hamiltonian path.

use std::collections::VecDeque;

use itertools::Itertools;

use super::Bits;

/// Why no order is valid.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// These items all clash with each other, and have too few neighbours to go between them.
    Crowded { items: Vec<usize>, neighbours: usize },
    /// These items may touch none of the others.
    CutOff(Vec<usize>),
    /// Counting found no order.
    Exhausted,
}

impl Obstacle {
    pub(super) fn find(graph: &[Bits]) -> Option<Self> {
        cut_off(graph).or_else(|| crowded(graph))
    }
}

/// The smallest connected part, if there are several.
fn cut_off(graph: &[Bits]) -> Option<Obstacle> {
    let (mut unreached, mut parts) = (Bits::full(graph.len()), Vec::new());
    for first in 0..graph.len() {
        if unreached.contains(first) {
            unreached.remove(first);
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&item) = part.get(done) {
                part.extend(unreached.take(&graph[item]));
                done += 1;
            }
            parts.push(part);
        }
    }
    let smallest =
        parts.into_iter().min_by_key(Vec::len).filter(|part| part.len() < graph.len())?;
    Some(Obstacle::CutOff(smallest.into_iter().sorted().collect()))
}

/// In an order every item but the last has a successor of its own, so look for a largest matching
/// of items to successors. The searches that fail to extend it end up covering a set of items that
/// clash with each other and outnumber their neighbours (Hall's theorem).
///
/// Such a set needs a neighbour in each gap, and one more to lead on to any other item.
fn crowded(graph: &[Bits]) -> Option<Obstacle> {
    let len = graph.len();
    let (mut successor, mut predecessor) = (vec![None; len], vec![0; len]);
    let (mut free, mut not_neighbours) = (Bits::full(len), Bits::full(len));
    let (mut items, mut reached_from) = (Vec::new(), vec![0; len]);
    for first in 0..len {
        // What a failed search has covered can never help a later one.
        let (mut unreached, mut queue, mut searched) =
            (not_neighbours.clone(), VecDeque::from([first]), Vec::new());
        let mut found = None;
        while let (None, Some(item)) = (found, queue.pop_front()) {
            searched.push(item);
            found = graph[item].intersection(&free).next().map(|next| (item, next));
            if found.is_none() {
                for taken in unreached.take(&graph[item]) {
                    reached_from[taken] = item;
                    queue.push_back(predecessor[taken]);
                }
            }
        }
        match found {
            Some((_, next)) => free.remove(next),
            None => {
                items.extend(searched);
                not_neighbours = unreached;
            }
        }
        while let Some((item, next)) = found {
            predecessor[next] = item;
            found =
                successor[item].replace(next).map(|released| (reached_from[released], released));
        }
    }
    let neighbours = len - not_neighbours.len();
    let fits = items.is_empty() || items.len() == neighbours + 1 && items.len() + neighbours == len;
    items.sort_unstable();
    (!fits).then_some(Obstacle::Crowded { items, neighbours })
}
