//! The hunter's step for each pair of cells, by a breadth-first search from 64 cells at once, with
//! a bit for each. This is known as multi-source BFS.

use alloc::{vec, vec::Vec};

use crate::Cell;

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
    /// For the nodes on these `cells`, given where north, east, south and west lead from each.
    pub fn new(cells: &[Cell], neighbours: &[[Option<FloorNode>; 4]]) -> Self {
        let steps_from = |(node, &[north, east, south, west]): (_, &[_; 4])| {
            [north, east, south, west, None].map(|next| next.unwrap_or(node))
        };
        let steps: Vec<_> = (0..).zip(neighbours).map(steps_from).collect();
        let mut by_colour: Vec<usize> = (0..cells.len()).collect();
        by_colour.sort_by_key(|&node| (cells[node].x + cells[node].y) % 2);
        let batches = 0..steps.len().div_ceil(BATCH);
        let leads_closer =
            batches.flat_map(|batch| search_from(batch, &steps, &by_colour)).collect();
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

/// One batch of [`Pursuit::leads_closer`].
///
/// `by_colour` has the nodes on a chessboard's white squares, and then those on its black ones. No
/// two of one colour are neighbours, so each half of a pass spreads every search by just one step,
/// although it updates `reached` in place.
fn search_from(batch: usize, steps: &[[FloorNode; 5]], by_colour: &[usize]) -> Vec<[u64; 4]> {
    let own_bit = |node| u64::from(node / BATCH == batch) << (node % BATCH);
    let mut reached: Vec<u64> = (0..steps.len()).map(own_bit).collect();
    let mut leads_closer = vec![[0; 4]; steps.len()];
    let mut has_spread = true;
    while has_spread {
        has_spread = false;
        for &node in by_colour {
            let unreached = !reached[node];
            if unreached == 0 {
                continue;
            }
            let mut all_arrivals = 0;
            for (way, &next) in leads_closer[node].iter_mut().zip(&steps[node]) {
                let arrivals = reached[usize::from(next)] & unreached;
                *way |= arrivals;
                all_arrivals |= arrivals;
            }
            reached[node] |= all_arrivals;
            has_spread |= all_arrivals != 0;
        }
    }
    leads_closer
}

#[test]
fn each_step_is_that_of_a_search_from_the_player_alone() {
    use crate::{Distances, Map, map::cells, seed::below, seeded};

    for seed in 0..8 {
        let mut rng = seeded(seed);
        let map = Map::new(20, 12, |_| below(10, &mut rng) < 3).unwrap();
        let floor: Vec<Cell> = cells(20, 12).filter(|&cell| !map.is_wall(cell)).collect();
        let node = |cell| floor.iter().position(|&other| other == cell).map(|at| at as FloorNode);
        let neighbours: Vec<_> = floor.iter().map(|cell| cell.neighbours().map(node)).collect();
        let pursuit = Pursuit::new(&floor, &neighbours);
        assert!(floor.len() > 2 * BATCH);
        for (player, &origin) in (0..).zip(&floor) {
            let distances = Distances::new(&map, origin).unwrap();
            for (hunter, &cell) in (0..).zip(&floor) {
                let next = floor[usize::from(pursuit.step(hunter, player))];
                assert_eq!(next, distances.next_cell(cell).unwrap_or(cell));
            }
        }
    }
}
