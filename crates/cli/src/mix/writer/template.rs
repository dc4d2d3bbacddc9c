//! Rows that are put into text once, and can then be written in any order and any number of times.

use std::io::{self, Write};

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;

use super::{
    row::{Role, Row},
    source::Source,
};

/// A table that is to be written, and the columns of whole numbers that are added to it.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub source: &'a Source,
    pub header: Option<&'a Row<'a>>,
    pub rows: &'a [Row<'a>],
    /// The most cells in the header or in a row.
    pub width: usize,
    /// The heading of a column that goes before the table's own.
    pub leading: Option<&'a str>,
    /// The headings of those that go after them.
    pub trailing: &'a [String],
    /// Whether to start with a byte-order mark, in a format that allows one.
    pub bom: bool,
}

impl Listing<'_> {
    pub fn adds_columns(&self) -> bool {
        self.leading.is_some() || !self.trailing.is_empty()
    }

    /// How many empty cells `row` needs for the trailing columns to line up.
    pub fn padding(&self, row: &Row<'_>) -> usize {
        if self.trailing.is_empty() { 0 } else { self.width - row.cells.len() }
    }

    /// The texts of a row's cells. An object that lacks the last keys gets empty ones for them.
    pub fn texts<'r>(&self, row: &'r Row<'_>) -> impl Iterator<Item = &'r str> {
        let keys = self.header.filter(|_| row.role == Role::Data).map_or(0, |it| it.cells.len());
        let width = keys.max(row.cells.len() + self.padding(row));
        row.cells.iter().map(|cell| &*cell.text).pad_using(width, |_| "")
    }

    /// The enclosure of a file that has a row on each line.
    pub fn lines(&self) -> Enclosure {
        Enclosure::new(if self.bom { "\u{feff}" } else { "" }, "\n", "\n")
    }
}

/// What stands before, between and after the rows.
pub struct Enclosure {
    pub opening: Vec<u8>,
    pub between: &'static str,
    pub closing: Vec<u8>,
}

impl Enclosure {
    pub fn new(opening: &str, between: &'static str, closing: &str) -> Self {
        Self { opening: opening.into(), between, closing: closing.into() }
    }
}

/// The text of each row of a [`Listing`], with a blank for each added column.
pub struct Template {
    /// The usual one for a file of this text.
    pub extension: &'static str,
    pub encoding: &'static Encoding,
    enclosure: Enclosure,
    header: Option<Vec<u8>>,
    text: Vec<u8>,
    /// Where the first row starts, and then each row's blanks and its end.
    cuts: Vec<usize>,
}

/// Takes down the text of one row.
pub struct RowText<'a> {
    text: &'a mut Vec<u8>,
    /// `None` in the header, which has no blanks.
    cuts: Option<&'a mut Vec<usize>>,
}

/// Puts a separator between the fields of a row.
pub struct Fields<'d, 'a> {
    row_text: &'d mut RowText<'a>,
    separator: &'d str,
    has_begun: bool,
}

impl<'a> Fields<'_, 'a> {
    /// Starts the next field.
    pub fn next(&mut self) -> &mut RowText<'a> {
        if std::mem::replace(&mut self.has_begun, true) {
            self.row_text.push(self.separator);
        }
        self.row_text
    }
}

impl<'a> RowText<'a> {
    pub fn push(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.text.extend_from_slice(text.as_ref());
        self
    }

    pub fn fields<'d>(&'d mut self, separator: &'d str) -> Fields<'d, 'a> {
        Fields { row_text: self, separator, has_begun: false }
    }

    /// The cell of an added column: in the header its `heading`, and in any other row a blank.
    pub fn push_added(&mut self, heading: &str) {
        match &mut self.cuts {
            Some(cuts) => cuts.push(self.text.len()),
            None => _ = self.push(heading),
        }
    }
}

impl Template {
    /// `compose` must give each row one added cell for each added column.
    pub fn new<'a>(
        extension: &'static str,
        enclosure: Enclosure,
        header: Option<&'a Row<'a>>,
        rows: &'a [Row<'a>],
        mut compose: impl FnMut(&'a Row<'a>, &mut RowText<'_>),
    ) -> Self {
        let header = header.map(|header| {
            let mut text = Vec::new();
            compose(header, &mut RowText { text: &mut text, cuts: None });
            text
        });
        let mut text = Vec::new();
        let mut cuts = vec![0];
        for row in rows {
            compose(row, &mut RowText { text: &mut text, cuts: Some(&mut cuts) });
            cuts.push(text.len());
        }
        Self { extension, encoding: UTF_8, enclosure, header, text, cuts }
    }

    /// Writes a whole file. Each of `rows` is a row's index and the numbers for its blanks.
    pub fn write(
        &self,
        rows: impl Iterator<Item = (usize, impl Iterator<Item = usize> + Clone)>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        out.write_all(&self.enclosure.opening)?;
        let mut joint = "";
        if let Some(header) = &self.header {
            out.write_all(header)?;
            joint = self.enclosure.between;
        }
        for (row, numbers) in rows {
            out.write_all(joint.as_bytes())?;
            joint = self.enclosure.between;
            let mut piece = row * (numbers.clone().count() + 1);
            for number in numbers {
                out.write_all(self.piece(piece))?;
                write!(out, "{number}")?;
                piece += 1;
            }
            out.write_all(self.piece(piece))?;
        }
        out.write_all(&self.enclosure.closing)
    }

    fn piece(&self, index: usize) -> &[u8] {
        &self.text[self.cuts[index]..self.cuts[index + 1]]
    }
}
