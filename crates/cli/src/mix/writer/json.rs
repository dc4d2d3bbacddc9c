//! `--format json`: a list of rows, the header first, each a list of its cells' texts.

use serde::Serialize;

use crate::{
    input::{Enclosure, Listing, RowText, Template},
    output::write_json,
};

pub fn template(listing: &Listing<'_>) -> Template {
    // Here a number is a string too, so the quotes stand around its blank.
    let push_added = |row_text: &mut RowText<'_>, heading: &str| {
        row_text.push("\"");
        row_text.push_added(&heading[1..heading.len() - 1]);
        row_text.push("\"");
    };
    let leading = listing.leading.map(to_json);
    let trailing: Vec<String> = listing.trailing.iter().map(to_json).collect();
    let enclosure = Enclosure::new("[", ",", "]\n");
    Template::new("json", enclosure, listing.header, listing.rows, |row, row_text| {
        row_text.push("[");
        let mut fields = row_text.fields(",");
        leading.iter().for_each(|heading| push_added(fields.next(), heading));
        for text in listing.texts(row) {
            fields.next().push(to_json(text));
        }
        trailing.iter().for_each(|heading| push_added(fields.next(), heading));
        row_text.push("]");
    })
}

pub fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    let mut json = Vec::new();
    write_json(&mut json, value).expect("a string or a number can be written to memory");
    String::from_utf8(json).expect("JSON is UTF-8")
}
