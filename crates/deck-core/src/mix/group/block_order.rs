//! The order in which the blocks come.

use alloc::{collections::BTreeSet, vec::Vec};

use itertools::{Itertools, chain};
use rand::Rng;

use crate::{
    Error, draw,
    grouped::grouped,
    list::column::{Column, Rows, ValueId},
    mix::{
        choose::lcm,
        settings::{BlockOrder, Settings},
    },
};

/// The blocks of a design, and how each list gets its order of them.
#[derive(Clone)]
pub(crate) struct BlockSequence {
    /// The blocks that stay first, and then those that stay last.
    pub pinned: Vec<ValueId>,
    first_count: usize,
    /// Those that the `order` moves, and that any list may have.
    common: BTreeSet<ValueId>,
    /// The others that it moves, for each of the table's own lists. Without those, it has one empty set.
    own: Vec<BTreeSet<ValueId>>,
    /// `None` if none was asked for, which makes it fixed.
    pub order: Option<BlockOrder>,
}

impl BlockSequence {
    /// `used` has the block of each row that a list may have, after its cell in the column of `lists`.
    pub fn new(
        used: Vec<(ValueId, ValueId)>,
        lists: &[ValueId],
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
            return Err(Error::Conflict("a block is named twice as first or last; name it once"));
        }
        let mut by_list = grouped(used.into_iter().filter(|(_, block)| !pinned.contains(block)));
        let own = lists.iter().map(|list| by_list.remove(list).unwrap_or_default());
        let own = own.pad_using(1, |_| Vec::new()).collect_vec();
        let common = BTreeSet::from_iter(by_list.into_values().flatten());
        let others = |own: Vec<_>| own.into_iter().filter(|it| !common.contains(it)).collect();
        let own = own.into_iter().map(others).collect();
        let (first_count, order) = (first.len(), settings.block_order);
        Ok(Self { pinned: [first, last].concat(), first_count, common, own, order })
    }

    pub fn first(&self) -> &[ValueId] {
        &self.pinned[..self.first_count]
    }

    pub fn last(&self) -> &[ValueId] {
        &self.pinned[self.first_count..]
    }

    /// How many blocks are moved, in each of the table's lists.
    fn movable_counts(&self) -> impl Iterator<Item = usize> {
        self.own.iter().map(|own| self.common.len() + own.len())
    }

    pub fn is_random(&self) -> bool {
        self.order == Some(BlockOrder::Random) && self.movable_counts().any(|count| count > 1)
    }

    /// After how many turns the blocks are counterbalanced.
    pub fn cycle(&self) -> usize {
        match self.order {
            Some(BlockOrder::Balanced) => self.movable_counts().map(williams_rows).fold(1, lcm),
            _ => 1,
        }
    }

    /// The order of the blocks in the `list` with this number, which is in this `turn`. Both count from 0.
    pub fn arrange(&self, list: usize, turn: usize, rng: &mut dyn Rng) -> Vec<ValueId> {
        let movable = self.common.union(&self.own[list % self.own.len()]).collect_vec();
        let mut order = Vec::from_iter(0..movable.len());
        match self.order.unwrap_or_default() {
            BlockOrder::Fixed => {}
            BlockOrder::Random => draw::shuffle(&mut order, rng),
            BlockOrder::Balanced => {
                order = williams_row(order.len(), turn % williams_rows(order.len()));
            }
        }
        chain!(self.first(), order.iter().map(|&at| movable[at]), self.last()).copied().collect()
    }
}

/// How many orders it takes to counterbalance so many `blocks`.
pub(crate) const fn williams_rows(blocks: usize) -> usize {
    if blocks > 1 { blocks * (1 + blocks % 2) } else { 1 }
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
