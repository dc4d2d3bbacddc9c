//! Rows, parted into what stands above the data and the data.

mod above;
pub mod fit;
pub mod header;
pub mod headings;
pub mod timestamps;
mod values;
pub mod wanted;

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    format::{FileFormat, Request, Rows},
    formats,
    log::{Fault, Log},
    row::{Role, Row, Span},
    source::{SAMPLE, Source},
    text::LINE_BREAKS,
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
    rest: Rows<'a>,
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
        let mut keys = None;
        let mut fault = None;
        let mut cells = 0;
        while top.len() < size.rows && cells < size.cells && fault.is_none() {
            match rest.next().transpose() {
                Ok(Some(row)) if row.role == Role::Keys => keys = Some(row),
                Ok(Some(row)) if row.span.start < part.start || row.is_empty() => {}
                Ok(Some(row)) => {
                    cells += row.cells.len();
                    top.push(row);
                }
                Ok(None) => break,
                Err(found) => fault = Some(found),
            }
        }
        if let Some(keys) = keys.filter(|_| !top.is_empty()) {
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
        let source = self.source;
        let separator = self.format.separator();
        let mut may_join_rows = source.is_text() && !self.format.is_bracketed();
        let top = std::mem::take(&mut self.top).into_iter().map(Ok);
        let is_data = |row: &Row<'_>| !row.is_empty() && row.role != Role::Keys;
        let rest = self.rest.by_ref().filter_ok(is_data);
        for row in top.chain(self.fault.take().map(Err)).chain(rest) {
            let row = row?;
            if may_join_rows && let Some(note) = note_joined_rows(source, &row, separator) {
                log.notes.push(note);
                may_join_rows = false;
            }
            take(row, log)?;
        }
        Ok(())
    }
}

/// Two stray quotes, as in `"Heroes` and `Mix 12"`, make one cell of all that is between them.
fn note_joined_rows(source: &Source, row: &Row<'_>, separator: Option<char>) -> Option<String> {
    let mut quoted = row.cells.iter().filter(|cell| cell.text.len() < cell.span.len());
    let cell = quoted.find(|cell| cell.text.contains(LINE_BREAKS))?;
    let lines = source.text[row.span.clone()].split(LINE_BREAKS).filter(|line| !line.is_empty());
    let widths = lines.map(|line| line.split(separator.as_slice()).count()).collect_vec();
    let like_rows = widths.iter().filter(|&&width| width == row.cells.len()).count();
    (2 * like_rows > widths.len()).then(|| {
        format!(
            "{}: a quoted cell spans {} lines that look like rows, and they are read as one; if the \
             quotes are part of the text, double each and put its cell in quotes",
            source.line(cell.span.start),
            widths.len()
        )
    })
}
