//! A sheet's cells, and their places.
//!
//! A sheet also has a text, with a line for each row and commas between the cells. Messages quote
//! it, and every place is a span in it. Maps and lists of words have no cells, and are read from it.

use calamine::Range;

use super::{address::Address, content::Content};
use crate::input::{
    row::{Cell, Role, Row},
    text::quoted,
};

/// The cells from the first row and column that are in use to the last.
pub struct Worksheet(pub(super) Range<Content>);

impl Worksheet {
    fn corner(&self) -> Address {
        self.0.start().unwrap_or_default().into()
    }

    pub fn text(&self) -> String {
        let mut text = "\n".repeat(self.corner().row as usize);
        for row in self.0.rows() {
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
        let mut next = self.corner().row as usize;
        self.0.rows().map(move |contents| {
            let start = next;
            let cells = contents.iter().map(|Content { text, kind }| {
                let span = next..next + quoted(text, ',').len();
                next = span.end + 1;
                Cell { text: text.into(), span, kind: *kind }
            });
            Row { cells: cells.collect(), span: start..next - 1, role: Role::Unknown }
        })
    }

    /// The cell in which the byte `at` of the text lies.
    pub fn address(&self, at: usize) -> Address {
        let corner = self.corner();
        if at < corner.row as usize {
            return Address { row: at as u32, ..corner };
        }
        let mut rows = (corner.row..).zip(self.rows());
        let Some((number, row)) = rows.find(|(_, row)| at <= row.span.end) else {
            return Address { row: corner.row + self.0.height() as u32, ..corner };
        };
        let before = row.cells.partition_point(|cell| cell.span.end < at);
        Address { row: number, column: corner.column + before as u32 }
    }

    /// Where the row with this `number` from 1 starts in the text.
    pub fn start_of_row(&self, number: usize) -> Option<usize> {
        match (number - 1).checked_sub(self.corner().row as usize) {
            Some(index) => Some(self.rows().nth(index)?.span.start),
            None => Some(number - 1),
        }
    }
}
