//! Which format reads a table best.

use crate::input::{Evenness, Row, Table, Wanted, has_columns};

/// How well a format reads a table. The fields are in order of weight, and more is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct TableFit {
    /// Some row near the top has the wanted columns, or none could be read to tell.
    may_have_columns: bool,
    evenness: Evenness,
    /// Such a fault is likelier to be true than that the table has just one column.
    fails_at_once: bool,
}

impl TableFit {
    pub fn new(sample: &Table<'_>, wanted: &[Wanted<'_>]) -> Self {
        // A name such as `word,ink` may be a whole line of headings, so it proves nothing.
        let is_cut = |row: &&Row<'_>| {
            row.cells.len() > 1 || sample.format.separator().is_none() && !looks_uncut(row.value(0))
        };
        let mut rows = sample.top.iter().take(Table::MOST_ABOVE).filter(is_cut);
        let fails_at_once = sample.top.is_empty();
        Self {
            may_have_columns: rows.any(|row| has_columns(row, wanted)) || fails_at_once,
            evenness: sample.evenness(),
            fails_at_once,
        }
    }
}

/// Prose such as `Last, First` has a space after its comma.
fn looks_uncut(line: &str) -> bool {
    line.split([',', ';', '\t']).skip(1).any(|after| !after.starts_with(' '))
}
