//! Types for the cells of plain text, in the formats that have types.

use crate::input::{Cell, Kind, Listing};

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
                if cell.kind == Kind::Untyped && !cell.text.is_empty() && *verdict != Some(false) {
                    *verdict = Some(exact_number(&cell.text).is_some());
                }
            }
        }
        Self { is_numeric: is_numeric.into_iter().map(|verdict| verdict == Some(true)).collect() }
    }

    /// The kind of a `cell` below the header. It is never [`Kind::Untyped`].
    pub fn kind(&self, column: usize, cell: &Cell<'_>) -> Kind {
        match cell.kind {
            Kind::Untyped if self.is_numeric[column] => {
                exact_number(&cell.text).map_or(Kind::Empty, Kind::Number)
            }
            Kind::Untyped => Kind::Text,
            kind => kind,
        }
    }
}

fn exact_number(text: &str) -> Option<f64> {
    let Kind::Number(number) = Kind::of_number(text)? else { return None };
    // Spreadsheets and JavaScript show -0 as 0.
    (number.to_string() == text && text != "-0").then_some(number)
}
