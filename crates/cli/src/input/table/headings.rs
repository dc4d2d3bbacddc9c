//! Columns, as users name them.

use itertools::Itertools;

use super::Table;
use crate::{
    display::{plural, shorten},
    input::{
        log::Fault,
        row::{Role, Row},
        text::same_heading,
    },
};

/// Whether `wanted` can be a column's number.
pub fn is_number(wanted: &str) -> bool {
    wanted.parse::<usize>().is_ok()
}

impl Row<'_> {
    /// The columns in which this row has the heading `wanted`, in any case.
    pub fn headed(&self, wanted: &str) -> impl Iterator<Item = usize> {
        self.extent().filter(move |&column| same_heading(self.value(column), wanted))
    }

    pub fn has_heading(&self, wanted: &str) -> bool {
        self.headed(wanted).next().is_some()
    }

    /// The fault of a row that does not have `width` cells.
    pub fn wrong_width(&self, width: usize) -> Fault {
        let expected = plural(width, "cell", "cells");
        let message = format!("expected a row of {expected}, found {}", self.cells.len());
        let help = "put double quotes around a cell that holds the separator, or pass --separator";
        let fault = Fault::new(&self.place(width), message);
        if self.cells.len() > width { fault.help(help) } else { fault }
    }
}

impl Table<'_> {
    /// The column with the heading `wanted` in any header row, or else with that number from 1.
    pub fn column(&self, wanted: &str) -> Result<usize, Fault> {
        let first = self.header().chain(&self.top).next();
        let place = first.map_or(0..0, |row| row.span.clone());
        let mut headed =
            self.header().flat_map(|row| row.headed(wanted)).sorted().dedup().collect_vec();
        // Of `x2` and `x²`, the user means the one that was typed.
        let is_as_typed = |&column: &usize| {
            self.header().any(|row| row.value(column).to_lowercase() == wanted.to_lowercase())
        };
        if headed.iter().any(is_as_typed) {
            headed.retain(is_as_typed);
        }
        let by_number = wanted.parse().ok().and_then(|number: usize| number.checked_sub(1));
        match (&headed[..], by_number) {
            (&[column], _) => Ok(column),
            ([], Some(column)) if column < self.width() => Ok(column),
            ([], _) => {
                let fault = Fault::new(&place, format!("there is no column `{wanted}`"));
                let columns = self.describe(0..self.width());
                let is_uncut =
                    self.width() == 1 && self.source.is_text() && !self.format.is_bracketed();
                let mut help = if is_uncut {
                    format!("the only column is {columns}; if it is several, pass --separator")
                } else {
                    format!("the columns are {columns}")
                };
                let mut below = self.top.iter().take(Self::MOST_ABOVE);
                if let Some(row) =
                    below.find(|it| it.role == Role::Unknown && it.has_heading(wanted))
                {
                    let line = self.source.line_number(row.span.start);
                    help = format!(
                        "if the header is on line {line}, pass --header-row {line}; {help}"
                    );
                }
                Err(fault.help(help))
            }
            _ => {
                let fault =
                    Fault::new(&place, format!("more than one column is called `{wanted}`"));
                Err(fault.help("give its number instead"))
            }
        }
    }

    /// How many cells the header has, or else the first row.
    pub fn width(&self) -> usize {
        let first = self.top.first().map_or(0, |row| row.cells.len());
        self.header().map(|row| row.cells.len()).max().unwrap_or(first)
    }

    /// The lowest heading of a column, if it has one.
    pub fn heading(&self, column: usize) -> Option<&str> {
        self.header().map(|row| row.value(column)).filter(|heading| !heading.is_empty()).last()
    }

    /// The columns as a message lists them, each with its heading and its number.
    pub fn describe(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let describe = |column: usize| match self.heading(column) {
            Some(heading) => format!("{} ({})", shorten(heading, 40), column + 1),
            None => format!("column {}", column + 1),
        };
        columns.into_iter().map(describe).join(", ")
    }
}
