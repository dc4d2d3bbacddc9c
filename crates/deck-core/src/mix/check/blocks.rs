//! Whether the blocks of each list are in their places.

use alloc::{collections::BTreeSet, format, vec::Vec};

use itertools::Itertools;

use super::{
    breach::{Breach, Constraint},
    lists::{AuditedList, Judgement, has_no_turns, keeps_every_row, lists_have_same_rows},
};
use crate::{
    BlockOrder,
    grouped::{counted, grouped},
    list::column::ValueId,
    mix::{design::Design, group::williams_rows},
};

/// The blocks of a list as they first come, each with its first row.
fn blocks_of(design: &Design, list: &AuditedList) -> Vec<(ValueId, usize)> {
    let mut seen = BTreeSet::new();
    list.rows.clone().map(|row| (design.block(row), row)).filter(|it| seen.insert(it.0)).collect()
}

pub(super) fn judge_first(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    judge_pinned(design, lists, Constraint::FirstBlock, design.block_sequence.first(), |_| 0)
}

pub(super) fn judge_last(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    judge_pinned(design, lists, Constraint::LastBlock, design.block_sequence.last(), |others| {
        others
    })
}

/// A list must have the `pinned` blocks, unless its rows were chosen, and they must stand in a row.
/// Given the number of its other blocks, `start` says where.
fn judge_pinned(
    design: &Design,
    lists: &[AuditedList],
    constraint: Constraint,
    pinned: &[ValueId],
    start: impl Fn(usize) -> usize,
) -> Option<Judgement> {
    let column = design.blocks.as_ref().filter(|_| !pinned.is_empty())?;
    let has_every_row = has_no_turns(design) && keeps_every_row(design);
    let mut judgement = Judgement { breaches: Vec::new(), is_complete: true };
    for list in lists {
        let blocks = blocks_of(design, list);
        let place_of = |block: &ValueId| blocks.iter().position(|(other, _)| other == block);
        for &block in pinned.iter().filter(|block| place_of(block).is_none()) {
            judgement.is_complete = false;
            if has_every_row {
                let reason = format!("this list has no rows with {}", column.label(block));
                judgement
                    .breaches
                    .push(Breach::over(constraint, &list.rows, reason).about(column, block));
            }
        }
        let places = pinned.iter().filter_map(place_of).collect_vec();
        let due = start(blocks.len() - places.len())..;
        for (place, due) in places.into_iter().zip(due).filter(|(place, due)| place != due) {
            let (block, row) = blocks[place];
            let (label, place, due) = (column.label(block), place + 1, due + 1);
            let reason =
                format!("{label} is in place {place} of the blocks, but should be in place {due}");
            judgement.breaches.push(Breach::at(constraint, &[row], reason).about(column, block));
        }
    }
    Some(judgement)
}

pub(super) fn judge_order(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    let (column, order) = design.blocks.as_ref().zip(design.block_sequence.order)?;
    let pinned = BTreeSet::from_iter(&design.block_sequence.pinned);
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
                    let [one, other] = [later, earlier].map(|block| column.label(block));
                    let reason = format!(
                        "{one} comes after {other}, but an earlier list has them the other way round"
                    );
                    breaches.push(
                        Breach::at(Constraint::BlockOrder, &[row], reason).about(column, later),
                    );
                } else {
                    seen.insert((earlier, later));
                }
            }
            lists.len() > 1
        }
        BlockOrder::Balanced => return Some(judge_balance(design, lists, orders)),
    };
    Some(Judgement { breaches, is_complete })
}

/// The `orders` of the blocks are crossed with the turns of the rows, so the lists of each turn must be
/// balanced among themselves.
fn judge_balance(
    design: &Design,
    lists: &[AuditedList],
    orders: Vec<Vec<(ValueId, usize)>>,
) -> Judgement {
    let blocks_in = |order: &[(ValueId, usize)]| BTreeSet::from_iter(order.iter().map(|it| it.0));
    // A list that lacks a block skips it in the square. Only the table's lists have squares of their own.
    let has_own_squares = design.choice.lists.is_some() && design.choice.assignment.is_none();
    let skips = !has_own_squares && !orders.iter().map(|it| blocks_in(it)).all_equal();
    let have_same_rows = lists_have_same_rows(design);
    if skips || !have_same_rows && !keeps_every_row(design) {
        return Judgement::UNJUDGED;
    }
    // Assigned values come full circle before the blocks move on, but no turn shows that.
    let lists_per_order = if have_same_rows { design.row_cycle() } else { 1 };
    let turns = lists.iter().zip(orders).map(|it| (it.0.turn(design), it));
    let mut judgement = Judgement { breaches: Vec::new(), is_complete: true };
    for turn in grouped(turns).into_values() {
        let (lists, orders): (Vec<_>, Vec<_>) = turn.into_iter().unzip();
        let blocks = blocks_in(&orders.concat()).len();
        let cycle = williams_rows(blocks).saturating_mul(lists_per_order);
        judgement.is_complete &= lists.len() >= cycle;
        for (orders, lists) in orders.chunks_exact(cycle).zip(lists.chunks_exact(cycle)) {
            if !is_balanced(orders, blocks) {
                let rows = lists[0].rows.start..lists[cycle - 1].rows.end;
                let reason = format!(
                    "the order of the blocks is not counterbalanced over {cycle} lists that \
                     have the same rows"
                );
                judgement.breaches.push(Breach::over(Constraint::BlockOrder, &rows, reason));
            }
        }
    }
    judgement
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
