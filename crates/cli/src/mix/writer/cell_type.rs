//! Types for the cells of plain text, in the formats that have types.

use crate::input::{Cell, CellKind, Listing};

/// Which columns hold numbers. A column does only if each of its filled cells is written just as
/// its number would be, so that `007` and `1.50` stay as they are.
pub struct ColumnTypes {
    is_numeric: Vec<bool>,
}

impl ColumnTypes {
    pub fn of(listing: &Listing<'_>) -> Self {
        let mut is_numeric = vec![None; listing.width];
        for row in listing.rows {
            for (verdict, cell) in is_numeric.iter_mut().zip(&row.cells) {
                if cell.kind == CellKind::Untyped
                    && !cell.text.is_empty()
                    && *verdict != Some(false)
                {
                    *verdict = Some(exact_number(&cell.text).is_some());
                }
            }
        }
        Self { is_numeric: is_numeric.into_iter().map(|verdict| verdict == Some(true)).collect() }
    }

    /// The kind of a `cell` below the header. It is never [`CellKind::Untyped`].
    pub fn kind(&self, column: usize, cell: &Cell<'_>) -> CellKind {
        match cell.kind {
            CellKind::Untyped if self.is_numeric[column] => {
                exact_number(&cell.text).map_or(CellKind::Empty, CellKind::Number)
            }
            CellKind::Untyped => CellKind::Text,
            kind => kind,
        }
    }
}

fn exact_number(text: &str) -> Option<f64> {
    let CellKind::Number(number) = CellKind::of_number(text)? else { return None };
    // Spreadsheets and JavaScript show -0 as 0.
    (number.to_string() == text && text != "-0").then_some(number)
}

/// A file such as `word, ink` has spaces that few people mean, and a program takes them as they are.
pub fn note_spaces(listing: &Listing<'_>) -> Option<String> {
    let mut headings = listing.header?.cells.iter().filter(|cell| !cell.value().is_empty());
    let padded = headings.find(|cell| cell.text.trim() != cell.text)?;
    Some(format!("spaces around cells are kept, as in the heading `{}`", padded.text))
}
