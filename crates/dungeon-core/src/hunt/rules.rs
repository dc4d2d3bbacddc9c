//! The rules of the hunt, as one function from a state and a step to the next state.

use alloc::{sync::Arc, vec::Vec};

use super::pursuit::{FloorNode, Pursuit};
use crate::{Cell, Distances, Error, Facing, Map, limits::MOST_HUNT_CELLS, map::cells};

/// The hunter rests on one of the player's steps in so many.
pub const REST_EVERY: u8 = 3;

/// A map's floor as a graph, with the hunter's step for each pair of cells.
pub struct FloorGraph {
    cells: Vec<Cell>,
    /// For each node, where each [`Facing`] leads.
    neighbours: Vec<[Option<FloorNode>; 4]>,
    pursuit: Pursuit,
}

impl FloorGraph {
    /// Refuses a map for which the table of pairs, and the search, would be too large.
    pub const fn check_size(width: usize, height: usize) -> Result<(), Error> {
        if width * height <= MOST_HUNT_CELLS {
            Ok(())
        } else {
            Err(Error::HuntSize { width, height })
        }
    }

    pub fn new(map: &Map) -> Result<Self, Error> {
        Self::check_size(map.width(), map.height())?;
        let mut floor = Vec::new();
        let mut node_at = Vec::new();
        for cell in cells(map.width(), map.height()) {
            node_at.push(floor.len() as FloorNode);
            floor.extend((!map.is_wall(cell)).then_some(cell));
        }
        let node = |cell: Cell| (!map.is_wall(cell)).then(|| node_at[map.index(cell)]);
        let neighbours: Vec<_> = floor.iter().map(|cell| cell.neighbours().map(node)).collect();
        Ok(Self { pursuit: Pursuit::new(&floor, &neighbours), cells: floor, neighbours })
    }

    /// The number of nodes.
    pub const fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn cell(&self, node: FloorNode) -> Cell {
        self.cells[usize::from(node)]
    }

    /// The node of a floor `cell`.
    pub fn node(&self, cell: Cell) -> FloorNode {
        self.cells.partition_point(|other| (other.y, other.x) < (cell.y, cell.x)) as FloorNode
    }
}

/// All that the rest of a hunt depends on.
#[derive(Clone, Copy)]
pub struct HuntState {
    pub player: FloorNode,
    pub hunter: FloorNode,
    /// The player's steps so far, modulo [`REST_EVERY`].
    pub phase: u8,
    pub has_key: bool,
}

impl HuntState {
    pub const fn new(start: FloorNode, lair: FloorNode) -> Self {
        Self { player: start, hunter: lair, phase: 0, has_key: false }
    }

    pub const fn is_caught(self) -> bool {
        self.player == self.hunter
    }
}

/// A level without its two movers.
#[derive(Clone)]
pub struct HuntRules {
    pub floor: Arc<FloorGraph>,
    key: FloorNode,
    /// For each node, the steps to the goal by way of the key, and straight.
    steps_left: Vec<[u16; 2]>,
}

impl HuntRules {
    /// For a `key` and a `goal` that are joined, on the `floor` of `map`.
    pub fn new(map: &Map, floor: Arc<FloorGraph>, key: Cell, goal: Cell) -> Result<Self, Error> {
        let (to_key, to_goal) = (Distances::new(map, key)?, Distances::new(map, goal)?);
        // The player never stands on a cell that is out of reach.
        let steps = |to: &Distances, cell| to.steps(cell).unwrap_or(0) as u16;
        let steps_left =
            |&cell: &Cell| [steps(&to_key, cell) + steps(&to_goal, key), steps(&to_goal, cell)];
        Ok(Self {
            key: floor.node(key),
            steps_left: floor.cells.iter().map(steps_left).collect(),
            floor,
        })
    }

    /// The steps that would win from `state` if there were no hunter.
    pub fn steps_without_hunter(&self, state: HuntState) -> usize {
        self.steps_left[usize::from(state.player)][usize::from(state.has_key)].into()
    }

    pub fn is_won(&self, state: HuntState) -> bool {
        self.steps_without_hunter(state) == 0 && !state.is_caught()
    }

    /// The state after the player steps this `way` and the hunter answers, unless a wall is there.
    // The search spends most of its time here, and a mere hint leaves this a call.
    #[inline(always)]
    pub fn step(&self, state: HuntState, way: Facing) -> Option<HuntState> {
        let player = self.floor.neighbours[usize::from(state.player)][way as usize]?;
        let mut next = HuntState {
            player,
            hunter: state.hunter,
            phase: (state.phase + 1) % REST_EVERY,
            has_key: state.has_key || player == self.key,
        };
        if next.phase != 0 && !self.is_won(next) {
            next.hunter = self.floor.pursuit.step(state.hunter, player);
        }
        Some(next)
    }
}
