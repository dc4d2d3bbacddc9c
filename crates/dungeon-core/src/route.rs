//! Shortest routes. One breadth-first search from the goal serves every pose on the map: from
//! anywhere, the way on is any neighbour that is one step closer.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::{Cell, Error, Facing, Map, Move, Pose};

const UNREACHED: u32 = u32::MAX;

/// The fewest steps between one floor cell and every other.
#[derive(Clone)]
pub(crate) struct Distances {
    map: Map,
    steps: Vec<u32>,
    farthest: Cell,
}

impl Distances {
    pub fn new(map: &Map, origin: Cell) -> Self {
        let mut steps = vec![UNREACHED; map.width() * map.height()];
        steps[map.index(origin)] = 0;
        let mut queue = VecDeque::from([origin]);
        let mut farthest = origin;
        while let Some(cell) = queue.pop_front() {
            farthest = cell;
            for next in Facing::ALL.map(|way| cell.next(way)) {
                if !map.is_wall(next) && steps[map.index(next)] == UNREACHED {
                    steps[map.index(next)] = steps[map.index(cell)] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { map: map.clone(), steps, farthest }
    }

    /// The distances from a `goal` that `pose` can reach.
    pub fn to_goal(pose: &Pose, goal: Cell) -> Result<Self, Error> {
        pose.map().check_floor(goal)?;
        let distances = Self::new(pose.map(), goal);
        if distances.at(pose.cell()) == UNREACHED {
            Err(Error::NoRoute(goal))
        } else {
            Ok(distances)
        }
    }

    pub fn farthest(&self) -> Cell {
        self.farthest
    }

    pub fn at(&self, cell: Cell) -> u32 {
        if self.map.contains(cell) { self.steps[self.map.index(cell)] } else { UNREACHED }
    }

    /// The first move of a shortest route to the origin, straight on where there is a choice.
    pub fn next_move(&self, pose: &Pose) -> Option<Move> {
        let cell = pose.cell();
        let facing = pose.facing();
        let choices = [
            (facing, Move::Forward),
            (facing.left(), Move::Left),
            (facing.right(), Move::Right),
            (facing.opposite(), Move::Right),
        ];
        let closer = choices.into_iter().find(|&(way, _)| self.at(cell.next(way)) < self.at(cell));
        closer.map(|(_, action)| action)
    }
}
