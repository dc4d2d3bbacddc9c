//! Rows, parted into what stands above the data and the data.

mod above;
pub mod fit;
pub mod header;
pub mod headings;
pub mod timestamps;
mod values;
pub mod wanted;

use std::cmp::Reverse;

use super::{
    format::{FileFormat, Request, Rows},
    formats,
    log::{Fault, Log},
    row::{Role, Row, Span},
    source::{SAMPLE, Source},
};

pub struct Table<'a> {
    pub source: &'a Source,
    pub format: Box<dyn FileFormat>,
    /// The rows above the data, each with whether it is a header row.
    above: Vec<(Row<'a>, bool)>,
    /// The first rows, by which the rest is judged.
    pub top: Vec<Row<'a>>,
    /// What ended the top, if it was a fault of the format.
    fault: Option<Fault>,
    rest: Box<dyn Rows<'a> + 'a>,
}

/// A table's top ends when it has this many rows, or this many cells.
#[derive(Clone, Copy)]
pub struct TopSize {
    pub rows: usize,
    pub cells: usize,
}

impl<'a> Table<'a> {
    /// Reads the top of `source`, in the format under which a sample has the best `fit`.
    pub fn read<Fit: Ord>(
        source: &'a Source,
        request: Request<'_>,
        size: TopSize,
        fit: impl Fn(&Table<'_>) -> Fit,
    ) -> Result<Self, Fault> {
        let sample = source.sample(request.flags.first_line());
        let sample_size = TopSize { rows: SAMPLE, cells: SAMPLE };
        let formats = formats::candidates(source, request).into_iter();
        let samples = formats.map(|format| Self::new(source, format, sample.clone(), sample_size));
        let best = samples.min_by_key(|sample| Reverse(fit(sample))).expect("any text is a table");
        let mut table = Self::new(source, best.format, sample.start..source.text.len(), size);
        if let Some(line) = request.flags.header_row {
            table.mark_header(line.get(), sample.start)?;
        }
        Ok(table)
    }

    fn new(source: &'a Source, format: Box<dyn FileFormat>, part: Span, size: TopSize) -> Self {
        let mut rest = format.rows(source, part.clone());
        let mut top = Vec::new();
        let mut fault = None;
        let mut cells = 0;
        while top.len() < size.rows && cells < size.cells && fault.is_none() {
            match rest.next_filled() {
                Ok(Some(row)) if row.span.start < part.start => {}
                Ok(Some(row)) => {
                    cells += row.cells.len();
                    top.push(row);
                }
                Ok(None) => break,
                Err(found) => fault = Some(found),
            }
        }
        if let Some(keys) = rest.keys().filter(|_| !top.is_empty()) {
            top.insert(top.partition_point(|row| row.role == Role::Title), keys);
        }
        Self { source, format, above: Vec::new(), top, fault, rest }
    }

    /// Makes the first row the header, if it is on this `line`, which begins at `start`.
    fn mark_header(&mut self, line: usize, start: usize) -> Result<(), Fault> {
        let refuse = |why| Fault::new(&(start..start), format!("--header-row {line}: {why}"));
        match self.top.first_mut() {
            Some(row) if matches!(row.role, Role::Keys | Role::Data) => {
                Err(refuse("this file has no row of headings"))
            }
            Some(row) if self.source.line_number(row.span.start) == line => {
                row.role = Role::Header;
                Ok(())
            }
            None if let Some(fault) = self.fault.take() => Err(fault),
            _ => Err(refuse("no row begins on that line")),
        }
    }

    /// A row as it was written.
    pub fn raw(&self, row: &Row<'_>) -> &'a str {
        &self.source.text[row.span.clone()]
    }

    /// Why there is nothing to read: the format's fault, or else that there are no `wanted`.
    pub fn lacks(&self, wanted: &str) -> Fault {
        let first = self.top.first().map_or(0..0, |row| row.span.clone());
        let none = || Fault::new(&first, format!("expected {wanted}, found none"));
        self.fault.clone().unwrap_or_else(none)
    }

    /// Hands the rows of the top and all below it to `take`, until it or the format has a fault.
    pub fn take_rows(
        &mut self,
        log: &mut Log,
        mut take: impl FnMut(Row<'a>, &mut Log) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        std::mem::take(&mut self.top).into_iter().try_for_each(|row| take(row, log))?;
        self.fault.take().map_or(Ok(()), Err)?;
        while let Some(row) = self.rest.next_filled()? {
            take(row, log)?;
        }
        if let Some(doubt) = self.rest.doubt() {
            log.notes.push(format!("{}: {}", self.source.line(doubt.span.start), doubt.message));
        }
        Ok(())
    }
}
