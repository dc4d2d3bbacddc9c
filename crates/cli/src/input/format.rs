//! What a format does: it claims a source, cuts it into rows, and spells those again.

use super::{
    layout::LayoutFlags,
    log::Fault,
    row::{Role, Row, Span},
    source::Source,
    spelling::{Listing, Spelling},
};

/// What a verb asks of a source.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub expected: Expected<'a>,
    pub flags: &'a LayoutFlags,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Expected<'a> {
    /// Single words in any arrangement, such as cards.
    Values,
    /// The same, or each beside its name.
    NamedValues,
    /// A table, of which some columns are read.
    Columns,
    /// Rows that must be written back whole. The user has named these columns.
    Rows(&'a [&'a str]),
}

/// A format's answer to whether a source is its own, with each way in which it could read it.
pub enum Claim {
    No,
    Possible(Vec<Box<dyn FileFormat>>),
    /// No other format is tried.
    Certain(Vec<Box<dyn FileFormat>>),
}

/// One way to read a source.
pub trait FileFormat {
    /// The rows up to the end of a `part` of the text. Those before its start may be left out.
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Box<dyn Rows<'a> + 'a>;

    /// The rows as they were written. `None` if this format cannot be written, or has no place for
    /// the columns that are added.
    fn spelling<'a>(&self, _listing: Listing<'a>) -> Option<Spelling<'a>> {
        None
    }

    /// What a user should know whose rules are on these `columns` of these `rows` of `source`.
    fn caveat(&self, _source: &Source, _rows: &[Row<'_>], _columns: &[usize]) -> Option<String> {
        None
    }

    /// Whether a row's cells are just the words of a line, which do not line up in columns.
    fn is_free_text(&self) -> bool {
        false
    }

    /// Whether brackets show where the data and each of its rows begin and end.
    fn is_bracketed(&self) -> bool {
        false
    }

    /// Whether a row of one cell is a sign of a misreading, as it lacks the separator.
    fn has_separator(&self) -> bool {
        false
    }

    /// Whether what it writes back is CSV as other programs expect it.
    fn is_standard_csv(&self) -> bool {
        false
    }
}

/// A format's progress through a source. It is not asked for more after a fault.
pub trait Rows<'a> {
    /// The next row, which may be empty, or `None` at the end.
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault>;

    /// The next row that counts. A spreadsheet writes an empty one as its separators.
    fn next_filled(&mut self) -> Result<Option<Row<'a>>, Fault> {
        while let Some(row) = self.next_row()? {
            if row.role == Role::Data || row.values().next().is_some() {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// The headings met so far, in a format that has its own.
    fn keys(&self) -> Option<Row<'a>> {
        None
    }

    /// The first place so far that was read by the rules, but perhaps not as it was meant.
    fn doubt(&self) -> Option<&Fault> {
        None
    }
}
