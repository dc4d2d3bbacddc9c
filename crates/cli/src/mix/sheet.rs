//! A table to mix: its header, its rows, and the columns that matter.

mod header;

use std::{collections::BTreeMap, path::Path};

use deck_core::{Error, MAX_ITEMS};
use itertools::Itertools;

use self::header::has_columns;
use super::wanted::Wanted;
use crate::{
    input::{Fault, Format, LayoutFlags, Log, Role, Row, Source, Table},
    output::shorten,
};

/// Every cell is held, at about 40 bytes each.
const MOST_CELLS: usize = 1 << 24;

/// The values that are compared get copied several times over, so there is a limit to their bytes.
const MOST_COMPARED: usize = 32 << 20;

pub struct Sheet<'a> {
    pub table: Table<'a>,
    /// The row that stays on top.
    pub header: Option<Row<'a>>,
    pub rows: Vec<Row<'a>>,
    /// The column for each name that was wanted.
    pub columns: BTreeMap<String, usize>,
}

impl<'a> Sheet<'a> {
    /// Reads `source`, which came from `path`, as a table that has the `wanted` columns.
    pub fn read(
        source: &'a Source,
        path: Option<&Path>,
        wanted: &[Wanted<'_>],
        flags: &LayoutFlags,
        log: &mut Log,
    ) -> Result<Self, Fault> {
        // Songs can begin with a bracket, so only a text that begins as JSON does may be JSON.
        let may_be_json = source.text.trim_start().starts_with(['[', '{'])
            && source.text.contains(['"', '\'', ','])
            && !source.is_workbook();
        let others = if may_be_json { &[Format::Literal, Format::Lines][..] } else { &[] };
        let format = Format::playlist(source, path, flags)
            .unwrap_or_else(|| Format::choose(source, flags, others, |sample| fit(sample, wanted)));
        let mut table = Table::new(source, format, MAX_ITEMS + Table::MOST_ABOVE, MOST_CELLS);
        if table.top.is_empty() {
            return Err(table.lacks("the rows of a table"));
        }

        let header = header::find(&table, wanted, flags)?.map(|at| table.head_with(at));
        let mut columns = BTreeMap::new();
        for wanted in wanted {
            let name = wanted.reading(&table).name;
            columns.insert(name.to_owned(), table.column(name)?);
        }
        table.note_above(log, |row| header.as_ref().is_some_and(|header| header.span == row.span));
        let guessed =
            header.as_ref().filter(|_| wanted.iter().all(|wanted| wanted.may_be_a_number()));
        if let Some(header) = guessed.filter(|header| header.role != Role::Keys) {
            let header = shorten(table.raw(header), 60);
            log.notes
                .push(format!("the header stays on top, unless you pass --no-header: {header}"));
        }
        let width = header.as_ref().map_or(table.width(), |header| header.cells.len());
        let compared = columns.values().copied().sorted().dedup().collect_vec();
        let rows = checked_rows(&mut table, width, &compared, log)?;
        if rows.len() == 1 && format.is_bracketed() {
            log.notes.push("this JSON is one row; to mix a list within it, pass that alone".into());
        }
        Ok(Self { table, header, rows, columns })
    }

    /// The text above the first row, and that below the last.
    pub fn around_rows(&self) -> (&'a str, &'a str) {
        let text = &self.table.source.text;
        let start = self.rows.first().map_or(0, |row| row.span.start);
        let end = self.rows.last().map_or(0, |row| row.span.end);
        (&text[..start], &text[end..])
    }

    /// What messages call a column.
    pub fn name(&self, column: usize) -> String {
        let heading = self.table.heading(column).map(|heading| shorten(heading, 60).into_owned());
        heading.unwrap_or_else(|| format!("column {}", column + 1))
    }
}

/// The best format is the one that has the columns, and then the most even rows.
fn fit(sample: &Table<'_>, wanted: &[Wanted<'_>]) -> impl Ord + use<> {
    let is_cut = |row: &&Row<'_>| row.cells.len() > 1 || sample.format == Format::ONE_COLUMN;
    // Its fault is likelier to be true than that the table has just one column.
    let fails_at_once = sample.top.is_empty();
    let mut rows = sample.top.iter().take(Table::MOST_ABOVE).filter(is_cut);
    (
        sample.is_bracketed_list(|row| row.role == Role::Keys || row.cells.len() > 1),
        !sample.format.is_bracketed(),
        sample.format != Format::Lines || sample.top.len() > 1,
        rows.any(|row| has_columns(row, wanted)) || fails_at_once,
        sample.evenness(),
        fails_at_once,
    )
}

fn checked_rows<'a>(
    table: &mut Table<'a>,
    width: usize,
    columns: &[usize],
    log: &mut Log,
) -> Result<Vec<Row<'a>>, Fault> {
    // One separator more than the other rows have is the mark of a cell that holds one.
    let longest = width.max(table.usual_length());
    let mut rows = Vec::new();
    let mut cells = 0;
    let mut compared = 0;
    for row in table.take_rows() {
        let row = row?;
        cells += row.cells.len();
        compared += columns.iter().map(|&column| row.value(column).len()).sum::<usize>();
        let past = |limit: String| Err(Fault::new(&row.span, limit));
        if rows.len() == MAX_ITEMS {
            return past(Error::TooManyItems.to_string());
        } else if cells >= MOST_CELLS {
            return past(format!("the limit is {MOST_CELLS} cells"));
        } else if compared > MOST_COMPARED {
            return past(format!("the limit for compared text is {} MiB", MOST_COMPARED >> 20));
        }
        let is_long = row.extent().end > width || row.cells.len() > longest;
        let is_short = columns.iter().any(|&column| column >= row.cells.len());
        // An object may lack a key.
        if (is_long || is_short) && row.role != Role::Data {
            log.check(Err(row.wrong_width(width)));
        }
        rows.push(row);
    }
    Ok(rows)
}

#[cfg(test)]
mod tests;
