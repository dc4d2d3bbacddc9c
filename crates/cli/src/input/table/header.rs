//! Finding where the header ends and the data starts. Each verb has its own sign of that.

mod by_columns;
mod by_entries;
mod by_headings;

pub use self::{by_columns::note as note_header, by_entries::Entries, by_headings::Form};
use super::{Table, wanted::Wanted};
use crate::input::{Fault, LayoutFlags, Row};

pub enum HeaderSign<'s> {
    /// Any row could be data, so the header is the row that has these columns.
    Columns(&'s [Wanted<'s>]),
    /// The header is what stands above the first entry.
    Entries(Entries<'s>),
    /// The same, in a form's answers, of which the first may be too faulty to pass for an entry.
    Form(Entries<'s>, Form<'s>),
}

impl<'a> Table<'a> {
    /// Moves the header and the titles out of the top. The result is the header, if the `sign` is
    /// of one row.
    pub fn take_header(
        &mut self,
        sign: HeaderSign<'_>,
        flags: &LayoutFlags,
    ) -> Result<Option<Row<'a>>, Fault> {
        let start = match sign {
            HeaderSign::Columns(wanted) => return by_columns::take(self, wanted, flags),
            HeaderSign::Entries(entries) => entries.start(self, flags)?,
            HeaderSign::Form(entries, form) => form.start(self, entries.start(self, flags)?),
        };
        self.start_data_at(start);
        Ok(None)
    }
}
