//! A row, with the values that its rules compare.

use itertools::Itertools;

use crate::{
    input::{Format, Row, Rows, Table},
    output::undefuse,
};

/// What parts the elements of a JSON list in a value. No plain text holds it.
pub const BETWEEN_ELEMENTS: &str = "\0";

pub struct Item<'r, 's> {
    pub row: &'r Row<'s>,
    /// One for each rule.
    pub values: Vec<String>,
}

pub fn value(table: &Table<'_>, row: &Row<'_>, column: usize) -> String {
    // The rules that made a table must still hold when it is read back.
    let Some(list) = list(table, row, column) else { return undefuse(row.value(column)) };
    let text = |element: Row<'_>| match &element.cells[..] {
        [only] => only.value().to_owned(),
        _ => list[element.span].to_owned(),
    };
    let elements: Result<Vec<_>, _> = Rows::new(list, Format::Literal).map_ok(text).collect();
    // A list that is past the reader's limits counts as one value.
    elements.map_or_else(|_| list.to_owned(), |elements| elements.join(BETWEEN_ELEMENTS))
}

/// A cell as it was written, if it is a JSON list.
pub fn list<'s>(table: &Table<'s>, row: &Row<'_>, column: usize) -> Option<&'s str> {
    let written = &table.source.text[row.place(column)];
    (table.format.is_bracketed() && written.starts_with('[')).then_some(written)
}
