//! The space around a map that is not a rectangle.
//!
//! A blank cell is floor, but so is then the indentation of a row, and a player should not start
//! there. A region is *outside* if all its cells are blank, and joined to an edge of the map by a
//! straight line of blanks. Indentation that opens into the map is part of a region that is not.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::{Cell, Facing};

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Floor,
    Blank,
}

/// Where to start instead, if the first floor cell in reading order is outside: in the first
/// region that is not, or else in the largest.
pub fn start_inside(ground: &[Ground], width: usize, goal: Option<Cell>) -> Option<Cell> {
    let is_open = |&index: &usize| ground[index] != Ground::Wall;
    let first = (0..ground.len()).find(is_open).filter(|&first| ground[first] == Ground::Blank)?;
    let mut fill = FloodFill::new(ground, width);
    let mut best = (first, 0);
    for index in (first..ground.len()).filter(is_open) {
        let cell = fill.cell(index);
        if fill.is_visited[index] || Some(cell) == goal {
            continue;
        }
        let Some(size) = fill.size_if_outside(cell) else {
            return (index != first).then_some(cell);
        };
        if size > best.1 {
            best = (index, size);
        }
    }
    (best.0 != first).then(|| fill.cell(best.0))
}

struct FloodFill<'a> {
    ground: &'a [Ground],
    width: usize,
    /// Whether a straight line of blanks joins the cell to an edge.
    is_exposed: Vec<bool>,
    is_visited: Vec<bool>,
}

impl<'a> FloodFill<'a> {
    fn new(ground: &'a [Ground], width: usize) -> Self {
        let unset = vec![false; ground.len()];
        let mut fill = Self { ground, width, is_exposed: unset.clone(), is_visited: unset };
        let height = ground.len() / width;
        for x in 0..width {
            fill.expose(Cell::new(x, 0), Facing::South);
            fill.expose(Cell::new(x, height - 1), Facing::North);
        }
        for y in 0..height {
            fill.expose(Cell::new(0, y), Facing::East);
            fill.expose(Cell::new(width - 1, y), Facing::West);
        }
        fill
    }

    fn expose(&mut self, mut cell: Cell, way: Facing) {
        while let Some(index) = self.index(cell).filter(|&at| self.ground[at] == Ground::Blank) {
            self.is_exposed[index] = true;
            cell = cell.next(way);
        }
    }

    /// The number of cells in the region of `origin`, unless one of them shows that it is inside.
    fn size_if_outside(&mut self, origin: Cell) -> Option<usize> {
        let mut size = 0;
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            let Some(index) = self.index(cell) else { continue };
            if self.ground[index] == Ground::Wall || self.is_visited[index] {
                continue;
            } else if !self.is_exposed[index] {
                return None;
            }
            self.is_visited[index] = true;
            size += 1;
            queue.extend(cell.neighbours());
        }
        Some(size)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let is_on_map = cell.x < self.width && cell.y < self.ground.len() / self.width;
        is_on_map.then(|| cell.y * self.width + cell.x)
    }

    const fn cell(&self, index: usize) -> Cell {
        Cell::new(index % self.width, index / self.width)
    }
}
