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
    pub kind: CellKind,
}

/// The type of a cell's value, as far as its format can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CellKind {
    /// Plain text does not say whether `7` is a number.
    Untyped,
    Text,
    /// With all its precision, of which the cell's text may show less.
    Number(f64),
    /// A whole number with more digits than a spreadsheet keeps.
    LongInteger,
    Truth(bool),
    /// A day, perhaps with a time. The cell's text has it in the order of ISO 8601.
    Date,
    /// A time of day, in days.
    Time(f64),
    /// In days.
    Duration(f64),
    /// A list or an object within a cell, which has [members](super::members).
    Nested,
    /// An empty cell of a sheet, or JSON's `null`.
    #[default]
    Empty,
    /// A key that this object lacks.
    Absent,
}

impl CellKind {
    /// The significant digits that a spreadsheet shows, and keeps of what is typed.
    pub const DIGITS: usize = 15;

    /// The kind of `text` if it is a number. One with a zero in front, such as `007`, is a code.
    pub fn parse_number(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
        match digits {
            [b'0', b'0'..=b'9', ..] => None,
            _ if digits.len() > Self::DIGITS && digits.iter().all(u8::is_ascii_digit) => {
                Some(Self::LongInteger)
            }
            _ => text.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Number),
        }
    }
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
    /// The row that `--header-row` names.
    Header,
    Data,
}

impl<'a> Cell<'a> {
    pub fn untyped(text: impl Into<Cow<'a, str>>, span: Span) -> Self {
        Self { text: text.into(), span, kind: CellKind::Untyped }
    }

    pub fn text(text: impl Into<Cow<'a, str>>, span: Span) -> Self {
        Self { text: text.into(), span, kind: CellKind::Text }
    }

    /// The text without stray blanks or quotes around it.
    pub fn value(&self) -> &str {
        unquoted(&self.text)
    }
}

impl<'a> Row<'a> {
    /// The `headings` that a format gives, which the text does not have.
    pub(super) fn keys(headings: impl Iterator<Item = impl Into<Cow<'a, str>>>) -> Self {
        let cells = headings.map(|heading| Cell::text(heading, 0..0)).collect();
        Self { cells, span: 0..0, role: Role::Keys }
    }

    /// Whether this is no row at all. A spreadsheet writes an empty one as its separators.
    pub(super) fn is_empty(&self) -> bool {
        !matches!(self.role, Role::Data | Role::Keys) && self.values().next().is_none()
    }

    /// Whether the format or the user has said that these are the headings.
    pub fn is_known_header(&self) -> bool {
        matches!(self.role, Role::Keys | Role::Header)
    }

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
