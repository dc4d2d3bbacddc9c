//! Rays. One runs along each border between two columns, so a column whose two rays end on
//! different faces holds an upright edge. All walls are equally high, and the first hides the rest.

use super::lens::Lens;

/// A cell in one half of the picture. The order is that of nearness along any ray.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub ahead: usize,
    /// Cells from the centre line, to whichever side.
    pub aside: usize,
}

/// The side of a wall that a ray ends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// The one toward the player.
    Front(Place),
    /// The one toward the centre line.
    Side(Place),
}

impl Face {
    pub const fn place(self) -> Place {
        let (Self::Front(place) | Self::Side(place)) = self;
        place
    }

    /// The level of its top edge, so many columns from the centre.
    pub fn level(self, lens: Lens, column: usize) -> usize {
        match self {
            Self::Front(place) => lens.scale / place.ahead,
            Self::Side(place) => column / (2 * place.aside - 1),
        }
    }
}

/// Follows the ray that is `border` columns from the centre, and asks about each cell that it
/// enters. At a corner it passes on the side of the centre line.
pub fn cast(lens: Lens, border: usize, mut is_wall: impl FnMut(Place) -> bool) -> Option<Face> {
    let mut place = Place { ahead: 0, aside: 0 };
    loop {
        let leaves_by_the_side = border * (place.ahead + 1) > (2 * place.aside + 1) * lens.scale;
        let face = if leaves_by_the_side {
            place.aside += 1;
            Face::Side(place)
        } else if place.ahead < lens.reach {
            place.ahead += 1;
            Face::Front(place)
        } else {
            return None;
        };
        if is_wall(place) {
            return Some(face);
        }
    }
}
