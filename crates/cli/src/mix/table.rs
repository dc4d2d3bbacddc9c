//! A table to mix: its header, its rows, and the columns that matter.

mod fit;

use std::{borrow::Cow, collections::BTreeMap, fmt::Display};

use anyhow::Result;
use itertools::Itertools;

use self::fit::TableFit;
use super::syntax::quote;
use crate::{
    diagnostic::Diagnostic,
    display::shorten,
    input::{
        Cell, CellKind, Expected, Fault, FileFormat, LayoutFlags, Log, Request, Role, Row, Source,
        Table, TopSize, Wanted, members,
    },
    output::undefuse,
};

/// Every cell is held, at about 60 bytes each.
const MOST_CELLS: usize = 1 << 24;

/// The values that are compared get copied several times over, so there is a limit to their bytes
/// in as many rows as one list may have.
const MOST_COMPARED: usize = 32 << 20;
const COMPARED_ROWS: usize = 100_000;

pub struct MixTable<'a> {
    pub source: &'a Source,
    pub format: Box<dyn FileFormat>,
    /// The row that stays on top.
    pub header: Option<Row<'a>>,
    pub rows: Vec<Row<'a>>,
    /// How many cells the header has, or else the first row.
    due_width: usize,
    /// How many cells most rows have.
    usual_length: usize,
    /// The column for each name that was wanted.
    columns: BTreeMap<String, usize>,
}

/// A column that a flag names.
#[derive(Clone, Copy)]
pub struct Found<'a, C = usize> {
    pub column: C,
    /// The heading or the number, as the user gave it.
    pub typed: &'a str,
    /// The VALUE of `COLUMN:VALUE`.
    pub value: Option<&'a str>,
}

