//! A sheet of an xlsx, xls or ods workbook, as comma-separated text with a line for each row.

mod cell_name;
mod cells;
mod limits;
mod shown;

use std::{
    io::Cursor,
    panic::{self, AssertUnwindSafe},
};

use anyhow::{Context, Result, bail};
use calamine::{
    Ods, OdsError, Range, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use itertools::Itertools;

pub use self::cell_name::cell_after;
use self::cells::filled_cells;

const ZIP: &[u8] = b"PK\x03\x04";

/// The container of an xls file, and of any encrypted Office file.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const DAMAGED: &str = "this is a damaged workbook, or another kind of document; save it as CSV";
const ENCRYPTED: &str = "this workbook is encrypted; save a copy without a password";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub struct Sheet {
    pub text: String,
    /// Empty columns to the left of this one are left out.
    pub first_column: u32,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn read(bytes: &[u8], wanted: Option<&str>, notes: &mut Vec<String>) -> Result<Sheet> {
    let cells = Range::from_sparse(without_panic(|| {
        let mut workbook = open(bytes)?;
        let name = choose_sheet(&workbook, wanted, notes)?;
        filled_cells(&mut workbook, &name)
    })?)?;
    let (first_row, first_column) = cells.start().unwrap_or_default();
    let mut writer = csv::Writer::from_writer(vec![b'\n'; first_row as usize]);
    for row in cells.rows() {
        writer.write_record(row.iter().map(|cell| &cell.0))?;
    }
    Ok(Sheet { text: String::from_utf8(writer.into_inner()?)?, first_column })
}

/// calamine panics on some damaged xls files.
fn without_panic<T>(read: impl FnOnce() -> Result<T>) -> Result<T> {
    let printer = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    panic::set_hook(printer);
    outcome.unwrap_or_else(|_| bail!(DAMAGED))
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>> {
    let file = || Cursor::new(bytes);
    let is_ods = bytes.starts_with(ZIP) && limits::check_archive(bytes)?;
    if is_ods {
        return match Ods::new(file()) {
            Err(OdsError::Password) => bail!(ENCRYPTED),
            opened => Ok(Sheets::Ods(opened.context(DAMAGED)?)),
        };
    }
    match Xlsx::new(file()) {
        Err(XlsxError::Password) => bail!(ENCRYPTED),
        opened if bytes.starts_with(ZIP) => return Ok(Sheets::Xlsx(opened.context(DAMAGED)?)),
        _ => {}
    }
    let mut options = XlsOptions::default();
    options.max_cells = limits::MOST_CELLS as usize;
    match Xls::new_with_options(file(), options) {
        Err(XlsError::Password) => bail!(ENCRYPTED),
        Err(XlsError::CellLimitExceeded { .. }) => bail!(limits::too_many_cells()),
        opened => Ok(Sheets::Xls(opened.context(DAMAGED)?)),
    }
}

fn choose_sheet(
    workbook: &Workbook<'_>,
    wanted: Option<&str>,
    notes: &mut Vec<String>,
) -> Result<String> {
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    // The first sheet is the first that a person sees.
    let names = sheets.sorted_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    let names = names.map(|sheet| sheet.name.clone()).collect_vec();
    let all = names.iter().map(|name| format!("`{name}`")).join(", ");
    if let Some(wanted) = wanted {
        let found = names.into_iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
        return found.with_context(|| format!("there is no sheet `{wanted}`; --sheet takes {all}"));
    }
    let first = names.first().context(DAMAGED)?;
    if names.len() > 1 {
        notes.push(format!("read the first sheet, `{first}`; --sheet NAME chooses among {all}"));
    }
    Ok(first.clone())
}
