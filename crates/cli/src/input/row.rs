//! What every format yields.

use std::{borrow::Cow, ops::Range};

use super::text::unquoted;

/// A place in the source's text, in bytes.
pub type Span = Range<usize>;

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    /// With the format's quoting undone.
    pub text: Cow<'a, str>,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    pub cells: Vec<Cell<'a>>,
    /// Without the line break.
    pub span: Span,
    pub role: Role,
}

/// What a row is, as far as its format can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Unknown,
    /// A line above the brackets of a list.
    Title,
    /// The headings that the format itself gives, such as the keys of JSON objects.
    Keys,
    Data,
}

impl<'a> Cell<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>, span: Span) -> Self {
        Self { text: text.into(), span }
    }

    /// The text without stray blanks or quotes around it.
    pub fn value(&self) -> &str {
        unquoted(&self.text)
    }
}

impl Row<'_> {
    /// The value in a column, which is empty if the row stops short of it.
    pub fn value(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Cell::value)
    }

    /// The place of a column, which is the row's end if it stops short of it.
    pub fn place(&self, column: usize) -> Span {
        self.cells.get(column).map_or(self.span.end..self.span.end, |cell| cell.span.clone())
    }

    /// The values that are not empty.
    pub fn values(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(Cell::value).filter(|value| !value.is_empty())
    }

    /// The columns of a row in which each cell is an entry. An empty row has one, which is missing.
    pub fn entries(&self) -> Range<usize> {
        let extent = self.extent();
        extent.start..extent.end.max(1)
    }

    /// The columns from the first value to the last.
    pub fn extent(&self) -> Range<usize> {
        let is_filled = |cell: &Cell<'_>| !cell.value().is_empty();
        let Some(first) = self.cells.iter().position(is_filled) else { return 0..0 };
        let others = self.cells[first + 1..].iter().rposition(is_filled).map_or(0, |at| at + 1);
        first..first + 1 + others
    }
}
