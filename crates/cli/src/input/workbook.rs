//! Opening an xlsx, xls or ods workbook, and choosing its sheet.

mod address;
mod archive;
mod content;
mod filled;
mod formulas;
mod limits;
mod number_format;
mod ods;
mod options;
mod worksheet;
mod xls;
mod xlsx;
mod xml;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, bail, ensure};

use self::{archive::Archive, filled::FilledCells, limits::DAMAGED};
pub use self::{
    options::{Options, View},
    worksheet::Worksheet,
};

const ZIP: &[u8] = b"PK\x03\x04";

/// The container of an xls file, and of any encrypted Office file.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const XLSB: &str = "this is a binary workbook (xlsb); save it as xlsx or CSV";
const SUPERSCRIPTS: &str = "this workbook has text that is formatted as raised or lowered, and it is \
                            read as plain, so that 10³ becomes 103; type such characters as ³ and ₂";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn read(bytes: &[u8], options: Options<'_>, notes: &mut Vec<String>) -> Result<Worksheet> {
    let cells = without_panic(|| filled_cells(bytes, options, notes))?;
    notes.extend(cells.formulas.note());
    notes.extend(cells.has_lost_superscripts.then(|| SUPERSCRIPTS.into()));
    cells.into_worksheet()
}

fn filled_cells(
    bytes: &[u8],
    options: Options<'_>,
    notes: &mut Vec<String>,
) -> Result<FilledCells> {
    if bytes.starts_with(COMPOUND_FILE) {
        return xls::read(bytes, options, notes);
    }
    let mut archive = Archive::open(bytes)?;
    ensure!(!archive.has("xl/workbook.bin"), XLSB);
    if archive.has("mimetype") {
        ods::read(&mut archive, options, notes)
    } else {
        xlsx::read(bytes, &mut archive, options, notes)
    }
}

/// calamine has a history of panics on damaged files, and each release mends some more.
fn without_panic<T>(read: impl FnOnce() -> Result<T>) -> Result<T> {
    let printer = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    panic::set_hook(printer);
    outcome.unwrap_or_else(|_| bail!(DAMAGED))
}

#[cfg(test)]
mod tests;
