use alloc::{string::String, sync::Arc, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use crate::{
    Cell, Error, Facing,
    limits::{LONGEST_SIDE, SHORTEST_SIDE},
};

/// A grid of walls and floor, perhaps with marks for the start and the goal.
///
/// It is read from any of the [formats](crate#map-formats) and written as ASCII. A clone shares
/// the grid until one of the two is edited, so it costs next to nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Map {
    width: usize,
    height: usize,
    walls: Arc<[bool]>,
    marks: Marks,
}

/// Marked cells. They are floor, and never the same cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub start: Option<(Cell, Option<Facing>)>,
    pub goal: Option<Cell>,
}

impl Marks {
    fn erase(&mut self, cell: Cell) {
        self.start.take_if(|(start, _)| *start == cell);
        self.goal.take_if(|goal| *goal == cell);
    }
}

impl Map {
    /// The widths and heights that a map can have.
    pub const SIDES: RangeInclusive<usize> = SHORTEST_SIDE..=LONGEST_SIDE;

    /// A map without marks, with a wall wherever `is_wall` says.
    ///
    /// # Errors
    ///
    /// [`Error::Size`] for a side outside [`Map::SIDES`].
    pub fn new(
        width: usize,
        height: usize,
        is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        Ok(Self::from_parts(width, cells(width, height).map(is_wall).collect(), Marks::default()))
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.height
    }

    /// Whether `cell` is on the map.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Whether `cell` is a wall. Everything outside the map is.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.contains(cell) || self.walls[self.index(cell)]
    }

    /// The rows from the top, with `true` for a wall.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[bool]> + Clone {
        self.walls.chunks(self.width)
    }

    /// Where a player starts: on the start mark, or else the first floor cell in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::NoFloor`].
    pub fn start(&self) -> Result<Cell, Error> {
        let first_floor = || cells(self.width, self.height).find(|&cell| !self.is_wall(cell));
        self.marks.start.map(|(cell, _)| cell).or_else(first_floor).ok_or(Error::NoFloor)
    }

    /// Which way a player starts on `cell`: as the start mark points, or else the first open way
    /// clockwise from north.
    pub fn start_facing(&self, cell: Cell) -> Facing {
        let open_way = || Facing::ALL.into_iter().find(|&way| !self.is_wall(cell.next(way)));
        self.marks.start.and_then(|(_, arrow)| arrow).or_else(open_way).unwrap_or(Facing::North)
    }

    /// The goal mark, if there is one.
    pub const fn goal(&self) -> Option<Cell> {
        self.marks.goal
    }

    /// Makes `cell` a wall, which removes any mark from it, or floor.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`].
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) -> Result<(), Error> {
        if !self.contains(cell) {
            return Err(Error::OffMap(cell));
        }
        let index = self.index(cell);
        Arc::make_mut(&mut self.walls)[index] = is_wall;
        if is_wall {
            self.marks.erase(cell);
        }
        Ok(())
    }

    /// Moves the start mark to `cell`, in place of any mark there. With a `facing`, it is an arrow.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`] or [`Error::InWall`].
    pub fn set_start(&mut self, cell: Cell, facing: Option<Facing>) -> Result<(), Error> {
        self.check_floor(cell)?;
        self.marks.erase(cell);
        self.marks.start = Some((cell, facing));
        Ok(())
    }

    /// Moves the goal mark to `cell`, in place of any mark there.
    ///
    /// # Errors
    ///
    /// [`Error::OffMap`] or [`Error::InWall`].
    pub fn set_goal(&mut self, cell: Cell) -> Result<(), Error> {
        self.check_floor(cell)?;
        self.marks.erase(cell);
        self.marks.goal = Some(cell);
        Ok(())
    }

    pub(crate) fn from_parts(width: usize, walls: Vec<bool>, marks: Marks) -> Self {
        Self { width, height: walls.len() / width, walls: walls.into(), marks }
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Error> {
        let fits = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        if fits { Ok(()) } else { Err(Error::Size { width, height }) }
    }

    pub(crate) fn check_floor(&self, cell: Cell) -> Result<(), Error> {
        match (self.contains(cell), self.is_wall(cell)) {
            (false, _) => Err(Error::OffMap(cell)),
            (true, true) => Err(Error::InWall(cell)),
            (true, false) => Ok(()),
        }
    }

    pub(crate) fn with_marks(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    /// The place of `cell` in any table that has an entry for each cell, row by row.
    pub(crate) const fn index(&self, cell: Cell) -> usize {
        cell.y * self.width + cell.x
    }

    fn character(&self, cell: Cell) -> char {
        match self.marks {
            Marks { start: Some((start, arrow)), .. } if start == cell => {
                arrow.map_or('S', Facing::arrow)
            }
            Marks { goal: Some(goal), .. } if goal == cell => 'G',
            _ if self.is_wall(cell) => '#',
            _ => '.',
        }
    }
}

/// As ASCII, which reads back as the same map.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.height {
            let row: String = (0..self.width).map(|x| self.character(Cell::new(x, y))).collect();
            write!(f, "{}{row}", if y == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Map(\n{self}\n)")
    }
}

/// The cells of a grid in reading order.
pub(crate) fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}
