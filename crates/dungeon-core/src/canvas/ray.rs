//! Ray casting by grid traversal (Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray
//! Tracing", 1987), in whole numbers.
//!
//! One ray runs along each border between two columns, so a column whose two rays end on different
//! faces holds an upright edge. All walls are equally high, and the first hides the rest.

use super::projection::{Offset, Projection};

/// The side of a wall that a ray ends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// The one toward the player.
    Front(Offset),
    /// The one toward the centre line.
    Side(Offset),
}

impl Face {
    pub const fn offset(self) -> Offset {
        let (Self::Front(offset) | Self::Side(offset)) = self;
        offset
    }

    /// The level of its top edge, so many columns from the centre.
    pub fn level(self, projection: Projection, column: usize) -> usize {
        match self {
            Self::Front(offset) => projection.scale / offset.ahead,
            Self::Side(offset) => column / (2 * offset.aside - 1),
        }
    }
}

/// Follows the ray that is `border` columns from the centre, and asks about each cell that it
/// enters. At a corner it passes on the side of the centre line.
pub fn cast(
    projection: Projection,
    border: usize,
    mut is_wall: impl FnMut(Offset) -> bool,
) -> Option<Face> {
    let mut offset = Offset { ahead: 0, aside: 0 };
    // How far along the ray it next crosses a front and a side, in one common unit.
    let mut next_front = border;
    let mut next_side = projection.scale;
    loop {
        let leaves_by_the_side = next_front > next_side;
        let face = if leaves_by_the_side {
            offset.aside += 1;
            next_side += 2 * projection.scale;
            Face::Side(offset)
        } else if offset.ahead < projection.reach {
            offset.ahead += 1;
            next_front += border;
            Face::Front(offset)
        } else {
            return None;
        };
        if is_wall(offset) {
            return Some(face);
        }
    }
}
