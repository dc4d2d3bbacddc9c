//! Opening an xlsx, xls or ods workbook, and choosing its sheet.

mod address;
mod archive;
mod content;
mod filled;
mod first_day;
mod formulas;
mod limits;
mod ods;
mod worksheet;

use std::{
    io::Cursor,
    panic::{self, AssertUnwindSafe},
};

use anyhow::{Context, Result, bail, ensure};
use calamine::{
    Dimensions, Ods, OdsError, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions,
    Xlsx, XlsxError,
};
use itertools::Itertools;

pub use self::worksheet::Worksheet;
use self::{archive::Archive, filled::FilledCells, limits::DAMAGED};

const ZIP: &[u8] = b"PK\x03\x04";

/// The container of an xls file, and of any encrypted Office file.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const ENCRYPTED: &str = "this workbook is encrypted; save a copy without a password";
const XLSB: &str = "this is a binary workbook (xlsb); save it as xlsx or CSV";
const SUPERSCRIPTS: &str = "this workbook has text that is formatted as raised or lowered, and it is \
                            read as plain, so that 10³ becomes 103; type such characters as ³ and ₂";

/// A sheet's cells, and the areas in which they are merged.
type Contents = (FilledCells, Vec<Dimensions>);

/// Picks a sheet, and returns its name.
type Choose<'a> = &'a mut dyn FnMut(&[Sheet]) -> Result<String>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The `wanted` sheet, or else the first.
pub fn read(bytes: &[u8], wanted: Option<&str>, notes: &mut Vec<String>) -> Result<Worksheet> {
    let choose = &mut |sheets: &[Sheet]| choose_sheet(sheets, wanted, notes);
    let read = if bytes.starts_with(ZIP) { read_zip } else { read_xls };
    let (cells, merged) = without_panic(|| read(bytes, choose))?;
    notes.extend(cells.formulas.note());
    notes.extend(cells.may_have_superscripts.then(|| SUPERSCRIPTS.into()));
    cells.into_worksheet(&merged)
}

/// calamine panics on some damaged xls files.
fn without_panic<T>(read: impl FnOnce() -> Result<T>) -> Result<T> {
    let printer = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    panic::set_hook(printer);
    outcome.unwrap_or_else(|_| bail!(DAMAGED))
}

fn read_zip(bytes: &[u8], choose: Choose<'_>) -> Result<Contents> {
    let bytes = &archive::repacked(bytes).context(DAMAGED)?;
    let mut archive = Archive::open(bytes)?;
    ensure!(archive.part("xl/workbook.bin").is_none(), XLSB);
    if archive.part("mimetype").is_some() {
        return read_ods(bytes, archive, choose);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).context(DAMAGED)?;
    let sheet = choose(workbook.sheets_metadata())?;
    let mut cells = FilledCells::of_xlsx(&mut workbook, &sheet)?;
    cells.may_have_superscripts = archive.has_superscripts();
    cells.formulas.ensure_calculated(archive.awaits_calculation())?;
    Ok((cells, workbook.merge_cells_by_sheet_name(&sheet).context(DAMAGED)?))
}

fn read_ods(bytes: &[u8], mut archive: Archive<'_>, choose: Choose<'_>) -> Result<Contents> {
    // An encrypted file may have no such part.
    let omissions = archive.part("content.xml").map(ods::scan).transpose()?;
    let mut workbook = match Ods::new(Cursor::new(bytes)) {
        Err(OdsError::Password) => bail!(ENCRYPTED),
        opened => opened.context(DAMAGED)?,
    };
    let sheet = choose(workbook.sheets_metadata())?;
    let omissions = omissions.and_then(|mut sheets| sheets.remove(&sheet)).unwrap_or_default();
    let mut cells = FilledCells::of_loaded(&mut workbook, &sheet)?;
    omissions.untyped.into_iter().try_for_each(|(area, text)| cells.fill(area, text))?;
    Ok((cells, omissions.merged))
}

fn read_xls(bytes: &[u8], choose: Choose<'_>) -> Result<Contents> {
    ensure!(!matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)), ENCRYPTED);
    let mut options = XlsOptions::default();
    options.max_cells = limits::MOST_CELLS as usize;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::Password) => bail!(ENCRYPTED),
        Err(XlsError::CellLimitExceeded { .. }) => bail!(limits::too_many_cells()),
        opened => opened.context(DAMAGED)?,
    };
    let sheet = choose(workbook.sheets_metadata())?;
    let cells = FilledCells::of_loaded(&mut workbook, &sheet)?;
    Ok((cells, workbook.merge_cells_by_sheet_name(&sheet).context(DAMAGED)?))
}

fn choose_sheet(sheets: &[Sheet], wanted: Option<&str>, notes: &mut Vec<String>) -> Result<String> {
    let sheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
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
