//! Counts of a map's cells, which show when a legend does not suit it.

use alloc::{collections::BTreeMap, string::ToString, vec::Vec};
use core::cmp::Reverse;

use super::{
    legend::{Legend, Tile},
    note::Note,
    number::number,
};

/// The most different numbers that are counted.
const COUNTED: usize = 1_000;

#[derive(Clone, Default)]
pub struct CellCounts {
    walls: usize,
    floor: usize,
    blanks: usize,
    /// How often each number other than 0 and 1 was taken for a wall, by its bits.
    assumed: BTreeMap<u64, usize>,
}

impl CellCounts {
    /// Counts a `tile` that was read from `cell`.
    #[inline]
    pub fn count(&mut self, tile: Tile, cell: &str) {
        // Sums rather than branches, since walls and floor follow each other at random.
        self.walls += usize::from(tile == Tile::Wall);
        self.floor += usize::from(tile == Tile::Floor);
        self.blanks += usize::from(tile == Tile::Blank);
        if tile == Tile::AssumedWall {
            self.count_assumed(cell);
        }
    }

    fn count_assumed(&mut self, cell: &str) {
        let bits = number(cell).unwrap_or_default().to_bits();
        if let Some(count) = self.assumed.get_mut(&bits) {
            *count += 1;
        } else if self.assumed.len() < COUNTED {
            self.assumed.insert(bits, 1);
        }
    }

    pub fn note(&self, legend: &Legend) -> Option<Note> {
        match legend.unmarked() {
            Legend::Walls(_) => (self.walls == 0).then_some(Note::NoWalls),
            Legend::Floor(_) => (self.floor + self.blanks == 0).then_some(Note::NoFloor),
            _ => (!self.assumed.is_empty()).then(|| self.numbers()),
        }
    }

    fn numbers(&self) -> Note {
        let mut counts = Vec::from([(0.0, self.floor), (1.0, self.walls)]);
        counts.retain(|&(_, count)| count > 0);
        counts.extend(self.assumed.iter().map(|(&bits, &count)| (f64::from_bits(bits), count)));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Note::Numbers(counts.into_iter().map(|(value, count)| (value.to_string(), count)).collect())
    }
}
