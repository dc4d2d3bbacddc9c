//! Finding the lists in a table that has several.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use deck_core::MAX_ROWS;
use itertools::Itertools;

use super::{column::Column, setup::MixSetup};
use crate::{diagnostic, display::plural, input::is_number};

/// A list's rows, and the column of lists and its cell there, if there is one.
pub struct Numbered<'a> {
    pub column: Option<usize>,
    pub name: Option<&'a str>,
    pub rows: Range<usize>,
}

impl Numbered<'_> {
    /// Its name, as a number if it is one.
    pub fn as_json(&self) -> Option<serde_json::Value> {
        self.name.map(|name| match name.parse::<u64>() {
            Ok(number) if number.to_string() == name => number.into(),
            _ => name.into(),
        })
    }
}

/// The table's lists, of which `-n` may have `promised` a number.
pub fn lists<'a>(setup: &MixSetup<'a>, promised: Option<usize>) -> Result<Vec<Numbered<'a>>> {
    let table = setup.table;
    let heading = setup.flags.list_column();
    let unheaded = (promised.is_some() && table.heading(0).is_none()).then_some(0);
    let lists = match table.headed(heading).or(unheaded) {
        Some(column) => by_column(setup, column, promised)?,
        None => None,
    };
    let lists = lists
        .unwrap_or_else(|| vec![Numbered { column: None, name: None, rows: 0..table.rows.len() }]);
    if lists.len() > 1 {
        diagnostic::note(format!(
            "the table has {} lists, and each was checked on its own",
            lists.len()
        ));
    } else if promised.is_some_and(|count| count > 1) {
        diagnostic::note(format!(
            "the table has no column `{heading}`, so it was checked as one list"
        ));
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
    let heading = setup.flags.list_column();
    let is_named = setup.flags.list_column.is_some();
    let mut lists: Vec<Numbered<'_>> = Vec::new();
    for rows in table.rows.chunk_by(|row, next| row.value(column) == next.value(column)) {
        let start = lists.last().map_or(0, |list| list.rows.end);
        lists.push(Numbered {
            column: Some(column),
            name: Some(rows[0].value(column)),
            rows: start..start + rows.len(),
        });
    }
    let named = setup.named_columns().collect_vec();
    if let Some(count) = promised {
        let found = plural(lists.len(), "list", "lists");
        ensure!(lists.len() == count, "-n is {count}, but the table has {found}");
    } else if !is_named && named.iter().any(|it| it.column == Column::Table(column)) {
        return Ok(None);
    } else if !lists.iter().map(|list| list.name).all_unique() {
        ensure!(
            !is_named,
            "the rows of each `{heading}` must stand together; sort the table by it"
        );
        diagnostic::note(format!(
            "rows with the same `{heading}` do not stand together, so the table was checked \
             as one list"
        ));
        return Ok(None);
    }
    // The flags that made the lists did not count the column of lists, so a number may be off by one.
    for target in
        named.iter().filter(|it| it.column >= Column::Table(column) && is_number(it.typed))
    {
        let heading = setup.columns.heading(target.column);
        diagnostic::note(format!(
            "the column of lists is counted too{}; if you meant the next column, add 1",
            heading.map(|it| format!(", so column {} is `{it}`", target.typed)).unwrap_or_default(),
        ));
    }
    Ok(Some(lists))
}
