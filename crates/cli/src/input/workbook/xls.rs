//! The binary workbooks of Excel 97 to 2003. calamine gives their values, and nothing of their looks.

use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};
use calamine::{CellType, Data, Range, Reader, Xls, XlsError, XlsOptions, Xlsx, XlsxError};

use super::{
    content::Content,
    filled::FilledCells,
    limits::{self, DAMAGED, ENCRYPTED},
    options::{Options, View},
};

const NO_FORMATS: &str = "Parlor cannot tell how an xls file shows this number";
const NO_MARKS: &str = "pictures and raised, lowered or underlined text cannot be read from an xls \
                        file; if this one has any, save it as xlsx";

pub fn read(bytes: &[u8], options: Options<'_>, notes: &mut Vec<String>) -> Result<FilledCells> {
    ensure!(!matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)), ENCRYPTED);
    let mut limit = XlsOptions::default();
    limit.max_cells = limits::MOST_CELLS as usize;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), limit) {
        Err(XlsError::Password) => bail!(ENCRYPTED),
        Err(XlsError::CellLimitExceeded { .. }) => bail!(limits::too_many_cells()),
        opened => opened.context(DAMAGED)?,
    };
    let sheet = options.choose(workbook.sheets_metadata(), notes)?;
    notes.extend((options.view == View::Shown).then(|| NO_MARKS.into()));

    let mut filled = FilledCells::default();
    let values = workbook.worksheet_range(&sheet).context(DAMAGED)?;
    for (position, value) in used(&values) {
        let mut content = Content::from(value);
        let is_number = matches!(value, Data::Int(_) | Data::Float(_) | Data::DateTime(_));
        if is_number && options.view == View::Shown {
            content = content.unprintable(NO_FORMATS, "save the file as xlsx");
        }
        filled.add(position, content)?;
    }
    for (position, _) in used(&workbook.worksheet_formula(&sheet).context(DAMAGED)?) {
        filled.formulas.add(position.into(), values.get_value(position).unwrap_or(&Data::Empty));
    }
    filled.merged = workbook.merge_cells_by_sheet_name(&sheet).context(DAMAGED)?;
    Ok(filled)
}

/// The cells of `range` that are not empty, each with its position in the sheet.
fn used<T: CellType>(range: &Range<T>) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, it)| ((top + row as u32, left + column as u32), it))
}
