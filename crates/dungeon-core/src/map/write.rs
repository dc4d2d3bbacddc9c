//! A map as ASCII, which reads back as the same map.

use alloc::string::String;
use core::fmt;

use super::{Map, Marks};
use crate::{Cell, Facing};

impl Map {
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
