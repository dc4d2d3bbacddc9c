//! The part of `--check` that judges the flags other than the order rules.

use anyhow::Result;
use deck_core::{Audit, Constraint};
use itertools::Itertools;

use super::breach::{BreachReport, ListRows, flag};
use crate::{
    display::shorten,
    mix::{
        column::Column,
        errors::explain,
        notes,
        numbered::Numbered,
        setup::{Item, MixSetup, whole_number},
        writer::{Content, trailing_columns},
    },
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
    verdict.unjudged.extend(audit.unjudged().iter().map(|&constraint| flag(constraint, setup)));
    for breach in audit.breaches() {
        match breach.constraint() {
            copies @ (Constraint::Repeat | Constraint::Weights) if is_counted => {
                verdict.unjudged.push(flag(copies, setup));
            }
            _ => {
                let rows = ListRows::in_table(lists, breach.rows(), breach.is_stretch());
                verdict.breaches.push(BreachReport::new(breach, rows, setup));
            }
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
                    rows: ListRows::in_table(lists, &[row], false),
                    rule: flag,
                    column: heading.clone(),
                    value: cell.to_owned(),
                    reason: format!("{heading} is \"{}\", but should be {due}", shorten(cell, 60)),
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
    if let Content::Mark { column: Column::Table(column), lag } = content {
        return audit
            .marks(lag, |item| item.row.value(column))
            .into_iter()
            .map(usize::from)
            .collect();
    }
    let in_list = |list: &Numbered<'_>| content.counting(list.rows.len(), setup.flags.group.passes);
    lists.iter().flat_map(in_list).map(|from_zero| from_zero + 1).collect()
}
