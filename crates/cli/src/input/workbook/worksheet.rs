//! A sheet's cells, and their places.
//!
//! A sheet also has a text, with a line for each row and commas between the cells. Messages quote
//! it, and every place is a span in it. Maps and lists of words have no cells, and are read from it.

use std::collections::BTreeSet;

use calamine::Range;
use deck_core::MarkedText;
use itertools::Itertools;

use super::{
    address::{Address, Anchor},
    content::{Content, Look},
};
use crate::input::{
    log::Fault,
    row::{Cell, Role, Row},
    text::quoted,
};

pub struct Worksheet {
    /// From the first row and column that are in use to the last.
    cells: Range<Content>,
    /// Where each row from the sheet's first starts in the text, and then where the text ends.
    starts: Vec<usize>,
    pictures: BTreeSet<Anchor>,
}

impl Worksheet {
    pub(super) fn new(cells: Range<Content>, pictures: BTreeSet<Anchor>) -> Self {
        let (empty_rows, _) = cells.start().unwrap_or_default();
        let mut starts = Vec::from_iter(0..=empty_rows as usize);
        for row in cells.rows() {
            let length: usize = row.iter().map(|it| quoted(&it.text, ',').len() + 1).sum();
            starts.push(starts[starts.len() - 1] + length);
        }
        Self { cells, starts, pictures }
    }

    fn corner(&self) -> Address {
        self.cells.start().unwrap_or_default().into()
    }

    pub fn text(&self) -> String {
        let mut text = "\n".repeat(self.corner().row as usize);
        for row in self.cells.rows() {
            for content in row {
                text += &quoted(&content.text, ',');
                text.push(',');
            }
            text.pop();
            text.push('\n');
        }
        text
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let starts = &self.starts[self.corner().row as usize..];
        self.cells.rows().zip(starts).map(|(contents, &start)| row(contents, start))
    }

    /// The cell in which the byte `at` of the text lies.
    pub fn address(&self, at: usize) -> Address {
        let number = self.row_at(at);
        let cells = row(self.contents(number), self.starts[number as usize]).cells;
        let before = cells.partition_point(|cell| cell.span.end < at);
        Address { row: number, column: self.corner().column + before as u32 }
    }

    /// Where the row with this `number` from 1 starts in the text.
    pub fn start_of_row(&self, number: usize) -> Option<usize> {
        self.starts.get(number - 1).copied()
    }

    /// The cell in a `column` of one of this sheet's rows as it is printed, unless it would mislead.
    pub fn printed(&self, row: &Row<'_>, column: usize) -> Result<MarkedText, Fault> {
        let content = &self.contents(self.row_at(row.span.start))[column];
        match content.look.as_deref() {
            None => Ok(content.text.as_ref().into()),
            Some(Look::Marked(text)) => Ok(text.clone()),
            Some(Look::Unprintable { why, help }) => {
                Err(Fault::new(&row.place(column), why).help(help))
            }
        }
    }

    /// A fault for each of the `rows` that has a picture. One in an empty row counts for the row
    /// above it, and one that ends in the `header` or higher up is only an ornament.
    pub fn picture_faults(&self, header: Option<&Row<'_>>, rows: &[Row<'_>]) -> Vec<Fault> {
        let number = |row: &Row<'_>| self.row_at(row.span.start);
        let owner = |anchor: &Anchor| match *anchor {
            Anchor::Rows(_, last) if header.is_some_and(|header| last <= number(header)) => None,
            Anchor::Rows(first, _) => {
                let above = rows.partition_point(|row| number(row) <= first);
                Some((rows.get(above.saturating_sub(1))?.span.clone(), "at this row"))
            }
            Anchor::Page => {
                Some((header.or(rows.first())?.span.clone(), "somewhere on this sheet"))
            }
        };
        let fault = |(span, place)| {
            let message =
                format!("a picture or a drawing {place} would be missing from the papers");
            Fault::new(&span, message)
                .help("delete it; if a question needs it, hand it out on a page of its own")
        };
        self.pictures.iter().filter_map(owner).dedup().map(fault).collect()
    }

    /// The row from 0 in which the byte `at` of the text lies.
    fn row_at(&self, at: usize) -> u32 {
        self.starts.partition_point(|&start| start <= at) as u32 - 1
    }

    /// The cells in use of a row from 0.
    fn contents(&self, row: u32) -> &[Content] {
        let index = row.checked_sub(self.corner().row).map(|index| index as usize);
        index.filter(|&index| index < self.cells.height()).map_or(&[], |index| &self.cells[index])
    }
}

/// The row with these `contents`, which begins at `start` in the text.
fn row(contents: &[Content], start: usize) -> Row<'_> {
    let mut next = start;
    let cells = contents.iter().map(|Content { text, kind, .. }| {
        let span = next..next + quoted(text, ',').len();
        next = span.end + 1;
        Cell { text: (&**text).into(), span, kind: *kind }
    });
    Row { cells: cells.collect(), span: start..next.saturating_sub(1), role: Role::Unknown }
}
