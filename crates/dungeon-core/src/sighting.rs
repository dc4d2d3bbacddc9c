use core::ops::Range;

use crate::Cell;

/// A cell that a [`Canvas`](crate::Canvas) shows some part of, and its place in the picture.
///
/// Its rectangle is a wall's near face, or else the upright square through the cell's middle, where
/// a figure would stand. It may reach past the picture's edges, and nearer walls may cover it:
/// [`Canvas::shows`](crate::Canvas::shows) says where they do not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sighting {
    pub(crate) cell: Cell,
    pub(crate) ahead: usize,
    pub(crate) right: isize,
    pub(crate) columns: Range<isize>,
    pub(crate) rows: Range<isize>,
}

impl Sighting {
    /// Where it is on the map.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// How many cells ahead of the player it is.
    pub const fn ahead(&self) -> usize {
        self.ahead
    }

    /// How many cells to the player's right it is. Those to the left are negative.
    pub const fn right(&self) -> isize {
        self.right
    }

    /// The columns of its rectangle, from 0 at the picture's left edge.
    pub fn columns(&self) -> Range<isize> {
        self.columns.clone()
    }

    /// The rows of its rectangle, from 0 at the picture's top. The last is on the floor.
    pub fn rows(&self) -> Range<isize> {
        self.rows.clone()
    }
}
