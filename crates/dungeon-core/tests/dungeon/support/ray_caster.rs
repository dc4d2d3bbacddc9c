//! A plain ray caster in floating point, which tests each ray against every cell's square.

use dungeon_core::{Cell, Pose, Size};
use itertools::iproduct;

/// Past any cell of the tests' maps.
const EXTENT: isize = 10;

pub struct RayCaster<'a> {
    pose: &'a Pose,
    width: usize,
    /// Columns that a cell's width takes up, one cell away.
    focus: f64,
    reach: isize,
}

impl<'a> RayCaster<'a> {
    pub fn new(pose: &'a Pose, size: Size) -> Self {
        let near_face_rows = size.height().min(size.width() / 3) * 5 / 12 * 2;
        let focus = (3 * near_face_rows - 2) as f64;
        Self { pose, width: size.width(), focus, reach: (focus / 6.0) as isize }
    }

    /// The cells that the ray along a column's left border enters, up to the first wall, each with
    /// how far ahead it is.
    pub fn cells_along(&self, border: usize) -> Vec<(Cell, usize)> {
        // An odd width has a middle column that takes no room, and a ray at a corner goes inward.
        let offset = (border as f64 - self.width as f64 / 2.0).trunc();
        let slope = (offset - offset.signum() * 1e-6) / self.focus;
        let mut entered = Vec::new();
        for (ahead, right) in iproduct!(0..=self.reach.min(EXTENT), -EXTENT..=EXTENT) {
            let [left_side, right_side] = [-0.5, 0.5].map(|side| (right as f64 + side) / slope);
            let enters = left_side.min(right_side).max(ahead as f64);
            let leaves = left_side.max(right_side).min(ahead as f64 + 1.0);
            if enters < leaves && (ahead, right) != (0, 0) {
                entered.push((enters, ahead, right));
            }
        }
        entered.sort_by(|one, other| one.0.total_cmp(&other.0));

        let mut cells = Vec::new();
        for (_, ahead, right) in entered {
            let cell = self.pose.cell().offset(self.pose.facing(), ahead, right);
            cells.push((cell, ahead as usize));
            if self.pose.map().is_wall(cell) {
                break;
            }
        }
        cells
    }
}
