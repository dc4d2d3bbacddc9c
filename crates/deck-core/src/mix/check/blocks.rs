//! Whether the blocks of each list are in their places.

use alloc::{collections::BTreeSet, format, vec::Vec};

use itertools::{Itertools, chain};

use super::{
    audit::{Judgement, StandingList, at_rows, in_rows},
    turns,
};
use crate::{
    BlockOrder,
    grouped::counted,
    mix::{column::ValueId, design::Design},
};

/// The blocks of a list as they first come, each with its first row.
fn blocks_of(design: &Design, list: &StandingList) -> Vec<(ValueId, usize)> {
    let mut seen = BTreeSet::new();
    list.rows.clone().map(|row| (design.block(row), row)).filter(|it| seen.insert(it.0)).collect()
}

pub(super) fn of_first(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    of_pinned(design, lists, &design.block_sequence.first, |_| 0)
}

pub(super) fn of_last(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    of_pinned(design, lists, &design.block_sequence.last, |others| others)
}

/// Those of the `pinned` blocks that a list has must stand in a row. Given the number of its other
/// blocks, `start` says where.
fn of_pinned(
    design: &Design,
    lists: &[StandingList],
    pinned: &[ValueId],
    start: impl Fn(usize) -> usize,
) -> Option<Judgement> {
    let column = design.blocks.as_ref().filter(|_| !pinned.is_empty())?;
    let mut breaches = Vec::new();
    for list in lists {
        let blocks = blocks_of(design, list);
        let place_of = |block: &ValueId| blocks.iter().position(|(other, _)| other == block);
        let places = pinned.iter().filter_map(place_of).collect_vec();
        let due = start(blocks.len() - places.len())..;
        for (place, due) in places.into_iter().zip(due).filter(|(place, due)| place != due) {
            let (block, row) = blocks[place];
            let reason = format!("it is block {}, where it must be block {}", place + 1, due + 1);
            breaches.push(at_rows(&[row], Some((column, block)), reason));
        }
    }
    let seen = BTreeSet::from_iter((0..design.len).map(|row| design.block(row)));
    Some(Judgement { breaches, is_complete: pinned.iter().all(|block| seen.contains(block)) })
}

pub(super) fn of_order(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    let (column, order) = design.blocks.as_ref().zip(design.block_sequence.order)?;
    let pinned =
        BTreeSet::from_iter(chain(&design.block_sequence.first, &design.block_sequence.last));
    let movable = |list| {
        blocks_of(design, list).into_iter().filter(|it| !pinned.contains(&it.0)).collect_vec()
    };
    let orders = lists.iter().map(movable).collect_vec();
    let mut breaches = Vec::new();
    let is_complete = match order {
        BlockOrder::Random => false,
        // The table's order is not known, but no two lists may disagree on it.
        BlockOrder::Fixed => {
            let mut seen = BTreeSet::new();
            for (&(earlier, _), &(later, row)) in
                orders.iter().flat_map(|it| it.iter().tuple_windows())
            {
                if seen.contains(&(later, earlier)) {
                    let reason = format!(
                        "it follows {:.60}, but not so in an earlier list",
                        column.text(earlier)
                    );
                    breaches.push(at_rows(&[row], Some((column, later)), reason));
                } else {
                    seen.insert((earlier, later));
                }
            }
            lists.len() > 1
        }
        BlockOrder::Balanced => {
            let blocks = orders.iter().flatten().map(|it| it.0).sorted().dedup().count();
            let has_all = orders.iter().all(|order| order.len() == blocks);
            let Some(row_cycle) = turns::row_cycle(design).filter(|_| has_all) else {
                return Some(Judgement::NONE);
            };
            let cycle =
                row_cycle.saturating_mul(if blocks > 1 { blocks * (1 + blocks % 2) } else { 1 });
            for (orders, lists) in orders.chunks_exact(cycle).zip(lists.chunks_exact(cycle)) {
                if !is_balanced(orders, blocks) {
                    let rows = lists[0].rows.start..lists[cycle - 1].rows.end;
                    let reason =
                        format!("over these {cycle} lists, the blocks are not counterbalanced");
                    breaches.push(in_rows(&rows, None, reason));
                }
            }
            lists.len() >= cycle
        }
    };
    Some(Judgement { breaches, is_complete })
}

/// Whether each of so many `blocks` is in each place, and follows each other, equally often.
fn is_balanced(orders: &[Vec<(ValueId, usize)>], blocks: usize) -> bool {
    let places = counted(orders.iter().flat_map(|order| order.iter().map(|it| it.0).enumerate()));
    let pairs =
        counted(orders.iter().flat_map(|it| it.windows(2).map(|pair| (pair[0].0, pair[1].0))));
    places.len() == blocks * blocks
        && places.values().all_equal()
        && pairs.len() == blocks * blocks.saturating_sub(1)
        && pairs.values().all_equal()
}
