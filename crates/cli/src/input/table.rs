//! Rows, parted into what stands above the data and the data.

mod above;
mod fit;
mod headings;

use std::{iter, mem};

use itertools::Itertools;

pub use self::headings::is_number;
use super::{Fault, Format, Role, Row, Source, format::Cutter};

pub struct Table<'a> {
    pub source: &'a Source,
    pub format: Format,
    /// The rows above the data, each with whether it is a header row.
    above: Vec<(Row<'a>, bool)>,
    /// The first rows, by which the rest is judged.
    pub top: Vec<Row<'a>>,
    /// The other rows, or the fault that ended the top.
    rest: Result<Box<dyn Cutter<'a> + 'a>, Fault>,
}

impl<'a> Table<'a> {
    /// The table of `source`, whose top ends when it has enough `rows`, or enough `cells`.
    pub fn new(source: &'a Source, format: Format, rows: usize, cells: usize) -> Self {
        Self::of_text(source, &source.text, format, rows, cells)
    }

    /// The table of `text`, a beginning of the source, all of it in the top.
    pub(super) fn sample(source: &'a Source, text: &'a str, format: Format) -> Self {
        Self::of_text(source, text, format, usize::MAX, usize::MAX)
    }

    fn of_text(
        source: &'a Source,
        text: &'a str,
        format: Format,
        rows: usize,
        cells: usize,
    ) -> Self {
        let mut cutter = format.cutter(text);
        let mut top = Vec::new();
        let mut held = 0;
        let fault = loop {
            match next_filled(&mut *cutter) {
                Some(Ok(row)) => {
                    held += row.cells.len();
                    top.push(row);
                }
                end => break end.and_then(Result::err),
            }
            if top.len() >= rows || held >= cells {
                break None;
            }
        };
        if let Some(keys) = cutter.keys() {
            top.insert(top.partition_point(|row| row.role == Role::Title), keys);
        }
        Self { source, format, above: Vec::new(), top, rest: fault.map_or(Ok(cutter), Err) }
    }

    /// A row as it was written.
    pub fn raw(&self, row: &Row<'_>) -> &'a str {
        &self.source.text[row.span.clone()]
    }

    /// Why there is nothing to read: the format's fault, or else that there are no `wanted`.
    pub fn lacks(&self, wanted: &str) -> Fault {
        let first = self.top.first().map_or(0..0, |row| row.span.clone());
        let none = || Fault::new(&first, format!("expected {wanted}, found none"));
        self.rest.as_ref().err().cloned().unwrap_or_else(none)
    }

    /// The rows of the top and all below it. They end at a fault of the format.
    pub fn take_rows(&mut self) -> impl Iterator<Item = Result<Row<'a>, Fault>> + use<'a> {
        let top = mem::take(&mut self.top).into_iter().map(Ok);
        let mut rest = mem::replace(&mut self.rest, Ok(self.format.cutter("")));
        top.chain(iter::from_fn(move || match &mut rest {
            Ok(cutter) => next_filled(&mut **cutter),
            Err(fault) => Some(Err(fault.clone())),
        }))
        .take_while_inclusive(Result::is_ok)
    }
}

/// The next row that holds a value. A spreadsheet writes an empty row as its separators.
fn next_filled<'a>(cutter: &mut dyn Cutter<'a>) -> Option<Result<Row<'a>, Fault>> {
    let counts = |row: &Row<'_>| row.role == Role::Data || row.values().next().is_some();
    iter::from_fn(|| cutter.next_row().transpose()).find(|row| row.as_ref().map_or(true, counts))
}
