//! The data starts at the first row that the verb accepts, or that is a near miss: a mistyped
//! entry must be an error, not a title. Arguments, bulleted lines and the values in JSON are always
//! data.

use crate::input::{Fault, LayoutFlags, Role, Row, Table};

pub struct Entries<'s> {
    /// What a message calls them.
    pub wanted: &'s str,
    /// It holds for what the verb accepts, and for a near miss.
    pub is_entry: &'s dyn Fn(&Row<'_>) -> bool,
    /// The column that they are in, if that is known.
    pub column: Option<usize>,
    /// The heading that the user says they are under.
    pub heading: Option<&'s str>,
}

impl Entries<'_> {
    /// Where the data starts in the top.
    pub(super) fn start(&self, table: &Table<'_>, flags: &LayoutFlags) -> Result<usize, Fault> {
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
        let first = table.top.iter().take(Table::MOST_ABOVE).position(is_data)?;
        let Some(column) = self.column else { return Some(first) };

        // Rows without an entry are names that lack one if a header stands above them.
        let lacks_entry = |row: &&Row<'_>| {
            row.role == Role::Unknown && row.value(column).is_empty() && !table.is_comment(row)
        };
        let lacking = table.top[..first].iter().rev().take_while(lacks_entry).count();
        let above = &table.top[..first - lacking];
        if above.last().is_some_and(|row| table.is_wide(row, table.width_from(first))) {
            return Some(above.len());
        }
        // With no header they could be titles, which have no such cell or an empty line below.
        let is_name = |&at: &usize| table.top[at].cells.len() > column && !table.is_set_off(at);
        Some((above.len()..first).rev().take_while(is_name).last().unwrap_or(first))
    }
}
