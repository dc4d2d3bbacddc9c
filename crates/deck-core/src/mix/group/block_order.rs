//! The order in which the blocks come.

use alloc::{collections::BTreeSet, vec::Vec};

use itertools::{Itertools, chain};
use rand::Rng;

use crate::{
    Error, draw,
    mix::{
        column::{Column, Rows, ValueId},
        settings::Settings,
    },
};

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

/// The blocks of a design, and how each list gets its order of them.
#[derive(Clone)]
pub(crate) struct BlockSequence {
    pub first: Vec<ValueId>,
    /// Those that the `order` moves, as they first appear in the table.
    movable: Vec<ValueId>,
    pub last: Vec<ValueId>,
    /// `None` if none was asked for, which makes it fixed.
    pub order: Option<BlockOrder>,
}

impl BlockSequence {
    /// `used` has the block of each row that a list may have.
    pub fn new(
        used: Vec<ValueId>,
        column: Option<&mut Column>,
        settings: &Settings,
        rows: Rows,
    ) -> Result<Self, Error> {
        let (mut first, mut last) = (Vec::new(), Vec::new());
        if let Some(column) = column {
            first = settings.first_blocks.iter().map(|it| column.named(it, rows)).try_collect()?;
            last = settings.last_blocks.iter().map(|it| column.named(it, rows)).try_collect()?;
        }
        let pinned = BTreeSet::from_iter(chain(&first, &last));
        if pinned.len() < first.len() + last.len() {
            return Err(Error::Conflict("a block is named twice as first or last"));
        }
        let movable = used.into_iter().filter(|it| !pinned.contains(it)).sorted().dedup().collect();
        Ok(Self { first, movable, last, order: settings.block_order })
    }

    pub const fn len(&self) -> usize {
        self.first.len() + self.movable.len() + self.last.len()
    }

    pub fn is_random(&self) -> bool {
        self.order == Some(BlockOrder::Random) && self.movable.len() > 1
    }

    /// After how many turns the blocks are counterbalanced.
    pub const fn cycle(&self) -> usize {
        match (self.order, self.movable.len()) {
            (Some(BlockOrder::Balanced), blocks @ 2..) => blocks * (1 + blocks % 2),
            _ => 1,
        }
    }

    /// The order of the blocks in this `turn`, from 0.
    pub fn arrange(&self, turn: usize, rng: &mut dyn Rng) -> Vec<ValueId> {
        let mut order = Vec::from_iter(0..self.movable.len());
        match self.order.unwrap_or_default() {
            BlockOrder::Fixed => {}
            BlockOrder::Random => draw::shuffle(&mut order, rng),
            BlockOrder::Balanced => order = williams_row(order.len(), turn % self.cycle()),
        }
        chain!(&self.first, order.iter().map(|&at| &self.movable[at]), &self.last)
            .copied()
            .collect()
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
