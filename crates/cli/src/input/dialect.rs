//! Finding out how a table is written, by trying each way on its first rows.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::{SEPARATORS, Source, table::Rows};

const SAMPLE_ROWS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// `None` for a table of one column.
    pub separator: Option<char>,
    /// Whether single and curly quotes protect a separator. In most tables they are just text.
    pub any_quotes: bool,
}

impl Dialect {
    /// The dialect that cuts the most rows, and at least half, into the same number of cells.
    pub fn of(source: &Source) -> Self {
        let (text, named) = source.after_separator_line();
        let separators = named.map_or(SEPARATORS.to_vec(), |named| vec![named]);
        let candidates = iproduct!([false, true], separators)
            .map(|(any_quotes, separator)| Self { separator: Some(separator), any_quotes });
        let fit = |dialect: Self| {
            let widths = Rows::in_dialect(source, text, dialect)
                .take(SAMPLE_ROWS)
                .map(|row| row.map_or(0, |row| row.cells.len()));
            let widths = widths.collect_vec();
            // A title has one cell, however many lines it takes; the table starts where they end.
            let table = widths.iter().skip_while(|&&width| width == 1).collect_vec();
            let (agreeing, _) =
                table.iter().filter(|&&&width| width > 1).sorted().dedup_with_count().max()?;
            (2 * agreeing >= table.len() && (agreeing > 1 || table.len() == widths.len()))
                .then_some((Reverse(agreeing), dialect))
        };
        let best = candidates.filter_map(fit).min_by_key(|&(agreeing, _)| agreeing);
        best.map_or(Self { separator: named, any_quotes: false }, |(_, dialect)| dialect)
    }
}
