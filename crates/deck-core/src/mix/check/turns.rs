//! Whether the rows took their turns in the lists.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    vec::Vec,
};

use itertools::Itertools;

use super::{
    audit::{Judgement, StandingList, at_rows, in_rows},
    breach::Breach,
};
use crate::{
    grouped::{counted, grouped},
    list::column::ValueId,
    mix::{
        choose::{Items, strays},
        design::Design,
    },
};

/// Whether every row that was due in a list must be there.
pub(super) fn shows_every_turn(design: &Design) -> bool {
    design.choice.sample.is_none() && design.choice.weights.is_none()
}

/// Whether all lists have the same rows, or are sampled from the same.
pub(super) fn has_no_turns(design: &Design) -> bool {
    design.choice.square.is_none() && design.choice.lists.is_none()
}

/// Whether all lists have the very same rows.
pub(super) fn lists_have_same_rows(design: &Design) -> bool {
    has_no_turns(design) && design.choice.sample.is_none()
}

/// What two lists agree in if they are in the same turn: their items' conditions, or their cells in
/// the column of lists.
pub(super) fn turn_of(design: &Design, list: &StandingList) -> BTreeSet<[ValueId; 2]> {
    let cells = |row| match (&design.choice.square, &design.choice.lists) {
        (Some(square), _) => square.each_ref().map(|column| column.value(row)),
        (None, Some((column, _))) => [column.value(row), 0],
        (None, None) => [0, 0],
    };
    list.rows.clone().map(cells).collect()
}

/// Each list has each item once, and an item meets its conditions equally often, within 1.
pub(super) fn of_rotation(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    let square @ [items, conditions] = design.choice.square.as_ref()?;
    let all = Items::new(square);
    let mut breaches = Vec::new();
    let mut meetings = Vec::new();
    for list in lists {
        let rows_of = grouped(list.rows.clone().filter_map(|row| Some((items.filled(row)?, row))));
        for (&item, rows) in &rows_of {
            let condition = conditions.value(rows[0]);
            let copies = design.copies_in_pass(rows[0]).saturating_mul(list.passes).max(1);
            let other = rows.iter().find(|&&row| conditions.value(row) != condition);
            if let Some(&again) = other.or(rows.get(copies)) {
                let reason = "it comes twice in one list".into();
                breaches.push(at_rows(&[rows[0], again], Some((items, item)), reason));
            }
            meetings.push((item, condition));
        }
        if shows_every_turn(design) && rows_of.len() < all.0.len() {
            let mut missing = all.0.keys().filter(|item| !rows_of.contains_key(item));
            let reason = match all.0.len() - rows_of.len() {
                1 => "it is missing from the list".into(),
                count => format!("it is missing from the list, as {count} items are in all"),
            };
            breaches.push(in_rows(&list.rows, missing.next().map(|&it| (items, it)), reason));
        }
    }
    if design.choice.sample.is_none() {
        let met = counted(meetings).into_iter().map(|((item, it), times)| (item, (times, it)));
        for (item, met) in grouped(met) {
            let Some(((fewest, rare), (most, common))) = met.into_iter().minmax().into_option()
            else {
                continue;
            };
            if most > fewest + 1 {
                let rows = [common, rare].map(|condition| all.0[&item][&condition]);
                let [common, rare] = [common, rare].map(|condition| conditions.text(condition));
                let reason =
                    format!("it is in {common:.60} in {most} lists, but in {rare:.60} in {fewest}");
                breaches.push(at_rows(&rows, Some((items, item)), reason));
            }
        }
        let without_item = |list: &StandingList| {
            list.rows.clone().filter(|&it| items.filled(it).is_none()).count()
        };
        breaches.extend(unlike_the_first(
            &lists.iter().collect_vec(),
            without_item,
            "rows with no item",
        ));
    }
    // An item that stays in a condition through which others rotate may or may not be a filler.
    let has_rotated = all.0.values().any(|it| it.len() > 1) && strays(square, &all, 1).is_empty();
    Some(Judgement { breaches, is_complete: has_rotated && shows_every_turn(design) })
}

/// Each list has the rows of one of the table's lists, and those come in turn.
pub(super) fn of_lists(design: &Design, lists: &[StandingList]) -> Option<Judgement> {
    let (column, turns) = design.choice.lists.as_ref()?;
    let turn_of: BTreeMap<ValueId, usize> = turns.iter().copied().zip(0..).collect();
    let own_rows = |list: &StandingList| {
        list.rows
            .clone()
            .filter_map(|row| Some((*turn_of.get(&column.value(row))?, row)))
            .collect_vec()
    };
    let is_complete = lists.len() > 1 && turns.len() > 1 && shows_every_turn(design);
    let mut breaches = Vec::new();
    // The lists at hand need not begin with the first of the study.
    let start = lists.first().and_then(|list| own_rows(list).first().map(|&(turn, _)| turn));
    for (number, list) in lists.iter().enumerate() {
        let own = own_rows(list);
        let due = (start.unwrap_or(0) + number) % turns.len().max(1);
        if let Some(&(turn, row)) = own.iter().find(|(turn, _)| *turn != own[0].0) {
            let reason = format!("it is in one list with {:.60}", column.text(turns[own[0].0]));
            breaches.push(at_rows(&[own[0].1, row], Some((column, turns[turn])), reason));
        } else if is_complete && own.first().is_none_or(|&(turn, _)| turn != due) {
            let reason = "it is its turn, but the list has none of its rows".into();
            breaches.push(in_rows(&list.rows, Some((column, turns[due])), reason));
        }
    }
    if is_complete && breaches.is_empty() {
        let common = |list: &StandingList| list.rows.len() - own_rows(list).len();
        breaches.extend(unlike_the_first(&lists.iter().collect_vec(), common, "common rows"));
        for turn in 0..turns.len() {
            let alike = lists.iter().skip(turn).step_by(turns.len()).collect_vec();
            breaches.extend(unlike_the_first(&alike, |list| own_rows(list).len(), "own rows"));
        }
    }
    Some(Judgement { breaches, is_complete })
}

/// The `lists` whose `count` of some `things` differs from that of the first.
fn unlike_the_first(
    lists: &[&StandingList],
    count: impl Fn(&StandingList) -> usize,
    things: &str,
) -> Vec<Breach> {
    let counts = lists.iter().map(|list| count(list)).collect_vec();
    let unlike = lists.iter().zip(&counts).filter(|&(_, count)| *count != counts[0]);
    let reason =
        |count| format!("its {things} number {count}, but those of an earlier list {}", counts[0]);
    unlike.map(|(list, count)| in_rows(&list.rows, None, reason(count))).collect()
}
