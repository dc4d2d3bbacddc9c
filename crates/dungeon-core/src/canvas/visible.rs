//! The record of which cells a picture shows.

use alloc::{vec, vec::Vec};

use super::projection::Projection;
use crate::{Cell, Pose, Sighting};

/// A table of every place that can be in sight, a row for each distance.
#[derive(Clone)]
pub struct VisibleCells {
    breadth: usize,
    places: Vec<Option<Seen>>,
}

#[derive(Clone, Copy)]
struct Seen {
    cell: Cell,
    is_wall: bool,
}

impl VisibleCells {
    pub fn new(projection: Projection) -> Self {
        let breadth = projection.breadth();
        Self { breadth, places: vec![None; (projection.reach + 1) * (2 * breadth + 1)] }
    }

    pub fn clear(&mut self) {
        self.places.fill(None);
    }

    /// Records that a place is in sight, and says whether it is a wall.
    #[inline]
    pub fn look(&mut self, pose: &Pose, ahead: usize, right: isize) -> bool {
        let index = self.index(ahead, right);
        if let Some(seen) = self.places[index] {
            return seen.is_wall;
        }
        let cell = pose.cell().offset(pose.facing(), ahead.cast_signed(), right);
        let is_wall = pose.map().is_wall(cell);
        self.places[index] = pose.map().contains(cell).then_some(Seen { cell, is_wall });
        is_wall
    }

    /// From far to near, and at each distance from the sides to the centre.
    pub fn sightings(&self, projection: Projection) -> impl Iterator<Item = Sighting> {
        let sides = (1..=self.breadth.cast_signed()).rev().flat_map(|aside| [-aside, aside]);
        let across = sides.chain([0]);
        (0..=projection.reach).rev().flat_map(move |ahead| {
            across.clone().filter_map(move |right| self.sighting(projection, ahead, right))
        })
    }

    fn sighting(&self, projection: Projection, ahead: usize, right: isize) -> Option<Sighting> {
        let Seen { cell, is_wall } = self.places[self.index(ahead, right)]?;
        // A wall beside the player has no near face that could be drawn.
        let half_cells = if is_wall && ahead > 0 { 2 * ahead } else { 2 * ahead + 1 };
        let (columns, rows) = projection.square(half_cells, right);
        Some(Sighting { cell, ahead, right, columns, rows })
    }

    fn index(&self, ahead: usize, right: isize) -> usize {
        ahead * (2 * self.breadth + 1) + self.breadth.wrapping_add_signed(right)
    }
}
