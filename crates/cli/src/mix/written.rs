//! A mixed table, in the format that it came in or the one asked for.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::Path,
};

use anyhow::Result;
use itertools::{Itertools, chain};
use serde::Serialize;

use crate::{
    diagnostic,
    input::{Format, Role, Row, text::LINE_BREAKS},
    mix::sheet::Sheet,
    output::{
        Output, Streamed, TableFlags, TableFormat, csv_line, defuse, escape_all_but_layout, plural,
    },
};

/// The heading of the column that numbers several lists in one table.
pub const LIST: &str = "list";

/// A row to write, after its cell in the [`LIST`] column if there is one.
pub type Line<'a> = (Option<&'a str>, &'a Row<'a>);

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Each row as it was written.
    AsItCame,
    Csv,
    Json,
}

pub struct Writer<'a, 's> {
    sheet: &'a Sheet<'s>,
    shape: Shape,
    has_mark: bool,
    header: Option<Line<'a>>,
}

impl<'a, 's> Writer<'a, 's> {
    pub fn new(sheet: &'a Sheet<'s>, flags: &TableFlags, is_numbered: bool) -> Self {
        let format = sheet.table.format;
        let has_no_columns = !format.is_bracketed() && format.separator().is_none();
        let shape = match flags.format {
            TableFormat::Json => Shape::Json,
            TableFormat::Csv if format != Format::COMMAS => Shape::Csv,
            _ if sheet.table.source.is_workbook() || is_numbered && has_no_columns => Shape::Csv,
            _ => Shape::AsItCame,
        };
        let has_mark = flags.bom && (shape == Shape::Csv || !format.is_bracketed());
        let header = sheet.header.as_ref().map(|row| (is_numbered.then_some(LIST), row));
        Self { sheet, shape, has_mark, header }
    }

    /// The extension for a file of this output, which was read from `input`.
    pub fn extension(&self, input: Option<&'a Path>) -> &'a str {
        let its_own = input.and_then(Path::extension).and_then(|extension| extension.to_str());
        match (self.shape, self.sheet.table.format) {
            (Shape::AsItCame, _) if let Some(extension) = its_own => extension,
            (Shape::AsItCame, Format::M3u) => "m3u8",
            (Shape::AsItCame, format) if format.separator() == Some('\t') => "tsv",
            (Shape::AsItCame, Format::Literal | Format::Lines) | (Shape::Json, _) => "json",
            _ => "csv",
        }
    }

    pub fn print(&self, lines: &[Line<'a>], out: &mut Output) -> io::Result<()> {
        if self.shape == Shape::Json {
            return out.json(&self.json(lines));
        }
        let text = self.text(lines)?;
        // The rows are the user's data, not our report: only a terminal needs protecting from them.
        let text = if out.is_terminal { escape_all_but_layout(&text) } else { Cow::from(&text) };
        out.write_all(text.as_bytes())
    }

    /// What a file of these lines holds.
    pub fn content(&self, lines: &[Line<'a>]) -> Result<String> {
        match self.shape {
            Shape::Json => Ok(serde_json::to_string(&self.json(lines))? + "\n"),
            _ => Ok(self.text(lines)?),
        }
    }

    pub fn note_defused(&self) {
        let rows = chain(&self.sheet.header, &self.sheet.rows).filter(|_| self.shape == Shape::Csv);
        let cells = rows.flat_map(|row| &row.cells);
        let defused = cells.filter(|cell| harmless(&cell.text) != cell.text).count();
        if defused > 0 {
            diagnostic::note(format!(
                "{} that a spreadsheet would run as a formula got an apostrophe; \
                 --format json keeps every cell as it is",
                plural(defused, "cell", "cells")
            ));
        }
    }

    fn json(&self, lines: &[Line<'a>]) -> impl Serialize {
        let lines = self.header.into_iter().chain((0..lines.len()).map(|at| lines[at]));
        Streamed(lines.map(|line| self.cells(line)))
    }

    fn text(&self, lines: &[Line<'a>]) -> io::Result<String> {
        let table = &self.sheet.table;
        let lines = self.header.iter().chain(lines).copied();
        let mut written =
            lines.clone().filter(|(_, row)| row.role != Role::Keys).map(|it| self.raw(it));
        let text = if self.shape == Shape::Csv {
            let csv =
                |line| csv_line(self.cells(line).into_iter().map(|it| harmless(it).into_owned()));
            lines.map(csv).process_results(|mut lines| lines.join("\n"))?
        } else if table.format == Format::M3u {
            let (above, below) = self.sheet.around_rows();
            let playlist = chain!([above.into()], written, [below.into()]).join("\n");
            playlist.split(LINE_BREAKS).filter(|line| !line.trim().is_empty()).join("\n")
        } else if table.format == Format::Literal && table.source.text.trim_start().starts_with('[')
        {
            format!("[\n  {}\n]", written.join(",\n  "))
        } else {
            written.join("\n")
        };
        Ok(format!("{}{text}\n", if self.has_mark { "\u{feff}" } else { "" }))
    }

    /// A row as it was written, with its list's number worked in.
    fn raw(&self, (list, row): Line<'a>) -> Cow<'a, str> {
        let raw = self.sheet.table.raw(row);
        let Some(list) = list else { return raw.into() };
        if let Some(separator) = self.sheet.table.format.separator() {
            return format!("{list}{separator}{raw}").into();
        }
        let list = if list == LIST { format!("\"{LIST}\"") } else { list.to_owned() };
        let comma = if row.cells.is_empty() { "" } else { ", " };
        match raw.split_at_checked(1) {
            Some(("{", rest)) => format!("{{\"{LIST}\": {list}{comma}{rest}").into(),
            Some((open @ ("[" | "("), rest)) => format!("{open}{list}{comma}{rest}").into(),
            _ => format!("[{list}, {raw}]").into(),
        }
    }

    /// An object that lacks the last keys gets empty cells for them.
    fn cells(&self, (list, row): Line<'a>) -> Vec<&'a str> {
        let width = if row.role == Role::Data { self.sheet.table.width() } else { 0 };
        chain(list, row.cells.iter().map(|cell| &*cell.text).pad_using(width, |_| "")).collect()
    }
}

/// A negative number or a fixation cross is no formula, and a program may read it next.
fn harmless(cell: &str) -> Cow<'_, str> {
    let is_number = cell.trim().replace(',', ".").parse::<f64>().is_ok();
    if is_number || !cell.contains(char::is_alphanumeric) { cell.into() } else { defuse(cell) }
}
