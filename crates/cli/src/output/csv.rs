//! Comma-separated values that a spreadsheet shows as they are.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use super::{flags::TableFlags, stdout::Output, value::Value};
use crate::display::{escape, escape_all_but_layout, with_line_feeds};

/// A spreadsheet runs a cell that begins with one of these.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// One that splits rows at semicolons or tabs pays no heed to our quotes.
const CELL_ENDS: [char; 4] = [';', '\t', '\n', '\r'];

impl Output {
    /// Starts CSV with a byte-order mark, if one was asked for.
    pub fn mark(&mut self, flags: &TableFlags) -> io::Result<()> {
        if flags.bom { write!(self, "\u{feff}") } else { Ok(()) }
    }

    pub fn csv<'a>(
        &mut self,
        header: &[&str],
        rows: impl Iterator<Item = Vec<Value<'a>>>,
    ) -> io::Result<()> {
        write_csv(self, header, rows)
    }
}

pub fn write_csv<'a>(
    out: impl Write,
    header: &[&str],
    rows: impl Iterator<Item = Vec<Value<'a>>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(header).map_err(io_error)?;
    for row in rows {
        writer.write_record(row.iter().map(field)).map_err(io_error)?;
    }
    writer.flush()
}

fn field(value: &Value<'_>) -> String {
    match value {
        Value::Number(number) | Value::Shaded(number, _) => number.to_string(),
        Value::Decimal(digits) => digits.clone(),
        Value::Text(text) => defuse(&escape(text)).into_owned(),
        Value::Prose(text) => defuse(&escape_all_but_layout(&with_line_feeds(text))).into_owned(),
    }
}

/// `text` with an apostrophe before whatever a spreadsheet would run as a formula.
/// A negative number or a fixation cross is none, and a program may read it next.
pub fn defuse(text: &str) -> Cow<'_, str> {
    let pieces = text.split_inclusive(CELL_ENDS);
    let is_number = || text.trim().replace(',', ".").parse().is_ok_and(f64::is_finite);
    let has_formula = text.contains(FORMULA_SIGNS) && pieces.clone().any(is_formula);
    if !has_formula || !text.contains(char::is_alphanumeric) || is_number() {
        return text.into();
    }
    pieces.flat_map(|piece| [if is_formula(piece) { "'" } else { "" }, piece]).collect()
}

/// `text` without the apostrophes that [`defuse`] adds.
pub fn undefuse(text: &str) -> Cow<'_, str> {
    if !text.contains('\'') {
        return text.into();
    }
    let pieces = text.split_inclusive(CELL_ENDS);
    pieces.map(|it| it.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(it)).collect()
}

fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS)
}

/// The crate's own conversion would hide a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
