//! Finding out how a table is written, by trying each way on its first rows.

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
    /// The dialect that leaves the fewest oddities, and of those the plainest.
    pub fn of(source: &Source) -> Self {
        let named = source.named_separator().map(|(separator, _)| separator);
        let is_cut = source.head().len() < source.body().len();
        let separators = named.map_or(SEPARATORS.to_vec(), |named| vec![named]);
        let candidates = iproduct!([false, true], separators)
            .map(|(any_quotes, separator)| Self { separator: Some(separator), any_quotes });
        let rated = candidates.filter_map(|dialect| {
            Some((oddities(Rows::in_dialect(source, source.head(), dialect), is_cut)?, dialect))
        });
        let best = rated.min_by_key(|&(oddities, _)| oddities);
        best.map_or(Self { separator: named, any_quotes: false }, |(_, dialect)| dialect)
    }
}

/// Rows of an unusual width and stray quotes, or `None` if the rows make no table of several
/// columns.
/// Where the text `is_cut` short, its last quote may well be open.
fn oddities(rows: Rows<'_>, is_cut: bool) -> Option<usize> {
    let (mut widths, mut quotes) = (Vec::new(), 0);
    for row in rows.take(SAMPLE_ROWS) {
        if row.is_err() && is_cut && !widths.is_empty() {
            break;
        }
        // A dialect that fails is kept as a last resort, since its error may be the true one.
        let Ok(row) = row else { return Some(usize::MAX - widths.len()) };
        quotes +=
            row.cells.iter().filter(|cell| cell.text == cell.raw && cell.raw.contains('"')).count();
        widths.push(row.cells.len());
    }
    // A title has one cell, however many lines it takes; the table starts where they end.
    let table = &widths[widths.iter().position(|&width| width > 1)?..];
    let wide = table.iter().filter(|&&width| width > 1);
    let (usual, _) = wide.clone().sorted().dedup_with_count().max()?;
    let is_table = 2 * wide.count() >= table.len() && (table.len() > 1 || widths.len() == 1);
    is_table.then_some(widths.len() - usual + quotes)
}
