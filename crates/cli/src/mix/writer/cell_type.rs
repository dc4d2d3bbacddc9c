//! Types for the cells of plain text, in the formats that have types.

use crate::{
    display::shorten,
    input::{Cell, CellKind, Listing},
};

/// What all the filled cells of a column are.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ColumnType {
    #[default]
    Empty,
    /// Each is written just as its number would be, so that nothing is lost.
    Numbers,
    /// Numbers, but with one such as `1.50`. They stay text.
    FormattedNumbers,
    /// `TRUE` and `FALSE`, in any case.
    Truths,
    Text,
}

impl ColumnType {
    /// The type of a column that has `cell` too.
    pub fn with(self, cell: &Cell<'_>) -> Self {
        use ColumnType::{Empty, FormattedNumbers, Numbers, Text, Truths};
        if self == Text || cell.kind != CellKind::Untyped || cell.text.is_empty() {
            return self;
        }
        let own = match CellKind::parse_number(&cell.text) {
            _ if truth(&cell.text).is_some() => Truths,
            // Spreadsheets and JavaScript show -0 as 0.
            Some(CellKind::Number(it)) if it.to_string() == cell.text && cell.text != "-0" => {
                Numbers
            }
            Some(CellKind::Number(_)) => FormattedNumbers,
            _ => Text,
        };
        match (self, own) {
            _ if self == Empty || self == own => own,
            (Numbers | FormattedNumbers, Numbers | FormattedNumbers) => FormattedNumbers,
            _ => Text,
        }
    }

    /// The kind of one of the column's cells. It is never [`CellKind::Untyped`].
    pub fn kind(self, cell: &Cell<'_>) -> CellKind {
        match (cell.kind, self) {
            (CellKind::Untyped, Self::Numbers) => {
                CellKind::parse_number(&cell.text).unwrap_or_default()
            }
            (CellKind::Untyped, Self::Truths) => {
                truth(&cell.text).map_or(CellKind::Empty, CellKind::Truth)
            }
            (CellKind::Untyped, _) => CellKind::Text,
            (kind, _) => kind,
        }
    }
}

fn truth(text: &str) -> Option<bool> {
    let is = |word| text.eq_ignore_ascii_case(word);
    (is("true") || is("false")).then(|| is("true"))
}

pub fn column_types(listing: &Listing<'_>) -> Vec<ColumnType> {
    let mut types = vec![ColumnType::Empty; listing.width];
    for row in listing.rows {
        types.iter_mut().zip(&row.cells).for_each(|(so_far, cell)| *so_far = so_far.with(cell));
    }
    types
}

/// What a program that loads the cells may not expect.
pub fn notes(listing: &Listing<'_>) -> impl Iterator<Item = String> {
    note_spaces(listing).into_iter().chain(note_numbers_as_text(listing))
}

/// A file such as `word, ink` has spaces that few people mean, and a program takes them as they are.
fn note_spaces(listing: &Listing<'_>) -> Option<String> {
    let mut headings = listing.header?.cells.iter().filter(|cell| !cell.value().is_empty());
    let padded = headings.find(|cell| cell.text.trim() != cell.text)?;
    Some(format!("spaces around cells are kept, as in the heading `{}`", padded.text))
}

fn note_numbers_as_text(listing: &Listing<'_>) -> impl Iterator<Item = String> {
    let is_formatted =
        |cell: &&Cell<'_>| ColumnType::Empty.with(cell) == ColumnType::FormattedNumbers;
    let types = column_types(listing).into_iter().enumerate();
    types.filter(|(_, it)| *it == ColumnType::FormattedNumbers).filter_map(move |(column, _)| {
        let cell =
            listing.rows.iter().filter_map(|row| row.cells.get(column)).find(is_formatted)?;
        let name = listing.header.map_or("", |header| header.value(column));
        let name =
            if name.is_empty() { (column + 1).to_string() } else { shorten(name, 60).into() };
        Some(format!(
            "{}: column {name} is written as text, because `{}` would not keep its form as a \
             number; to get numbers, write it as {}",
            listing.source.line(cell.span.start),
            shorten(&cell.text, 30),
            cell.text.parse::<f64>().ok()? + 0.0,
        ))
    })
}
