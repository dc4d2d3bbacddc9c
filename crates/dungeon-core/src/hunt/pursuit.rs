//! The hunter's step for each pair of cells, by a breadth-first search from 64 cells at once, with
//! a bit for each. This is known as multi-source BFS.

use alloc::{vec, vec::Vec};

/// A floor cell's number, in reading order.
pub type FloorNode = u16;

/// How many of the player's nodes share a search, and a word of the table.
const BATCH: usize = u64::BITS as usize;

pub struct Pursuit {
    /// For each node, where the four ways lead, and then the node itself. A wall leads there too.
    steps: Vec<[FloorNode; 5]>,
    /// For each batch, node and way, the nodes of the batch that this way leads closer to.
    leads_closer: Vec<[u64; 4]>,
}

impl Pursuit {
    /// For a graph that says where north, east, south and west lead from each node.
    pub fn new(neighbours: &[[Option<FloorNode>; 4]]) -> Self {
        let steps_from = |(node, &[north, east, south, west]): (_, &[_; 4])| {
            [north, east, south, west, None].map(|next| next.unwrap_or(node))
        };
        let steps: Vec<_> = (0..).zip(neighbours).map(steps_from).collect();
        let batches = 0..steps.len().div_ceil(BATCH);
        let leads_closer = batches.flat_map(|batch| search_from(batch, &steps)).collect();
        Self { steps, leads_closer }
    }

    /// Where the hunter goes: the first way that leads closer to the player, or nowhere.
    #[inline]
    pub fn step(&self, hunter: FloorNode, player: FloorNode) -> FloorNode {
        let (hunter, player) = (usize::from(hunter), usize::from(player));
        let ways = self.leads_closer[player / BATCH * self.steps.len() + hunter];
        // A bit for each of the five steps, since a branch here would often be mispredicted.
        let choices = ways.iter().rfold(1, |bits, way| bits << 1 | way >> (player % BATCH) & 1);
        self.steps[hunter][choices.trailing_zeros() as usize]
    }
}

/// One batch of [`Pursuit::leads_closer`]. In each round, every search spreads by a step.
fn search_from(batch: usize, steps: &[[FloorNode; 5]]) -> Vec<[u64; 4]> {
    let own_bit = |node| u64::from(node / BATCH == batch) << (node % BATCH);
    let mut reached: Vec<u64> = (0..steps.len()).map(own_bit).collect();
    let mut reached_before = vec![0; steps.len()];
    let mut leads_closer = vec![[0; 4]; steps.len()];
    while reached != reached_before {
        reached_before.copy_from_slice(&reached);
        for ((reached, ways), steps) in reached.iter_mut().zip(&mut leads_closer).zip(steps) {
            let unreached = !*reached;
            for (way, &next) in ways.iter_mut().zip(steps) {
                let arrivals = reached_before[usize::from(next)] & unreached;
                *way |= arrivals;
                *reached |= arrivals;
            }
        }
    }
    leads_closer
}
