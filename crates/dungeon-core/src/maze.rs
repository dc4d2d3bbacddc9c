//! Mazes, by the growing tree algorithm (Jamis Buck, *Mazes for Programmers*, 2015).
//!
//! The cells with two odd coordinates are rooms, and the cells between them doors.
//! A tree grows from the first room, opening a door to one new room at a time. It mostly grows
//! from the newest room, which makes winding passages, and now and then from any room, which makes
//! forks. A side of even length has one line of cells to spare, and that gets alcoves.

use alloc::{vec, vec::Vec};

use rand::Rng;

use crate::{
    Cell, Distances, Error, Facing, Map,
    limits::LONGEST_SIDE,
    map::{Marks, cells},
    seed::below,
};

const START: Cell = Cell::new(1, 1);

/// One step in so many grows the tree from a random room.
const FORK_ONE_IN: usize = 12;

/// How many columns and rows each level of a game has more than the last.
const GROWTH: (usize, usize) = (6, 4);

/// Chances are in percent.
const CERTAIN: u32 = 100;
const ALCOVE_CHANCE: u32 = 50;

/// A recipe for mazes.
///
/// ```
/// use dungeon_core::{Maze, Pose};
///
/// let map = Maze::new(20, 11)?.with_loops(10)?.generate(&mut rand::rng());
/// let start = Pose::at_start(&map)?;
/// assert!(start.route(start.default_goal())?.steps() > 10);
/// # Ok::<(), dungeon_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maze {
    width: usize,
    height: usize,
    loops: u32,
}

impl Maze {
    /// Mazes of exactly this size, border included, with one route between any two cells.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] for a side outside [`Map::SIDES`].
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        Map::check_size(width, height).map(|()| Self { width, height, loops: 0 })
    }

    /// Also opens each remaining wall between two rooms with a chance of `percent` in 100.
    ///
    /// # Errors
    ///
    /// [`Error::Loops`] past 100.
    pub const fn with_loops(self, percent: u32) -> Result<Self, Error> {
        if percent > CERTAIN {
            Err(Error::Loops(percent))
        } else {
            Ok(Self { loops: percent, ..self })
        }
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.height
    }

    /// The chance in percent that a wall between two rooms is opened.
    pub const fn loops(&self) -> u32 {
        self.loops
    }

    /// The recipe for a game's next level: 6 columns and 4 rows more, as far as a map may have them.
    #[must_use]
    pub fn larger(self) -> Self {
        let width = (self.width + GROWTH.0).min(LONGEST_SIDE);
        let height = (self.height + GROWTH.1).min(LONGEST_SIDE);
        Self { width, height, ..self }
    }

    /// Draws a connected maze with a closed border. The start is marked at 1,1 and the goal on the
    /// cell farthest from it, except in a 3×3 maze, whose one floor cell is both.
    pub fn generate<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Map {
        self.draw(&mut rng)
    }

    /// Not generic, so that it is compiled once, and with this crate's optimisation.
    fn draw(self, rng: &mut dyn Rng) -> Map {
        let mut carver = Carver { maze: self, walls: vec![true; self.width * self.height] };
        carver.grow_tree(rng);
        carver.open_loops_and_alcoves(rng);
        let map = Map::from_parts(self.width, carver.walls, Marks::default());
        let distances = Distances::new(&map, START).expect("the start was carved");
        let goal = Some(distances.farthest()).filter(|&goal| goal != START);
        map.with_marks(Marks { start: Some((START, None)), goal })
    }

    /// Whether `cell` lies between two rooms.
    pub(crate) fn is_door(&self, cell: Cell) -> bool {
        let is_among_rooms = |at: usize, side: usize| at > 0 && (at | 1) < side - 1;
        cell.x % 2 != cell.y % 2
            && is_among_rooms(cell.x, self.width)
            && is_among_rooms(cell.y, self.height)
    }
}

/// A maze while it is being carved.
struct Carver {
    maze: Maze,
    walls: Vec<bool>,
}

impl Carver {
    fn grow_tree(&mut self, rng: &mut dyn Rng) {
        self.carve(START);
        let mut growing = vec![START];
        while let Some(newest) = growing.len().checked_sub(1) {
            if below(FORK_ONE_IN, rng) == 0 {
                growing.swap(below(newest + 1, rng), newest);
            }
            let room = growing[newest];
            let ways =
                Facing::ALL.into_iter().filter(|&way| self.can_carve(room.offset(way, 2, 0)));
            match ways.clone().nth(below(ways.count(), rng)) {
                Some(way) => {
                    self.carve(room.next(way));
                    self.carve(room.offset(way, 2, 0));
                    growing.push(room.offset(way, 2, 0));
                }
                None => _ = growing.pop(),
            }
        }
    }

    fn open_loops_and_alcoves(&mut self, rng: &mut dyn Rng) {
        let Maze { width, height, loops } = self.maze;
        for door in cells(width, height).filter(|cell| cell.x % 2 != cell.y % 2) {
            let beyond = door.next(if door.x % 2 == 0 { Facing::East } else { Facing::South });
            let percent = match self.is_inside(beyond) {
                true => loops,
                // The first alcove is certain, so that the narrowest mazes have room for a goal.
                false if door.x == 1 || door.y == 1 => CERTAIN,
                false => ALCOVE_CHANCE,
            };
            if self.can_carve(door) && below(CERTAIN as usize, rng) < percent as usize {
                self.carve(door);
            }
        }
    }

    fn is_inside(&self, cell: Cell) -> bool {
        (1..self.maze.width - 1).contains(&cell.x) && (1..self.maze.height - 1).contains(&cell.y)
    }

    fn can_carve(&self, cell: Cell) -> bool {
        self.is_inside(cell) && self.walls[cell.y * self.maze.width + cell.x]
    }

    fn carve(&mut self, cell: Cell) {
        self.walls[cell.y * self.maze.width + cell.x] = false;
    }
}
