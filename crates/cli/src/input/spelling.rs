//! A table that is to be written, and how a format spells its rows.

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;

use super::{
    row::{Cell, Role, Row},
    source::Source,
};

/// Each of its rows is the cells of the `leading` columns, its original cells, and the cells of the
/// `trailing` columns.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub source: &'a Source,
    pub header: Option<&'a Row<'a>>,
    pub rows: &'a [Row<'a>],
    /// The most cells in the header or in a row.
    pub width: usize,
    pub leading: &'a [AddedColumn],
    pub trailing: &'a [AddedColumn],
    /// Whether to start with a byte-order mark, in a format that allows one.
    pub bom: bool,
}

/// A column that the table did not have.
pub struct AddedColumn {
    pub heading: Cell<'static>,
    /// Every cell that a row may get. None is untyped.
    pub cells: Vec<Cell<'static>>,
}

impl Listing<'_> {
    pub fn adds_columns(&self) -> bool {
        !self.leading.is_empty() || !self.trailing.is_empty()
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

/// How a format writes one [`Listing`] as text.
pub struct Spelling<'a> {
    /// The usual one for a file of this text.
    pub extension: &'static str,
    pub enclosure: Enclosure,
    /// The header, if it is written as a row.
    pub header: Option<&'a Row<'a>>,
    /// What stands between two cells.
    pub separator: String,
    pub original: Box<dyn Fn(&'a Row<'a>) -> OriginalCells<'a> + 'a>,
    pub added: Box<dyn Fn(&Cell<'_>) -> String + 'a>,
    /// What the user should know of this way to write the table.
    pub note: Option<String>,
    /// Whether the rows name files by their paths from the folder that the table is in.
    pub has_relative_paths: bool,
}

impl Default for Spelling<'_> {
    /// Lines with nothing on them.
    fn default() -> Self {
        Self {
            extension: "txt",
            enclosure: Enclosure::new("", "\n", "\n"),
            header: None,
            separator: String::new(),
            original: Box::new(|_| OriginalCells::default()),
            added: Box::new(|_| String::new()),
            note: None,
            has_relative_paths: false,
        }
    }
}

/// A row's original cells as they are written.
#[derive(Default)]
pub struct OriginalCells<'a> {
    /// With separators between them, or `None` if the row has no cell.
    pub text: Option<Vec<u8>>,
    /// What opens and what closes the row.
    pub brackets: [&'a str; 2],
    /// Whether each cell follows its heading, as in a JSON object.
    pub has_keys: bool,
}

impl OriginalCells<'_> {
    pub fn new(text: impl Into<Vec<u8>>) -> Self {
        Self { text: Some(text.into()), ..Self::default() }
    }

    pub fn joined(cells: impl Iterator<Item = impl AsRef<str>>, separator: &str) -> Self {
        let text = cells.fold(None, |text: Option<String>, cell| {
            Some(text.map_or_else(String::new, |text| text + separator) + cell.as_ref())
        });
        Self { text: text.map(String::into_bytes), ..Self::default() }
    }
}

/// What stands before, between and after the rows.
pub struct Enclosure {
    pub opening: Vec<u8>,
    pub between: &'static str,
    pub closing: Vec<u8>,
    /// That of the whole file.
    pub encoding: &'static Encoding,
}

impl Enclosure {
    pub fn new(opening: &str, between: &'static str, closing: &str) -> Self {
        Self { opening: opening.into(), between, closing: closing.into(), encoding: UTF_8 }
    }
}
