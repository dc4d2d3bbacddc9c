//! Columns, as users name them.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::Table;
use crate::{
    input::{Fault, Format, Row, text::is_blank},
    output::{plural, shorten},
};

/// Headings are compared by this many characters.
const LONGEST_HEADING: usize = 1_000;

/// Whether `wanted` can be a column's number.
pub fn is_number(wanted: &str) -> bool {
    wanted.parse::<usize>().is_ok()
}

impl Row<'_> {
    /// The columns in which this row has the heading `wanted`, in any case.
    pub fn headed(&self, wanted: &str) -> impl Iterator<Item = usize> {
        let key = |text: &str| {
            let spaced =
                text.chars().take(LONGEST_HEADING).map(|c| if is_blank(c) { ' ' } else { c });
            String::from_iter(spaced.nfc()).to_lowercase()
        };
        let wanted = key(wanted.trim());
        self.extent().filter(move |&column| key(self.value(column)) == wanted)
    }

    pub fn has_heading(&self, wanted: &str) -> bool {
        self.headed(wanted).next().is_some()
    }

    /// The fault of a row that does not have `width` cells.
    pub fn wrong_width(&self, width: usize) -> Fault {
        let expected = plural(width, "cell", "cells");
        let message = format!("expected a row of {expected}, found {}", self.cells.len());
        let help = "put double quotes around a cell that holds the separator, or pass --separator";
        Fault::new(&self.place(width), message).help(help)
    }
}

impl Table<'_> {
    /// The column with the heading `wanted` in any header row, or else with that number from 1.
    pub fn column(&self, wanted: &str) -> Result<usize, Fault> {
        let first = self.header().chain(&self.top).next();
        let place = first.map_or(0..0, |row| row.span.clone());
        let headed =
            self.header().flat_map(|row| row.headed(wanted)).sorted().dedup().collect_vec();
        let by_number = wanted.parse().ok().and_then(|number: usize| number.checked_sub(1));
        match (&headed[..], by_number) {
            (&[column], _) => Ok(column),
            ([], Some(column)) if column < self.width() => Ok(column),
            ([], _) => {
                let fault = Fault::new(&place, format!("there is no column `{wanted}`"));
                let columns = self.describe(0..self.width());
                Err(fault.help(match self.format {
                    Format::ONE_COLUMN => {
                        format!("the only column is {columns}; if it is several, pass --separator")
                    }
                    _ => format!("the columns are {columns}"),
                }))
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
