//! `--format csv`.

use std::borrow::Cow;

use itertools::Itertools;

use crate::{
    display::plural,
    input::{Listing, Template, text::quoted},
    output::defuse,
};

/// The rows as CSV, and a note if that changes any cell.
pub fn template(listing: &Listing<'_>, is_verbatim: bool) -> (Template, Option<String>) {
    let mut defused = 0;
    let trailing =
        listing.trailing.iter().map(|it| quoted(&safe(it, is_verbatim), ',').into_owned());
    let trailing = trailing.collect_vec();
    let template =
        Template::new("csv", listing.lines(), listing.header, listing.rows, |row, row_text| {
            let mut fields = row_text.fields(",");
            listing.leading.iter().for_each(|heading| fields.next().push_added(heading));
            for text in listing.texts(row) {
                let cell = safe(text, is_verbatim);
                defused += usize::from(cell.len() > text.len());
                fields.next().push(&*quoted(&cell, ','));
            }
            trailing.iter().for_each(|heading| fields.next().push_added(heading));
            // An empty line would be no row.
            if !listing.adds_columns() && listing.texts(row).eq([""]) {
                row_text.push("\"\"");
            }
        });
    let note = format!(
        "{} that a spreadsheet would run as a formula got an apostrophe; --verbatim adds none, and \
         --format xlsx needs none",
        plural(defused, "cell", "cells")
    );
    (template, (defused > 0).then_some(note))
}

/// A negative number or a fixation cross is no formula, and a program may read it next.
fn safe(cell: &str, is_verbatim: bool) -> Cow<'_, str> {
    let is_number = || cell.trim().replace(',', ".").parse::<f64>().is_ok();
    match defuse(cell) {
        Cow::Owned(_) if is_verbatim || is_number() || !cell.contains(char::is_alphanumeric) => {
            cell.into()
        }
        defused => defused,
    }
}
