//! The notes that show a design: what was made, the likely slips, and lopsided columns.

use deck_core::{Lopsided, Outline, Slip, fold};
use itertools::{Itertools, MinMaxResult};

use super::{column::Column, setup::MixSetup, table::Found};
use crate::{
    diagnostic,
    display::{plural, shorten, some_of},
};

/// How many squares a note describes.
const SQUARES_SHOWN: usize = 4;

/// A column with more spellings than this is not worth a closer look.
const MOST_SPELLINGS: usize = 100;

/// Says what lists of these `lengths` hold if their rows take turns, and otherwise only if the
/// lengths differ.
pub fn made(setup: &MixSetup<'_>, outline: Option<&Outline>, lengths: &[usize]) {
    let length = match lengths.iter().copied().minmax() {
        MinMaxResult::MinMax(least, most) if least < most => {
            format!("the lists differ in length, from {least} to {most} rows")
        }
        _ if outline.is_none() => return,
        MinMaxResult::MinMax(rows, _) => format!("each list has {}", plural(rows, "row", "rows")),
        _ => format!("the list has {}", plural(lengths[0], "row", "rows")),
    };
    let Some(outline) = outline else { return diagnostic::note(length) };
    if outline.squares().is_empty() && setup.lists_column().is_none() {
        return diagnostic::note(format!(
            "{length}, but nothing rotates, as no item has more than one condition"
        ));
    }

    let squares = outline.squares().iter().map(|square| {
        let conditions = square.conditions();
        let items = plural(square.items(), "item", "items");
        format!("{items} in {} conditions ({})", conditions.len(), some_of(conditions))
    });
    let mut parts = squares.take(SQUARES_SHOWN).collect_vec();
    if let more @ 1.. = outline.squares().len().saturating_sub(SQUARES_SHOWN) {
        parts.push(plural(more, "more set of items", "more sets of items"));
    }
    let fillers = outline.fillers();
    if let Some(found) = setup.lists_column() {
        let (name, lists) = (setup.table.name(found.column), some_of(outline.lists()));
        parts.push(format!("the rows of one {name} ({lists} in turn)"));
        parts.extend((fillers > 0).then(|| plural(fillers, "shared row", "shared rows")));
    } else {
        parts.push(if fillers > 0 {
            plural(fillers, "filler", "fillers")
        } else {
            "no fillers".into()
        });
    }
    let last = parts.pop().unwrap_or_default();
    let parts = if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) };
    let from = if setup.flags.choose.sample.is_empty() { "made of" } else { "sampled from" };
    diagnostic::note(format!("{length}, {from} {parts}"));
}

/// Points at the first of the `slips`, and counts the rest.
pub fn slips(setup: &MixSetup<'_>, slips: &[Slip]) {
    let [first, others @ ..] = slips else { return };
    let line = setup.table.source.line(setup.table.rows[first.row()].span.start);
    let others = match others.len() {
        0 => String::new(),
        1 => "; 1 more item looks wrong too".into(),
        count => format!("; {count} more items look wrong too; {}", if_lists(setup)),
    };
    diagnostic::note(format!("{line}: {first}{others}"));
}

/// Names the columns for which `judge` finds that the lists differ too much, but for the `skipped`.
pub fn lopsided(
    setup: &MixSetup<'_>,
    skipped: &[usize],
    list_name: impl Fn(usize) -> String,
    judge: impl Fn(usize) -> Option<Lopsided>,
) {
    let table = setup.table;
    let items = setup.rotated_columns().map(|[items, _]| items).filter(|items| items.len() == 1);
    let own = items.into_iter().flatten().chain(setup.lists_column()).map(|it| it.column);
    let skipped = own.chain(skipped.iter().copied()).collect_vec();
    let columns = (0..table.width()).filter(|column| !skipped.contains(column));
    let columns = columns.filter(|&column| table.spellings(column).nth(MOST_SPELLINGS).is_none());
    let excess = |found: &Lopsided| (found.count() as f64 - found.mean()).abs();
    let found = columns.filter_map(|column| Some((column, judge(column)?)));
    let found = found.sorted_by(|one, other| excess(&other.1).total_cmp(&excess(&one.1)));
    let (by_item, by_row): (Vec<_>, Vec<_>) = found.partition(|it| it.1.condition().is_some());

    for found in [by_row, by_item] {
        let Some(&(column, ref worst)) = found.first() else { continue };
        let name = table.name(column);
        let condition = worst.condition().map(|it| format!(" in condition {}", shorten(it, 30)));
        diagnostic::note(format!(
            "the lists are lopsided in {}: list {} has {} with {name} = {}{}, but the average \
             list has {}; {}",
            some_of(found.iter().map(|&(column, _)| table.name(column))),
            list_name(worst.list()),
            plural(worst.count(), "row", "rows"),
            shorten(worst.value(), 30),
            condition.unwrap_or_default(),
            (worst.mean() * 10.0).round() / 10.0,
            remedy(setup, column, worst),
        ));
    }
}

fn remedy(setup: &MixSetup<'_>, column: usize, found: &Lopsided) -> String {
    let table = setup.table;
    let harmless = format!("ignore this if {} is only a label for the lists", table.name(column));
    match setup.lists_column() {
        _ if found.condition().is_some() => {
            format!("to make that even, pass --within {}", table.as_typed(column))
        }
        Some(_) => format!("{harmless}, and otherwise correct the table"),
        None => format!("{harmless}, but {}", if_lists(setup)),
    }
}

/// The way out of rotating by a column of lists.
fn if_lists(setup: &MixSetup<'_>) -> String {
    match setup.rotated_columns().as_ref().map(|[_, conditions]| &conditions[..]) {
        Some(&[Found { column, .. }]) => format!(
            "if {} says which list a row is in, pass --lists {} instead of --rotate",
            setup.table.name(column),
            setup.table.as_typed(column)
        ),
        _ => {
            "if a column says which list a row is in, pass it to --lists instead of --rotate".into()
        }
    }
}

/// Warns if so few rows are copied that the assigned values cannot but go with the rows or a stratum.
pub fn copies_share_values(setup: &MixSetup<'_>) {
    let MixSetup { table, flags, .. } = setup;
    let Some((name, values)) = flags.choose.assign.as_ref().filter(|_| flags.makes_copies()) else {
        return;
    };
    let (values, strata) = (values.iter().unique().count(), table.find_each(&flags.choose.within));
    let sizes = table
        .rows
        .iter()
        .counts_by(|row| strata.iter().map(|it| fold(row.value(it.column))).collect_vec());
    if table.rows.len() <= values || sizes.into_values().any(|rows| rows < values) {
        diagnostic::note(format!(
            "all copies of a row get the same {name}, so some kinds of trial never meet some of its \
             values; to give each copy its own, make the copies first and pipe them to --assign"
        ));
    }
}

/// Warns that a table of several lists is about to be mixed as one.
pub fn lists_mixed_again(setup: &MixSetup<'_>) {
    let (table, heading) = (setup.table, setup.flags.list_column());
    let Some(column) = table.headed(heading) else { return };
    let is_named = setup.named_columns().any(|it| it.column == Column::Table(column));
    if !is_named && table.spellings(column).nth(1).is_some() {
        let name = table.as_typed(column);
        diagnostic::note(format!(
            "the table has a column `{heading}`, but all its rows are mixed into one list; pass \
             --lists {name} to take its lists in turn, or --blocks {name} to mix each on its own"
        ));
    }
}
