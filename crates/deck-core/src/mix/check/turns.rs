//! Whether the rows took their turns in the lists.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use itertools::Itertools;

use super::{
    breach::{Breach, Constraint},
    lists::{AuditedList, Judgement, keeps_every_row},
};
use crate::{
    grouped::{counted, grouped},
    impossible::plural,
    list::column::ValueId,
    mix::{
        choose::{Items, odd_items},
        design::Design,
    },
};

/// Each list has each item once, and an item meets its conditions equally often, within 1.
pub(super) fn judge_rotation(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    let all = Items::new(design.choice.square.as_ref()?);
    let Items { items, conditions, .. } = all;
    let mut breaches = Vec::new();
    let mut meetings = Vec::new();
    for list in lists {
        let by_item = grouped(list.rows.clone().filter_map(|row| Some((all.item(row)?, row))));
        for (&item, rows) in &by_item {
            let condition = conditions.value(rows[0]);
            let other = rows.iter().find(|&&row| conditions.value(row) != condition);
            if let Some(&again) = other.or(rows.get(list.copies(design, rows[0]).max(1))) {
                let reason = format!("item {:.60} comes twice in one list", items.text(item));
                let breach = Breach::at(Constraint::Rotation, &[rows[0], again], reason);
                breaches.push(breach.about(items, item));
            }
            meetings.push((item, condition));
        }
        let mut missing = all.rows.keys().filter(|item| !by_item.contains_key(item));
        if keeps_every_row(design)
            && let Some(&item) = missing.next()
        {
            let others = match all.rows.len() - by_item.len() - 1 {
                0 => String::new(),
                count => format!(" and {}", plural(count, "other")),
            };
            let reason = format!("this list lacks item {:.60}{others}", items.text(item));
            breaches
                .push(Breach::over(Constraint::Rotation, &list.rows, reason).about(items, item));
        }
    }
    let has_rotated = all.rows.values().any(|conditions| conditions.len() > 1);
    if design.choice.sample.is_none() {
        breaches.extend(uneven_meetings(&all, meetings));
        let fillers =
            |list: &AuditedList| list.rows.clone().filter(|&it| all.item(it).is_none()).count();
        let things = ["filler", "the first list"];
        breaches.extend(unlike_the_first(Constraint::Rotation, lists.iter(), fillers, things));
        if lists.len() > 1 && !has_rotated {
            let reason = "no item changes its condition from one list to another".into();
            breaches.push(Breach::over(Constraint::Rotation, &(0..design.len), reason));
        }
    }
    // An item that stays in a condition through which others rotate may or may not be a filler.
    let is_sure = has_rotated && odd_items(&all, |conditions| conditions == 1).is_empty();
    Some(Judgement { breaches, is_complete: is_sure && keeps_every_row(design) })
}

/// `meetings` has each item and its condition, for each list.
fn uneven_meetings(all: &Items<'_>, meetings: Vec<(ValueId, ValueId)>) -> Vec<Breach> {
    let counts = counted(meetings).into_iter().map(|((item, it), lists)| (item, (lists, it)));
    let breach = |(item, counts): (ValueId, Vec<(usize, ValueId)>)| {
        let ((fewest, rare), (most, common)) = counts.into_iter().minmax().into_option()?;
        (most > fewest + 1).then(|| {
            let rows = [common, rare].map(|condition| all.rows[&item][&condition]);
            let [common, rare] = [common, rare].map(|condition| all.conditions.text(condition));
            let reason = format!(
                "item {:.60} has the condition {common:.60} in {most} lists, but \
                 {rare:.60} in only {fewest}",
                all.items.text(item)
            );
            Breach::at(Constraint::Rotation, &rows, reason).about(all.items, item)
        })
    };
    grouped(counts).into_iter().filter_map(breach).collect()
}

/// Each list has the rows of one of the table's lists, and those come in turn.
pub(super) fn judge_lists(design: &Design, lists: &[AuditedList]) -> Option<Judgement> {
    let (column, turns) = design.choice.lists.as_ref()?;
    let turn_of: BTreeMap<ValueId, usize> = turns.iter().copied().zip(0..).collect();
    let own_rows = |list: &AuditedList| {
        let rows = list.rows.clone();
        rows.filter_map(|row| Some((*turn_of.get(&column.value(row))?, row))).collect_vec()
    };
    let label = |turn: usize| column.label(turns[turn]);
    let is_complete = lists.len() > 1 && turns.len() > 1 && keeps_every_row(design);
    let mut breaches = Vec::new();
    // The lists at hand need not begin with the first of the study.
    let start = lists.first().and_then(|list| own_rows(list).first().map(|&(turn, _)| turn));
    for (number, list) in lists.iter().enumerate() {
        let own = own_rows(list);
        let due = (start.unwrap_or(0) + number) % turns.len().max(1);
        if let Some(&(turn, row)) = own.iter().find(|(turn, _)| *turn != own[0].0) {
            let reason = format!("{} and {} are in the same list", label(own[0].0), label(turn));
            let breach = Breach::at(Constraint::Lists, &[own[0].1, row], reason);
            breaches.push(breach.about(column, turns[turn]));
        } else if is_complete && own.first().is_none_or(|&(turn, _)| turn != due) {
            let reason = format!("it is the turn of {}, but this list has no such row", label(due));
            breaches.push(
                Breach::over(Constraint::Lists, &list.rows, reason).about(column, turns[due]),
            );
        }
    }
    if is_complete && breaches.is_empty() {
        let common = |list: &AuditedList| list.rows.len() - own_rows(list).len();
        let things = ["shared row", "the first list"];
        breaches.extend(unlike_the_first(Constraint::Lists, lists.iter(), common, things));
        for turn in 0..turns.len() {
            let alike = lists.iter().skip(turn).step_by(turns.len());
            let first =
                format!("the first list with {}", label((start.unwrap_or(0) + turn) % turns.len()));
            let rows = |list: &AuditedList| own_rows(list).len();
            breaches.extend(unlike_the_first(
                Constraint::Lists,
                alike,
                rows,
                ["unshared row", &first],
            ));
        }
    }
    Some(Judgement { breaches, is_complete })
}

/// The `lists` whose `count` of some `thing` differs from that of the `first`.
fn unlike_the_first<'a>(
    constraint: Constraint,
    lists: impl Iterator<Item = &'a AuditedList>,
    count: impl Fn(&AuditedList) -> usize,
    [thing, first]: [&str; 2],
) -> Vec<Breach> {
    let counts = lists.map(|list| (list, count(list))).collect_vec();
    let in_words = |count| if count == 0 { format!("no {thing}s") } else { plural(count, thing) };
    let breach = |&(list, count): &(&AuditedList, usize)| {
        let [found, due] = [count, counts[0].1].map(in_words);
        Breach::over(
            constraint,
            &list.rows,
            format!("this list has {found}, but {first} has {due}"),
        )
    };
    counts.iter().filter(|(_, count)| *count != counts[0].1).map(breach).collect()
}
