//! `--format json`: a list of rows, the header first, each a list of its cells' texts.

use serde::Serialize;

use crate::{
    input::{Enclosure, Listing, OriginalCells, Spelling},
    output::write_json,
};

pub fn spelling(listing: Listing<'_>) -> Spelling<'_> {
    Spelling {
        extension: "json",
        enclosure: Enclosure::new("[", ",", "]\n"),
        header: listing.header,
        separator: ",".into(),
        original: Box::new(move |row| OriginalCells {
            brackets: ["[", "]"],
            ..OriginalCells::joined(listing.texts(row).map(to_json), ",")
        }),
        added: Box::new(|cell| to_json(&cell.text)),
        ..Spelling::default()
    }
}

pub fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    let mut json = Vec::new();
    write_json(&mut json, value).expect("a string or a number can be written to memory");
    String::from_utf8(json).expect("JSON is UTF-8")
}
