//! A sweep builds the trellis from the first place to the last.

use alloc::{vec, vec::Vec};
use core::mem;

use hashbrown::{HashTable, hash_table::Entry};

use super::{Edge, ROOT, Trellis};
use crate::sampler::spaced::{Automaton, ClassId, SpacedList};

/// The most numbers in the states of one layer.
pub(crate) const MOST_CELLS: usize = 1 << 24;

/// Weights and priorities stay above this share of their layer's largest, far from underflow.
const LEAST_WEIGHT: f64 = 1e-200;

/// A full trellis may copy this many numbers for each edge that it may have.
const CELLS_PER_EDGE: usize = 256;

/// Why a sweep did not reach the end.
pub(crate) enum SweepError {
    /// Nothing was dropped, so no order is valid.
    Exhausted,
    /// It would take too much memory or work.
    TooLarge,
    /// All the edges that were kept came to dead ends, after this part of the trellis.
    Extinct(Trellis),
}

/// Keeps every edge, unless there are more than `most_edges` or their states are too large.
pub(crate) fn full_trellis(
    list: &SpacedList,
    most_edges: usize,
) -> Result<Option<Trellis>, SweepError> {
    let mut sweep = Sweep::new(Automaton::new(list));
    let mut proposal = Vec::new();
    let mut cells = 0;
    while let Some(block) = sweep.automaton.block() {
        proposal.resize(block.classes.len(), 0.0);
        for from in 0..sweep.now.nodes.len() {
            sweep.automaton.propose(sweep.now.state(from), &mut proposal);
            for class in (0..proposal.len()).filter(|&class| proposal[class] > 0.0) {
                cells += sweep.now.stride;
                let is_full =
                    sweep.trellis.edges.len() > most_edges || cells > most_edges * CELLS_PER_EDGE;
                if is_full || sweep.next.cells.len() > MOST_CELLS {
                    return Ok(None);
                }
                sweep.follow(from, class, 1.0, 1.0);
            }
        }
        match sweep.advance() {
            Err(SweepError::Extinct(_)) => return Ok(None),
            outcome => outcome?,
        }
    }
    Ok(Some(sweep.trellis).filter(|trellis| trellis.is_complete))
}

pub(crate) struct Sweep<'a> {
    pub automaton: Automaton<'a>,
    pub trellis: Trellis,
    pub now: Layer,
    next: Layer,
    /// The states of `next`. It is only searched, so the hash has no say in any order.
    known: HashTable<(u64, usize)>,
    first_edge: usize,
}

#[derive(Default)]
pub(crate) struct Layer {
    /// The states, end to end.
    cells: Vec<u16>,
    stride: usize,
    pub nodes: Vec<Node>,
}

pub(crate) struct Node {
    last_edge: u32,
    weight: f64,
    pub priority: f64,
}

impl Layer {
    pub fn state(&self, index: usize) -> &[u16] {
        &self.cells[index * self.stride..][..self.stride]
    }
}

impl<'a> Sweep<'a> {
    pub fn new(automaton: Automaton<'a>) -> Self {
        let cells = automaton.start();
        let root = Node { last_edge: ROOT, weight: 1.0, priority: 1.0 };
        let now = Layer { stride: cells.len(), cells, nodes: vec![root] };
        let trellis = Trellis::new();
        let first_edge = trellis.edges.len();
        Self {
            automaton,
            trellis,
            now,
            next: Layer::default(),
            known: HashTable::new(),
            first_edge,
        }
    }

    /// Adds the edge that places `class` after state `from`, and that had this `chance` to be kept.
    pub fn follow(&mut self, from: usize, class: usize, chance: f64, priority: f64) {
        let Self { automaton, now, next, .. } = self;
        let start = next.cells.len();
        automaton.place(now.state(from), class, &mut next.cells);
        next.stride = next.cells.len() - start;

        let state = &next.cells[start..];
        let hash = hash(state);
        let is_same = |&(other, index): &(u64, usize)| other == hash && next.state(index) == state;
        let to = match self.known.entry(hash, is_same, |&(hash, _)| hash) {
            Entry::Occupied(entry) => {
                next.cells.truncate(start);
                entry.get().1
            }
            Entry::Vacant(entry) => {
                entry.insert((hash, next.nodes.len()));
                next.nodes.push(Node { last_edge: ROOT, weight: 0.0, priority: 0.0 });
                next.nodes.len() - 1
            }
        };
        let node = &mut next.nodes[to];
        node.weight += now.nodes[from].weight / chance;
        node.priority += priority / chance;
        let first_class = automaton.block().map_or(0, |block| block.classes.start);
        let edge = Edge {
            from: now.nodes[from].last_edge,
            sibling: mem::replace(&mut node.last_edge, self.trellis.edges.len() as u32),
            class: (first_class + class) as ClassId,
            weight: node.weight,
        };
        self.trellis.edges.push(edge);
    }

    /// Closes a layer, and scales its largest weight and priority to 1.
    pub fn advance(&mut self) -> Result<(), SweepError> {
        if self.next.nodes.is_empty() {
            let trellis = mem::replace(&mut self.trellis, Trellis::new());
            return Err(if trellis.is_complete {
                SweepError::Exhausted
            } else {
                SweepError::Extinct(trellis)
            });
        }
        mem::swap(&mut self.now, &mut self.next);
        self.next.cells.clear();
        self.next.nodes.clear();
        self.known.clear();
        self.automaton.advance();
        self.trellis.starts.push(mem::replace(&mut self.first_edge, self.trellis.edges.len()));

        let nodes = &mut self.now.nodes;
        let heaviest = nodes.iter().map(|node| node.weight).fold(0.0, f64::max);
        let likeliest = nodes.iter().map(|node| node.priority).fold(0.0, f64::max);
        for node in nodes {
            node.weight = LEAST_WEIGHT.max(node.weight / heaviest);
            node.priority = LEAST_WEIGHT.max(node.priority / likeliest);
            self.trellis.is_complete &= node.weight > LEAST_WEIGHT;
        }
        self.trellis.ln_sequences += libm::log(heaviest);
        Ok(())
    }
}

fn hash(state: &[u16]) -> u64 {
    /// 2^64 divided by the golden ratio, which spreads small numbers well.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let word = |cells: &[u16]| cells.iter().fold(0, |word, &cell| word << 16 | u64::from(cell));
    let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(SPREAD).rotate_left(26);
    let (words, rest) = state.as_chunks::<4>();
    mix(words.iter().map(|cells| word(cells)).fold(0, mix), word(rest))
}
