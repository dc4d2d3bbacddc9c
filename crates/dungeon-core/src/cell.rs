use core::{fmt, str::FromStr};

use crate::{Facing, ParseError, ParseErrorKind};

/// A place on a map, written `x,y` and counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The cell that lies `ahead` and to the `right` for someone here who is `facing` that way.
    ///
    /// Coordinates wrap, so whatever is north or west of the origin lies outside every map.
    #[inline]
    pub const fn offset(self, facing: Facing, ahead: isize, right: isize) -> Self {
        let (dx, dy) = match facing {
            Facing::North => (0, -1),
            Facing::East => (1, 0),
            Facing::South => (0, 1),
            Facing::West => (-1, 0),
        };
        let east = ahead.wrapping_mul(dx).wrapping_sub(right.wrapping_mul(dy));
        let south = ahead.wrapping_mul(dy).wrapping_add(right.wrapping_mul(dx));
        Self::new(self.x.wrapping_add_signed(east), self.y.wrapping_add_signed(south))
    }

    pub(crate) const fn next(self, way: Facing) -> Self {
        self.offset(way, 1, 0)
    }

    /// Clockwise from north.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        Facing::ALL.map(|way| self.next(way))
    }
}

impl From<(usize, usize)> for Cell {
    fn from((x, y): (usize, usize)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell =
            |(x, y): (&str, &str)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
        text.split_once(',')
            .and_then(cell)
            .ok_or(ParseError::new(ParseErrorKind::Cell, 0..text.len()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
