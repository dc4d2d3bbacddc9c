//! Signs that a row above the first entry is an entrant's too, however wrong its answer is.

use crate::input::{Row, Table};

pub struct Form<'s> {
    /// Whether a row has headings that leave no doubt.
    pub is_header: &'s dyn Fn(&Row<'_>) -> bool,
    /// Whether a value is one that no heading can be, such as an address.
    pub is_no_heading: fn(&str) -> bool,
}

impl Form<'_> {
    /// Where the data starts in the top, at the `first` entry or above it.
    pub(super) fn start(&self, table: &Table<'_>, first: usize) -> usize {
        if table.format.is_free_text() {
            return first;
        }
        let is_like_first = |row: &&Row<'_>| {
            let in_both =
                |at| [row, &table.top[first]].iter().all(|it| (self.is_no_heading)(it.value(at)));
            !table.is_comment(row) && row.extent().any(in_both)
        };
        let first = first - table.top[..first].iter().rev().take_while(is_like_first).count();

        let is_header = |&at: &usize| (self.is_header)(&table.top[at]);
        let above = (0..first).filter(|&at| !table.is_comment(&table.top[at]));
        above.skip_while(|at| !is_header(at)).find(|at| !is_header(at)).unwrap_or(first)
    }
}
