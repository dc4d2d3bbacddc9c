//! `--format objects`: a JSON list with an object for each row, whose keys are the headings.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::{cell_type::column_types, json::to_json};
use crate::input::{
    Cell, CellKind, Enclosure, Fault, Listing, OriginalCells, Role, Row, Spelling, members,
};

/// Every row repeats the headings, so a small table can make a great deal of text.
const MOST_KEY_BYTES: usize = 1 << 30;

pub fn spelling(listing: Listing<'_>) -> Result<Spelling<'_>> {
    let header = listing.header.context(
        "--format objects takes its keys from a header, and this table has none; try --format json",
    )?;
    let keys = keys(&listing, header)?;
    let key_bytes: usize = keys.iter().map(|(_, key)| key.len()).sum();
    ensure!(
        key_bytes.saturating_mul(listing.rows.len()) <= MOST_KEY_BYTES,
        "the limit for the keys of all objects together is {} MiB",
        MOST_KEY_BYTES >> 20
    );
    let types = column_types(&listing);
    let original = move |row: &Row<'_>| {
        let kind = if row.role == Role::Data { CellKind::Absent } else { CellKind::Untyped };
        let missing = Cell { text: "".into(), span: 0..0, kind };
        let members = keys.iter().filter_map(|(column, key)| {
            let cell = row.cells.get(*column).unwrap_or(&missing);
            let is_there = cell.kind != CellKind::Absent;
            is_there.then(|| key.clone() + &value(cell, types[*column].kind(cell)))
        });
        let brackets = ["  {", "}"];
        OriginalCells { brackets, has_keys: true, ..OriginalCells::joined(members, ", ") }
    };
    Ok(Spelling {
        extension: "json",
        enclosure: Enclosure::new("[\n", ",\n", "\n]\n"),
        header: None,
        separator: ", ".into(),
        original: Box::new(original),
        added: Box::new(|cell| value(cell, cell.kind)),
        ..Spelling::default()
    })
}

/// Each column that has a heading or a value, with its key. Of two equal keys, one would be lost.
fn keys(listing: &Listing<'_>, header: &Row<'_>) -> Result<Vec<(usize, String)>> {
    let mut is_filled = vec![false; listing.width];
    for row in listing.rows.iter().chain([header]) {
        for (is_filled, cell) in is_filled.iter_mut().zip(&row.cells) {
            *is_filled |= !cell.text.trim().is_empty() || header.role == Role::Keys;
        }
    }
    let mut headings = HashSet::new();
    let mut keys = Vec::new();
    for column in is_filled.into_iter().positions(|is_filled| is_filled) {
        let heading = header.cells.get(column).map_or("", |cell| &cell.text);
        if !headings.insert(heading) {
            let message = "--format objects needs a different heading for each column";
            return Err(listing.source.error(Fault::new(&header.place(column), message)).into());
        }
        keys.push((column, key(heading)));
    }
    Ok(keys)
}

fn key(heading: &str) -> String {
    to_json(heading) + ": "
}

fn value(cell: &Cell<'_>, kind: CellKind) -> String {
    match kind {
        CellKind::Empty | CellKind::Absent => "null".to_owned(),
        CellKind::Truth(truth) => truth.to_string(),
        CellKind::LongInteger => cell.text.to_string(),
        // As it was written, unless that is not JSON or not all its digits.
        CellKind::Number(number) => match serde_json::from_str::<f64>(&cell.text) {
            Ok(_) if cell.text.parse() == Ok(number) => cell.text.to_string(),
            _ => number.to_string(),
        },
        CellKind::Nested => nested(cell),
        CellKind::Untyped
        | CellKind::Text
        | CellKind::Date
        | CellKind::Time(_)
        | CellKind::Duration(_) => to_json(&cell.text),
    }
}

/// A list or an object, which may have been written for Python.
fn nested(cell: &Cell<'_>) -> String {
    let is_object = cell.text.starts_with('{') && members(cell).all(|(name, _)| name.is_some());
    let mut members = members(cell).map(|(name, member)| {
        let value = value(&member, member.kind);
        match name.map(|name| key(&name.text)) {
            Some(key) if is_object => key + &value,
            Some(key) => format!("{{{key}{value}}}"),
            None => value,
        }
    });
    let members = members.join(", ");
    if is_object { format!("{{{members}}}") } else { format!("[{members}]") }
}
