//! A mixed table, in the format that it came in or the one asked for.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use itertools::Itertools;

use super::sheet::Sheet;
use crate::{
    diagnostic,
    input::{Format, Role, Row},
    output::{
        Output, Streamed, TableFlags, TableFormat, csv_line, defuse, escape_all_but_layout, plural,
    },
};

pub fn print<'a>(
    sheet: &Sheet<'a>,
    rows: &[&Row<'a>],
    flags: &TableFlags,
    out: &mut Output,
) -> io::Result<()> {
    let table = &sheet.table;
    let rows = sheet.header.iter().chain(rows.iter().copied());
    if flags.format == TableFormat::Json {
        return out.json(&Streamed(rows.map(|row| cells(sheet, row))));
    }
    let is_converted = table.source.is_workbook()
        || flags.format == TableFormat::Csv && table.format != Format::COMMAS;
    let text = if is_converted {
        as_csv(rows.map(|row| cells(sheet, row)))?
    } else {
        let mut written = rows.filter(|row| row.role != Role::Keys).map(|row| table.raw(row));
        let is_list =
            table.format.is_bracketed() && table.source.text.trim_start().starts_with('[');
        if is_list { format!("[\n  {}\n]", written.join(",\n  ")) } else { written.join("\n") }
    };
    if is_converted || !table.format.is_bracketed() {
        out.mark(flags)?;
    }
    // The rows are the user's data, not our report: only a terminal needs protecting from them.
    let text = if out.is_terminal { escape_all_but_layout(&text) } else { Cow::from(&text) };
    writeln!(out, "{text}")
}

/// An object that lacks the last keys gets empty cells for them.
fn cells<'r>(sheet: &Sheet<'_>, row: &'r Row<'_>) -> Vec<&'r str> {
    let width = if row.role == Role::Data { sheet.table.width() } else { 0 };
    row.cells.iter().map(|cell| &*cell.text).pad_using(width, |_| "").collect()
}

fn as_csv<'r>(rows: impl Iterator<Item = Vec<&'r str>>) -> io::Result<String> {
    let mut lines = Vec::new();
    let mut defused = 0;
    for row in rows {
        // A negative number or a fixation cross is no formula, and a program may read it next.
        let is_harmless = |cell: &str| {
            cell.trim().replace(',', ".").parse::<f64>().is_ok()
                || !cell.contains(char::is_alphanumeric)
        };
        let safe =
            row.iter().map(|&cell| if is_harmless(cell) { cell.into() } else { defuse(cell) });
        let safe = safe.collect_vec();
        defused += safe.iter().zip(&row).filter(|(safe, cell)| safe != *cell).count();
        lines.push(csv_line(safe.iter().map(|cell| cell.as_bytes()))?);
    }
    if defused > 0 {
        diagnostic::note(format!(
            "{} that a spreadsheet would run as a formula got an apostrophe; \
             --format json keeps every cell as it is",
            plural(defused, "cell", "cells")
        ));
    }
    Ok(lines.join("\n"))
}
