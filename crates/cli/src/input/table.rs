//! Rows, parted into what stands above the data and the data.

mod above;
mod fit;
mod headings;

pub use self::headings::is_number;
use super::{Fault, Format, Role, Row, Source, format::Rows};

pub struct Table<'a> {
    pub source: &'a Source,
    pub format: Format,
    /// The rows above the data, each with whether it is a header row.
    above: Vec<(Row<'a>, bool)>,
    /// The first rows, by which the rest is judged.
    pub top: Vec<Row<'a>>,
    /// What ended the top, if it was a fault of the format.
    fault: Option<Fault>,
    rest: Rows<'a>,
}

impl<'a> Table<'a> {
    /// The table of `source`, whose top ends when it has `most_rows` or `most_cells`.
    pub fn new(source: &'a Source, format: Format, most_rows: usize, most_cells: usize) -> Self {
        Self::of(source, Rows::new(&source.text, format), most_rows, most_cells)
    }

    /// Likewise, where `rest` may cover only a beginning of the source.
    pub(super) fn of(source: &'a Source, mut rest: Rows<'a>, rows: usize, cells: usize) -> Self {
        let mut top = Vec::new();
        let mut fault = None;
        let mut held = 0;
        while top.len() < rows && held < cells {
            match rest.next() {
                Some(Ok(row)) => {
                    held += row.cells.len();
                    top.push(row);
                }
                Some(Err(found)) => fault = Some(found),
                None => break,
            }
        }
        if let Some(keys) = rest.keys().filter(|_| !top.is_empty()) {
            top.insert(top.partition_point(|row| row.role == Role::Title), keys);
        }
        Self { source, format: rest.format, above: Vec::new(), top, fault, rest }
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

    /// The rows of the top and all below it. They end at a fault of the format.
    pub fn take_rows(&mut self) -> impl Iterator<Item = Result<Row<'a>, Fault>> {
        self.top.drain(..).map(Ok).chain(self.fault.take().map(Err)).chain(&mut self.rest)
    }
}
