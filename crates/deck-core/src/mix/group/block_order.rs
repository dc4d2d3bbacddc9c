//! The order in which the blocks come.

use alloc::vec::Vec;

use rand::Rng;

use crate::draw;

/// The order of a list's blocks. Each pass of one list has them in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BlockOrder {
    /// As they first appear in the table.
    #[default]
    Fixed,
    /// Shuffled afresh for each list.
    Random,
    /// By the rows of a Williams square. Over m lists for m blocks, or 2m lists if m is odd, each
    /// block is in each place, and follows each other block, equally often.
    Balanced,
}

impl BlockOrder {
    /// The order of so many `blocks` in the list with this `number`, from 0.
    pub(crate) fn arrange(self, blocks: usize, number: usize, rng: &mut dyn Rng) -> Vec<usize> {
        let mut order = Vec::from_iter(0..blocks);
        match self {
            Self::Fixed => {}
            Self::Random => draw::shuffle(&mut order, rng),
            Self::Balanced => order = williams_row(blocks, number % self.cycle(blocks)),
        }
        order
    }

    /// After how many lists so many `blocks` are counterbalanced.
    pub(crate) const fn cycle(self, blocks: usize) -> usize {
        match self {
            Self::Balanced if blocks > 1 && blocks % 2 == 1 => 2 * blocks,
            Self::Balanced if blocks > 1 => blocks,
            _ => 1,
        }
    }
}

/// A row of the square of E. J. Williams (1949). The first is 0, 1, m − 1, 2, m − 2 and so on, and
/// each later one adds 1. An odd m takes a second square, which is the mirror image of the first.
fn williams_row(size: usize, row: usize) -> Vec<usize> {
    let first_row =
        |place: usize| if place % 2 == 1 { place.div_ceil(2) } else { size - place / 2 };
    let mut order = Vec::from_iter((0..size).map(|place| (first_row(place) + row) % size));
    if row >= size {
        order.reverse();
    }
    order
}
