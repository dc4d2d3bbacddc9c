//! What a format does: it claims a source, cuts it into rows, and spells those again.

use super::{
    layout::LayoutFlags,
    log::Fault,
    row::{Row, Span},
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

/// A source's rows, some of which may be empty. None is asked for after a fault. A format that has
/// headings of its own gives them as a row of keys, and again whenever it meets more.
pub type Rows<'a> = Box<dyn Iterator<Item = Result<Row<'a>, Fault>> + 'a>;

/// One way to read a source.
pub trait FileFormat {
    /// The rows up to the end of a `part` of the text. Those before its start may be left out.
    fn rows<'a>(&self, source: &'a Source, part: Span) -> Rows<'a>;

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

    /// What stands between the cells, if this is delimited text of several columns.
    fn separator(&self) -> Option<char> {
        None
    }

    /// Whether what it writes back is CSV as other programs expect it.
    fn is_standard_csv(&self) -> bool {
        false
    }
}
