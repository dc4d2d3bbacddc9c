//! Shortest ways, by breadth-first search. Roguelikes know the result as a *Dijkstra map*.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::{fmt, num::NonZero};

use crate::{Cell, Error, Facing, Map};

/// The fewest steps between one floor cell, the origin, and the others.
///
/// From anywhere, the way to the origin is a neighbour that is one step closer. So one search from
/// the player tells every monster where to go.
///
/// ```
/// use dungeon_core::{Cell, Distances, Map};
///
/// let map: Map = "....\n.##.\n....".parse()?;
/// let to_player = Distances::new(&map, Cell::new(0, 1))?;
/// let monster = Cell::new(3, 1);
/// assert_eq!(to_player.steps(monster), Some(5));
/// assert_eq!(to_player.next_cell(monster), Some(Cell::new(3, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Distances {
    /// The top left of the rectangle that the search could reach.
    corner: Cell,
    width: usize,
    height: usize,
    /// For each cell of that rectangle, row by row, the cells on its way to the origin, both ends
    /// included. That is one more than the steps, so `None` takes no room of its own.
    lengths: Vec<Option<NonZero<u32>>>,
    farthest: Cell,
}

impl Distances {
    /// Searches the whole `map` from `origin`.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`] or [`Error::InWall`].
    pub fn new(map: &Map, origin: Cell) -> Result<Self, Error> {
        Self::within(map, origin, usize::MAX)
    }

    /// Searches no farther than `most_steps` from `origin`. Its time and memory depend on that
    /// number, however large the map is.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`] or [`Error::InWall`].
    pub fn within(map: &Map, origin: Cell, most_steps: usize) -> Result<Self, Error> {
        map.check_floor(origin)?;
        let reach = |middle: usize, side: usize| {
            middle.saturating_sub(most_steps)..middle.saturating_add(most_steps).min(side - 1) + 1
        };
        let (columns, rows) = (reach(origin.x, map.width()), reach(origin.y, map.height()));
        let corner = Cell::new(columns.start, rows.start);
        let (width, height) = (columns.len(), rows.len());
        let index = |cell: Cell| (cell.y - corner.y) * width + (cell.x - corner.x);

        let mut lengths = vec![None; width * height];
        lengths[index(origin)] = Some(NonZero::<u32>::MIN);
        let mut queue = VecDeque::from([origin]);
        let mut farthest = origin;
        while let Some(cell) = queue.pop_front() {
            farthest = cell;
            let length = lengths[index(cell)].expect("a cell in the queue has been reached");
            if length.get() as usize > most_steps {
                continue;
            }
            for next in cell.neighbours() {
                if !map.is_wall(next) && lengths[index(next)].is_none() {
                    lengths[index(next)] = length.checked_add(1);
                    queue.push_back(next);
                }
            }
        }
        Ok(Self { corner, width, height, lengths, farthest })
    }

    /// The fewest steps between `cell` and the origin, or `None` if the search did not get there.
    #[inline]
    pub fn steps(&self, cell: Cell) -> Option<usize> {
        let x = cell.x.checked_sub(self.corner.x).filter(|&x| x < self.width)?;
        let y = cell.y.checked_sub(self.corner.y).filter(|&y| y < self.height)?;
        self.lengths[y * self.width + x].map(|length| length.get() as usize - 1)
    }

    /// The neighbour of `cell` that is one step closer to the origin: the first of north, east,
    /// south and west where there is a choice. It is `None` on the origin and out of reach.
    pub fn next_cell(&self, cell: Cell) -> Option<Cell> {
        self.closer_way(cell, Facing::ALL).map(|way| cell.next(way))
    }

    /// A cell that is as far from the origin as the search got.
    pub const fn farthest(&self) -> Cell {
        self.farthest
    }

    /// The first of `ways` that leads from `cell` toward the origin.
    pub(crate) fn closer_way(&self, cell: Cell, ways: [Facing; 4]) -> Option<Facing> {
        let closer = self.steps(cell)?.checked_sub(1)?;
        ways.into_iter().find(|&way| self.steps(cell.next(way)) == Some(closer))
    }

    /// A search from `goal` that reaches `start`, and goes not much farther. Its limit doubles
    /// until it does, so all the tries together cost a small multiple of the last.
    pub(crate) fn between(map: &Map, start: Cell, goal: Cell) -> Result<Self, Error> {
        map.check_floor(goal)?;
        let mut most_steps = start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y);
        loop {
            // A limit saves little once the search spans half the map.
            if 4 * most_steps >= map.width().max(map.height()) {
                most_steps = usize::MAX;
            }
            let distances = Self::within(map, goal, most_steps)?;
            if distances.steps(start).is_some() {
                return Ok(distances);
            } else if distances.steps(distances.farthest) != Some(most_steps) {
                return Err(Error::NoRoute(goal));
            }
            most_steps *= 2;
        }
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("farthest", &self.farthest).finish_non_exhaustive()
    }
}
