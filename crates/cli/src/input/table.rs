//! Delimited tables. Unlike the csv crate this keeps each row's own text and each cell's place,
//! allows blanks and other quotes around a cell, and refuses a quote that never closes.

use std::borrow::Cow;

use super::{MOST_COLUMNS, Source, dialect::Dialect, is_blank, opened, unquoted};
use crate::{diagnostic::Diagnostic, output::plural};

const BREAKS: [char; 2] = ['\n', '\r'];

pub struct Cell<'a> {
    /// As it stands in the source.
    pub raw: &'a str,
    /// With the format's quoting undone.
    pub text: Cow<'a, str>,
}

impl Cell<'_> {
    /// The text without stray blanks or quotes around it.
    pub fn value(&self) -> &str {
        unquoted(&self.text)
    }
}

pub struct Row<'a> {
    /// As it stands in the source, without its line break.
    pub raw: &'a str,
    pub cells: Vec<Cell<'a>>,
}

impl Row<'_> {
    /// The value in a column, which is empty if the row stops short of it.
    pub fn value(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Cell::value)
    }

    /// The columns that hold a value.
    pub fn filled(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.cells.len()).filter(|&column| !self.value(column).is_empty())
    }

    /// The place after the last cell.
    pub fn end(&self) -> &str {
        &self.raw[self.raw.len()..]
    }

    /// Refuses values past the table's `width`, which are the mark of an unquoted separator.
    pub fn check_width(&self, width: usize, source: &Source) -> Result<(), Diagnostic> {
        let Some(surplus) = self.filled().find(|&column| column >= width) else { return Ok(()) };
        let error = self.wrong_width(self.cells[surplus].raw, width, source);
        Err(error.help("put double quotes around a cell that holds the separator"))
    }

    pub fn wrong_width(&self, place: &str, width: usize, source: &Source) -> Diagnostic {
        source.error(
            place,
            format!(
                "expected a row of {}, found {}",
                plural(width, "cell", "cells"),
                self.cells.len()
            ),
        )
    }
}

/// The rows that hold anything. They end after an error.
#[derive(Clone)]
pub struct Rows<'a> {
    source: &'a Source,
    rest: &'a str,
    dialect: Dialect,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self::in_dialect(source, source.body(), Dialect::of(source))
    }

    pub(super) fn in_dialect(source: &'a Source, text: &'a str, dialect: Dialect) -> Self {
        Self { source, rest: text, dialect }
    }

    /// The same rows, with any separators taken for text.
    pub fn in_one_column(self) -> Self {
        Self { dialect: Dialect { separator: None, any_quotes: false }, ..self }
    }

    /// The cells of a row that came from this table, given its own text.
    pub fn cells_of(&self, raw: &'a str) -> Vec<Cell<'a>> {
        Self { rest: raw, ..*self }.row().map_or(Vec::new(), |row| row.cells)
    }

    fn row(&mut self) -> Result<Row<'a>, Diagnostic> {
        let (start, mut cells) = (self.rest, Vec::new());
        loop {
            let cell = self.cell()?;
            if cells.len() == MOST_COLUMNS {
                return Err(self
                    .source
                    .error(cell.raw, format!("the limit for a table is {MOST_COLUMNS} columns")));
            }
            self.rest = &self.rest[cell.raw.len()..];
            cells.push(cell);
            match self.dialect.separator.and_then(|separator| self.rest.strip_prefix(separator)) {
                Some(rest) => self.rest = rest,
                None => return Ok(Row { raw: &start[..start.len() - self.rest.len()], cells }),
            }
        }
    }

    fn cell(&self) -> Result<Cell<'a>, Diagnostic> {
        let ends_cell = |c: char| BREAKS.contains(&c) || Some(c) == self.dialect.separator;
        let unpadded = |text: &'a str| text.trim_start_matches(|c| is_blank(c) && !ends_cell(c));
        let is_at_end = |text: &'a str| unpadded(text).chars().next().is_none_or(ends_cell);
        let up_to = |after: &'a str| &self.rest[..self.rest.len() - unpadded(after).len()];
        let plain = self.rest.split(ends_cell).next().unwrap_or(self.rest);

        let start = unpadded(self.rest);
        if let Some(inside) = start.strip_prefix('"') {
            let end = closing_quote(inside)
                .ok_or_else(|| self.source.error(&start[..1], "this quote is never closed"))?;
            let (text, after) = (&inside[..end], &inside[end + 1..]);
            if is_at_end(after) {
                let text = if text.contains('"') {
                    text.replace("\"\"", "\"").into()
                } else {
                    text.into()
                };
                return Ok(Cell { raw: up_to(after), text });
            }
            // Without a separator inside them, as in `"Heroes" (live)`, the quotes are just text.
            if text.contains(ends_cell) {
                let error = self.source.error(
                    &start[..1],
                    "the cell that this quote opens goes on after its closing quote",
                );
                return Err(error.help("within a quoted cell, write a quote as \"\""));
            }
        } else if let Some((inside, close)) = opened(start).filter(|_| self.dialect.any_quotes) {
            let mut ends =
                inside.match_indices(|c| close.contains(&c) || BREAKS.contains(&c)).take(8);
            let end = ends.find(|(at, found)| {
                found.starts_with(BREAKS) || is_at_end(&inside[at + found.len()..])
            });
            if let Some((at, found)) = end.filter(|(_, found)| found.starts_with(close)) {
                return Ok(Cell {
                    raw: up_to(&inside[at + found.len()..]),
                    text: inside[..at].into(),
                });
            }
        }
        Ok(Cell { raw: plain, text: plain.into() })
    }
}

/// The first double quote that is not one of a pair.
fn closing_quote(inside: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += inside[at..].find('"')?;
        if !inside[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        // A spreadsheet writes an empty row as its separators.
        let filler =
            self.rest.trim_start_matches(|c| is_blank(c) || Some(c) == self.dialect.separator);
        let skipped = &self.rest[..self.rest.len() - filler.len()];
        self.rest = if filler.is_empty() {
            filler
        } else {
            &self.rest[skipped.rfind(BREAKS).map_or(0, |at| at + 1)..]
        };
        (!self.rest.is_empty()).then(|| self.row().inspect_err(|_| self.rest = ""))
    }
}
