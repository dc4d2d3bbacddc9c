//! `--format csv`.

use itertools::chain;

use crate::{
    display::plural,
    input::{Listing, OriginalCells, Spelling, text::quoted},
    output::defuse,
};

pub fn spelling(listing: Listing<'_>, is_verbatim: bool) -> Spelling<'_> {
    let field = move |text: &str| {
        quoted(&if is_verbatim { text.into() } else { defuse(text) }, ',').into_owned()
    };
    Spelling {
        extension: "csv",
        enclosure: listing.lines(),
        header: listing.header,
        separator: ",".into(),
        original: Box::new(move |row| {
            // An empty line would be no row.
            if !listing.adds_columns() && listing.texts(row).eq([""]) {
                return OriginalCells::new("\"\"");
            }
            OriginalCells::joined(listing.texts(row).map(field), ",")
        }),
        added: Box::new(move |cell| field(&cell.text)),
        note: if is_verbatim { None } else { note_defused(&listing) },
        ..Spelling::default()
    }
}

/// The note to give if CSV changes any cell.
fn note_defused(listing: &Listing<'_>) -> Option<String> {
    let cells = chain(listing.header, listing.rows).flat_map(|row| &row.cells);
    let defused = cells.filter(|it| defuse(&it.text).len() > it.text.len()).count();
    (defused > 0).then(|| {
        format!(
            "{} that a spreadsheet would run as a formula got an apostrophe; --verbatim adds none, \
             and --format xlsx needs none",
            plural(defused, "cell", "cells")
        )
    })
}
