//! The perspective, in whole numbers.
//!
//! The eye is at the back of the player's cell, halfway up, so the near face of a wall `d` cells
//! ahead is `d` cells away. A picture is worked out from its centre outward, which makes its left
//! and right halves each other's mirror. An odd width or height has one more line in the middle.
//!
//! A face is three times as many columns wide as it is rows high, as in the published art. So
//! heights are counted in *levels*, thirds of a row, and one number `scale / d` is both the column
//! of the corner straight ahead and the level of its top. An edge that recedes `n` half cells to
//! the side is at level `column / n`, and that is `scale / d` again at the column `n × scale / d`
//! of each corner, however the divisions round. That is why edges meet.

use core::ops::Range;

use crate::Size;

/// Levels in a row.
pub const LEVELS: usize = 3;

/// The share of the picture's height, or of its width if that is less, which the nearest face takes.
const NEAREST_FACE: (usize, usize) = (5, 6);

const PUBLISHED_REACH: usize = 3;

/// In the published art, a square's columns and half its rows, for each half cell of distance.
const PUBLISHED_SQUARES: [(usize, usize); 2 * PUBLISHED_REACH + 1] =
    [(41, 7), (25, 4), (19, 3), (15, 3), (11, 2), (9, 2), (7, 1)];

/// A cell in one half of the picture. The order is that of nearness along any ray.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset {
    pub ahead: usize,
    /// Cells from the centre line, to whichever side.
    pub aside: usize,
}

#[derive(Clone, Copy)]
pub struct Projection {
    pub size: Size,
    /// The column and the level of the nearest face's corner.
    pub scale: usize,
    /// How many cells ahead the farthest that is drawn lies.
    pub reach: usize,
}

impl Projection {
    pub fn new(size: Size) -> Self {
        let (share, whole) = NEAREST_FACE;
        let half_rows = size.height().min(size.width() / LEVELS) * share / whole / 2;
        // The last level of a row, which is drawn with underscores as the published near face is.
        let scale = half_rows.max(1) * LEVELS - 1;
        // Sight ends where walls are down to the two rows at the horizon. A small picture has to
        // draw those too, as long as they are wider than their own edges.
        let reach = (scale / LEVELS).max(PUBLISHED_REACH.min(scale / 2));
        Self { size, scale, reach }
    }

    /// How many cells to either side can be in sight.
    pub fn breadth(self) -> usize {
        let half_cells = self.size.width() / 2 * (self.reach + 1) / self.scale;
        half_cells.div_ceil(2)
    }

    /// How many columns wide the side of a wall is.
    pub fn side_width(self, wall: Offset) -> usize {
        let planes = wall.ahead * (wall.ahead + 1);
        ((2 * wall.aside - 1) * self.scale).checked_div(planes).unwrap_or(usize::MAX)
    }

    /// The columns and rows of the upright square that is `right` cells to the right, and so many
    /// half cells away.
    pub fn square(self, half_cells: usize, right: isize) -> (Range<isize>, Range<isize>) {
        let published = (self.size == Size::FRAME).then(|| PUBLISHED_SQUARES[half_cells - 1]);
        let column = |half_cells_aside: isize| {
            let aside = half_cells_aside.unsigned_abs();
            let from_centre = match published {
                Some((columns, _)) => aside * columns / 2,
                None => aside * 2 * self.scale / half_cells,
            };
            let (left, right) = mirrored(self.size.width(), from_centre);
            if half_cells_aside < 0 { left } else { right }
        };
        let from_horizon = match published {
            Some((_, half_rows)) => half_rows - 1,
            None => 2 * self.scale / half_cells / LEVELS,
        };
        let (top, bottom) = mirrored(self.size.height(), from_horizon);
        (column(2 * right - 1)..column(2 * right + 1) + 1, top..bottom + 1)
    }
}

/// The two lines, among `lines`, that have `between` others between them and the middle.
pub fn mirrored(lines: usize, between: usize) -> (isize, isize) {
    let first = (lines / 2).cast_signed() - 1 - between.cast_signed();
    (first, lines.cast_signed() - 1 - first)
}
