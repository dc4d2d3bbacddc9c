//! Finding the lists in a table that has several.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use deck_core::{MAX_ROWS, fold};
use itertools::Itertools;

use super::{setup::MixSetup, writer::LIST};
use crate::{diagnostic, display::plural, input::is_number};

/// A list's rows, and its cell in the column of lists if there is one.
pub struct Numbered<'a> {
    pub name: Option<&'a str>,
    pub rows: Range<usize>,
}

/// The table's lists, of which `-n` may have `promised` a number.
pub fn lists<'a>(setup: &MixSetup<'a>, promised: Option<usize>) -> Result<Vec<Numbered<'a>>> {
    let table = setup.table;
    let width = table.header.as_ref().map_or(0, |header| header.cells.len());
    let is_of_lists = |&column: &usize| table.heading(column).is_some_and(|it| fold(it) == LIST);
    let unheaded = (promised.is_some() && table.heading(0).is_none()).then_some(0);
    let lists = match (0..width).find(is_of_lists).or(unheaded) {
        Some(column) => by_column(setup, column, promised)?,
        None => None,
    };
    let lists = lists.unwrap_or_else(|| vec![Numbered { name: None, rows: 0..table.rows.len() }]);
    if lists.len() > 1 {
        diagnostic::note(format!("judged each of the table's {} lists on its own", lists.len()));
    } else if promised.is_some_and(|count| count > 1) {
        diagnostic::note(format!("the table has no column `{LIST}`, so it was judged as one list"));
    }
    if let Some(long) = lists.iter().find(|list| list.rows.len() > MAX_ROWS) {
        let message = format!("the limit is {MAX_ROWS} rows in a list");
        bail!(table.error_at(long.rows.start + MAX_ROWS, 0, message));
    }
    Ok(lists)
}

/// `None` if `column` only happens to be called so, and is a property of the rows like any other.
fn by_column<'a>(
    setup: &MixSetup<'a>,
    column: usize,
    promised: Option<usize>,
) -> Result<Option<Vec<Numbered<'a>>>> {
    let table = setup.table;
    let mut lists: Vec<Numbered<'_>> = Vec::new();
    for rows in table.rows.chunk_by(|row, next| row.value(column) == next.value(column)) {
        let start = lists.last().map_or(0, |list| list.rows.end);
        lists.push(Numbered { name: Some(rows[0].value(column)), rows: start..start + rows.len() });
    }
    let named = setup.flags.wanted().into_iter().flat_map(|it| table.find(it)).collect_vec();
    if let Some(count) = promised {
        let found = plural(lists.len(), "list", "lists");
        ensure!(lists.len() == count, "-n is {count}, but the table has {found}");
    } else if named.iter().any(|found| found.column == column) {
        return Ok(None);
    } else if !lists.iter().map(|list| list.name).all_unique() {
        diagnostic::note(format!(
            "rows with the same `{LIST}` do not stand together, so the table was judged as one list"
        ));
        return Ok(None);
    }
    // The flags that made the lists did not count the column of lists, so a number may be off by one.
    for found in named.iter().filter(|found| found.column >= column && is_number(found.typed)) {
        let headed = table.heading(found.column).map(|heading| format!(" is `{heading}`, as it"));
        diagnostic::note(format!(
            "column {}{} counts the column of lists too; if that is not the one, add 1 or give \
             its heading",
            found.typed,
            headed.unwrap_or_default()
        ));
    }
    Ok(Some(lists))
}
