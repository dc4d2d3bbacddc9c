//! The part of `--check` that judges the flags other than the order rules.

use anyhow::Result;
use deck_core::{Audit, Breach, Broken};
use itertools::Itertools;

use super::{BreachReport, ListRows};
use crate::mix::{
    errors::explain,
    notes,
    numbered::Numbered,
    setup::{Item, MixSetup, whole_number},
    writer::{Content, trailing_columns},
};

#[derive(Default)]
pub struct Verdict {
    pub breaches: Vec<BreachReport>,
    /// The flags that the lists cannot show, or not in full, without their dashes.
    pub unjudged: Vec<&'static str>,
}

/// Judges the design of the table's `lists`, and gives the notes on it. If it is to be `counted`
/// too, the table is what lists are made of, and has no copies yet.
pub fn judge(setup: &MixSetup<'_>, lists: &[Numbered<'_>], is_counted: bool) -> Result<Verdict> {
    let mut verdict = Verdict::default();
    if lists.len() < 2 && !setup.flags.has_a_design() {
        return Ok(verdict);
    }
    let lengths = lists.iter().map(|list| list.rows.len()).collect_vec();
    let audit = setup.mix_to_audit().audit(&lengths).map_err(|error| explain(error, setup, 0))?;
    verdict.unjudged.extend(audit.unjudged().iter().map(|&broken| flag_of(broken)));
    for breach in audit.breaches() {
        match breach.broken() {
            copies @ (Broken::Repeat | Broken::Weights) if is_counted => {
                verdict.unjudged.push(flag_of(copies));
            }
            _ => verdict.breaches.push(report(breach, setup, lists)),
        }
    }

    let mut added = Vec::from_iter(lists.iter().filter_map(|list| list.column).take(1));
    for (heading, content) in trailing_columns(setup) {
        let flag = match content {
            Content::Mark { .. } => "mark",
            Content::Position | Content::Pass => "number",
            Content::ListNumber | Content::Assigned => continue,
        };
        let Some(column) = setup.table.headed(&heading) else {
            verdict.unjudged.push(flag);
            continue;
        };
        added.push(column);
        for (row, due) in due_cells(content, setup, &audit, lists).into_iter().enumerate() {
            let cell = setup.table.rows[row].value(column);
            if whole_number(cell) != Some(due) {
                verdict.breaches.push(BreachReport {
                    rows: rows_in(lists, &[row], false),
                    rule: flag,
                    column: heading.clone(),
                    value: cell.to_owned(),
                    reason: format!("it must be {due} (--{flag})"),
                });
            }
        }
    }
    verdict.unjudged = verdict.unjudged.into_iter().unique().collect();

    notes::slips(setup, &audit.slips());
    if lists.len() > 1 {
        let list_name = |list: usize| lists[list].name.unwrap_or_default().to_owned();
        notes::lopsided(setup, &added, list_name, |it| audit.lopsided(|item| item.row.value(it)));
    }
    Ok(verdict)
}

/// The number that each row should have in an added column.
fn due_cells(
    content: Content,
    setup: &MixSetup<'_>,
    audit: &Audit<Item<'_>>,
    lists: &[Numbered<'_>],
) -> Vec<usize> {
    if let Content::Mark { column, lag } = content {
        return audit
            .marks(lag, |item| item.row.value(column))
            .into_iter()
            .map(usize::from)
            .collect();
    }
    let of_list = |list: &Numbered<'_>| content.counting(list.rows.len(), setup.flags.group.passes);
    lists.iter().flat_map(of_list).map(|from_zero| from_zero + 1).collect()
}

pub const fn flag_of(broken: Broken) -> &'static str {
    match broken {
        Broken::Together => "together",
        Broken::Rotation => "rotate",
        Broken::Lists => "lists",
        Broken::Sample => "sample",
        Broken::Spread => "spread",
        Broken::Assignment => "assign",
        Broken::Within => "within",
        Broken::Weights => "weight",
        Broken::Repeat => "repeat",
        Broken::Passes => "passes",
        Broken::BlockOrder => "block-order",
        Broken::FirstBlock => "first-block",
        Broken::LastBlock => "last-block",
        _ => "blocks",
    }
}

fn report(breach: &Breach, setup: &MixSetup<'_>, lists: &[Numbered<'_>]) -> BreachReport {
    let rule = flag_of(breach.broken());
    // The library does not know the headings of the columns that rotate.
    let column = match (breach.broken(), setup.rotated_columns()) {
        (Broken::Rotation, Some([side, _])) | (Broken::Within, Some([_, side]))
            if !breach.column().is_empty() =>
        {
            side.iter().map(|found| setup.table.name(found.column)).join(",")
        }
        _ => breach.column().to_owned(),
    };
    BreachReport {
        rows: rows_in(lists, breach.rows(), breach.is_stretch()),
        rule,
        column,
        value: breach.value().to_owned(),
        reason: format!("{} (--{rule})", breach.reason()),
    }
}

/// These `rows` of the table, from 0, with the list of the first.
fn rows_in(lists: &[Numbered<'_>], rows: &[usize], is_stretch: bool) -> ListRows {
    let first = rows.first().copied().unwrap_or(0);
    let list = &lists[lists.partition_point(|list| list.rows.end <= first).min(lists.len() - 1)];
    ListRows::new(list, &rows.iter().map(|row| row - list.rows.start).collect_vec(), is_stretch)
}
