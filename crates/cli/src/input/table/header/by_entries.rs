//! The data starts at the first row that the verb accepts, or that is a near miss: a mistyped
//! entry must be an error, not a title. Arguments, bulleted lines and the values in JSON are always
//! data.

use crate::input::{Fault, LayoutFlags, Role, Row, Table};

pub struct Entries<'s> {
    /// What a message calls them.
    pub wanted: &'s str,
    /// It holds for what the verb accepts, and for a near miss.
    pub is_entry: &'s dyn Fn(&Row<'_>) -> bool,
    /// The heading that the user says they are under.
    pub heading: Option<&'s str>,
}

impl Entries<'_> {
    /// Where the data starts in the top.
    pub fn start(&self, table: &Table<'_>, flags: &LayoutFlags) -> Result<usize, Fault> {
        let header = |heading| table.top.iter().position(|row| row.has_heading(heading));
        let start = match self.heading.and_then(header) {
            Some(header) => Some(header + 1).filter(|&start| start < table.top.len()),
            None => self.first(table, flags),
        };
        start.ok_or_else(|| table.lacks(self.wanted))
    }

    fn first(&self, table: &Table<'_>, flags: &LayoutFlags) -> Option<usize> {
        if flags.no_header || flags.header_row.is_some() || table.source.is_arguments() {
            return table.top.iter().position(|row| !row.is_known_header());
        }
        let is_data = |row: &Row<'_>| match row.role {
            Role::Data => true,
            Role::Keys | Role::Header => false,
            Role::Title | Role::Unknown => !table.is_comment(row) && (self.is_entry)(row),
        };
        table.top.iter().take(Table::MOST_ABOVE).position(is_data)
    }
}
