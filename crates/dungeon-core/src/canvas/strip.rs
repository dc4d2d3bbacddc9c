//! One column of the picture, in the line characters of the published art.

use super::{
    projection::{LEVELS, Offset, Projection, mirrored},
    ray::Face,
};

/// A receding top edge at each level of a row, from the horizon up. A bottom edge is its mirror.
const SLOPE: [u8; LEVELS] = *b".-'";

/// The fewest columns that a side needs to be marked off from the one before it.
const NARROWEST_PANEL: usize = 2;

/// The wall in a column.
#[derive(Clone, Copy)]
pub struct Strip {
    pub offset: Offset,
    /// Whether it shows the wall's face toward the player, rather than its side.
    pub is_front: bool,
    level: usize,
    stroke: Stroke,
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    /// The top and bottom of a front.
    Flat,
    /// The top and bottom of a side.
    Slope,
    /// An upright edge where the top of a front runs on into the next face, with no gap above it.
    Seam,
    /// An upright edge from which a side recedes.
    Joint,
    /// Any other upright edge.
    Corner,
    /// Where a side runs out of sight.
    Fade,
}

impl Strip {
    /// The strip so many columns from the centre, between rays that end on `inner` and `outer`.
    // As a call, this makes a picture about a fifth slower.
    #[inline(always)]
    pub fn between(
        projection: Projection,
        column: usize,
        inner: Option<Face>,
        outer: Option<Face>,
    ) -> Option<Self> {
        let nearest = inner.into_iter().chain(outer).min_by_key(|face| face.offset())?;
        let offset = nearest.offset();
        let level = |face: Face| face.level(projection, column);
        let stroke = match (inner, outer) {
            (Some(Face::Front(_)), _) if inner == outer => Stroke::Flat,
            _ if inner == outer => Stroke::Slope,
            (Some(front @ Face::Front(_)), Some(next)) if level(front) == level(next) => {
                Stroke::Seam
            }
            (Some(Face::Side(far)), Some(Face::Side(near))) if far.aside == near.aside => {
                // Seams that crowd each other would read as a fence, and hide the real openings.
                if projection.side_width(far) < NARROWEST_PANEL {
                    Stroke::Slope
                } else {
                    Stroke::Joint
                }
            }
            (Some(Face::Side(side)), _) if side == offset => Stroke::Joint,
            (None, Some(Face::Side(_))) if offset.ahead == projection.reach => Stroke::Fade,
            _ => Stroke::Corner,
        };
        let is_front = matches!(nearest, Face::Front(_));
        Some(Self { offset, is_front, level: level(nearest), stroke })
    }

    /// The rows of its top and bottom edges, which may be outside the picture.
    pub fn ends(self, height: usize) -> (isize, isize) {
        mirrored(height, self.level / LEVELS)
    }

    /// Draws it through `put(row, character)`, which must ignore rows outside the picture.
    pub fn paint(self, height: usize, mut put: impl FnMut(isize, u8)) {
        let (top, bottom) = self.ends(height);
        let level_in_row = self.level % LEVELS;
        // An edge at the very top of a row is an underscore in the row above.
        let is_between_rows = level_in_row == LEVELS - 1;
        let slope = (SLOPE[level_in_row], SLOPE[LEVELS - 1 - level_in_row]);
        let (top_ink, bottom_ink) = match self.stroke {
            Stroke::Slope => slope,
            Stroke::Flat if is_between_rows => (b' ', b'_'),
            Stroke::Flat => (b'-', b'-'),
            Stroke::Fade if is_between_rows => (b':', b':'),
            _ if is_between_rows => (b'|', b'|'),
            Stroke::Joint => slope,
            _ => (b'.', b'\''),
        };
        put(top, top_ink);
        put(bottom, bottom_ink);
        if is_between_rows && matches!(self.stroke, Stroke::Flat | Stroke::Seam) {
            put(top - 1, b'_');
        }
        let upright = match self.stroke {
            Stroke::Flat | Stroke::Slope => return,
            Stroke::Seam | Stroke::Joint | Stroke::Corner => b'|',
            Stroke::Fade => b':',
        };
        for row in top + 1..bottom {
            put(row, upright);
        }
    }
}