impl<'a> MixTable<'a> {
    /// Reads `source` as a table that has the `wanted` columns, and at most `most_rows`. Each
    /// row is still to be [checked](Self::ensure_width).
    pub fn read(
        source: &'a Source,
        wanted: &[Wanted<'_>],
        flags: &LayoutFlags,
        most_rows: usize,
        log: &mut Log,
    ) -> Result<Self, Fault> {
        let names = wanted.iter().flat_map(|wanted| wanted.names()).collect_vec();
        let request = Request { expected: Expected::Rows(&names), flags };
        let top = TopSize { rows: most_rows + Table::MOST_ABOVE, cells: MOST_CELLS };
        let mut table = Table::read(source, request, top, |sample| TableFit::new(sample, wanted))?;
        let header = table.take_header(wanted, flags)?;

        let mut columns = BTreeMap::new();
        for name in wanted.iter().flat_map(|wanted| wanted.reading(header.as_ref()).names) {
            columns.insert(name.to_owned(), table.column(name)?);
        }
        table.note_header(header.as_ref(), wanted, flags, log);
        let due_width = header.as_ref().map_or(table.width(), |header| header.cells.len());
        let usual_length = table.usual_length();
        let compared = columns.values().copied().sorted().dedup().collect_vec();
        let rows = rows_within_limits(&mut table, &compared, most_rows, log)?;
        log.notes.extend(table.format.caveat(source, &rows, &compared));
        Ok(Self { source, format: table.format, header, rows, due_width, usual_length, columns })
    }

    /// Refuses a `row` that has too many cells, or lacks one that is wanted. An object may lack a key.
    pub fn ensure_width(&self, row: &Row<'_>) -> Result<(), Fault> {
        // One separator more than the other rows have is the mark of a cell that holds one.
        let is_long = row.extent().end > self.due_width
            || row.cells.len() > self.due_width.max(self.usual_length);
        let is_short = self.columns.values().any(|&column| column >= row.cells.len());
        let is_ragged = (is_long || is_short) && row.role != Role::Data;
        if is_ragged { Err(row.wrong_width(self.due_width)) } else { Ok(()) }
    }

    /// The columns for one of those that were `wanted` when the table was read. Only
    /// [`Wanted::Columns`] can give more than one.
    pub fn find<'w>(&self, wanted: Wanted<'w>) -> Vec<Found<'w>> {
        let reading = wanted.reading(self.header.as_ref());
        let found = |typed| Found { column: self.column(typed), typed, value: reading.value };
        reading.names.iter().copied().map(found).collect()
    }

    /// The columns for `names` that were each wanted as [`Wanted::Columns`].
    pub fn find_each<'w>(&self, names: &'w [String]) -> Vec<Found<'w>> {
        names.iter().flat_map(|name| self.find(Wanted::Columns(name))).collect()
    }

    /// The column for a `name` that was wanted as a [`Wanted::Column`].
    pub fn column(&self, name: &str) -> usize {
        self.columns[name]
    }

    /// The first column with this `heading`, if there is one.
    pub fn headed(&self, heading: &str) -> Option<usize> {
        self.header.as_ref()?.headed(heading).next()
    }

    /// The most cells in the header or in a row.
    pub fn width(&self) -> usize {
        self.header.iter().chain(&self.rows).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The different texts in a column, from the top.
    pub fn spellings(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.value(column)).unique()
    }

    pub fn heading(&self, column: usize) -> Option<&str> {
        Some(self.header.as_ref()?.value(column)).filter(|heading| !heading.is_empty())
    }

    /// What messages call a column.
    pub fn name(&self, column: usize) -> String {
        shorten(&self.full_name(column), 60).into_owned()
    }

    pub fn full_name(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| format!("column {}", column + 1), String::from)
    }

    /// How a user would type the column in a flag.
    pub fn as_typed(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| (column + 1).to_string(), |it| quote(it).into())
    }

    /// What rules compare in a cell: its value, which may be empty, or each element of a JSON list.
    pub fn values(&self, row: usize, column: usize) -> Vec<Cow<'_, str>> {
        let row = &self.rows[row];
        match row.cells.get(column) {
            Some(list) if list.kind == CellKind::Nested && list.text.starts_with('[') => {
                members(list).map(|(_, element)| element_value(&element).into()).collect()
            }
            // The rules that made a table must still hold when it is read back.
            _ => vec![undefuse(row.value(column))],
        }
    }

    /// An error that points at a cell.
    pub fn error_at(&self, row: usize, column: usize, message: impl Display) -> Diagnostic {
        self.source.error(Fault::new(&self.rows[row].place(column), message))
    }
}

/// An element such as `{"name": "Ivo"}` stands for its only member.
fn element_value(element: &Cell<'_>) -> String {
    let only = (element.kind == CellKind::Nested).then(|| members(element).exactly_one().ok());
    only.flatten().map_or_else(|| element.value().to_owned(), |(_, only)| only.value().to_owned())
}

fn rows_within_limits<'a>(
    table: &mut Table<'a>,
    columns: &[usize],
    most_rows: usize,
    log: &mut Log,
) -> Result<Vec<Row<'a>>, Fault> {
    let mut rows = Vec::with_capacity(table.top.len());
    let mut cells = 0;
    let mut compared = 0;
    table.take_rows(log, |row, _| {
        if rows.len().is_multiple_of(COMPARED_ROWS) {
            compared = 0;
        }
        cells += row.cells.len();
        compared += columns.iter().map(|&column| row.value(column).len()).sum::<usize>();
        let past = |limit: String| Err(Fault::new(&row.span, limit));
        if rows.len() == most_rows {
            return past(format!("the limit is {most_rows} rows"));
        } else if cells >= MOST_CELLS {
            return past(format!("the limit is {MOST_CELLS} cells"));
        } else if compared > MOST_COMPARED {
            return past(format!("the limit for compared text is {} MiB", MOST_COMPARED >> 20));
        }
        rows.push(row);
        Ok(())
    })?;
    Ok(rows)
}

#[cfg(test)]
mod tests;
