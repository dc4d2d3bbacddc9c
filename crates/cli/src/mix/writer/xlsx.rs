//! `--format xlsx`: a workbook of one sheet, in which each cell has its type and none is a formula.

use anyhow::{Result, ensure};
use itertools::chain;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{
    OutputRow,
    cell_type::{ColumnType, column_types},
};
use crate::input::{Cell, CellKind, Fault, Listing};

/// The limits of the file format. Text is measured in UTF-16.
const MOST_ROWS: u32 = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;
const LONGEST_TEXT: usize = 32_767;

/// The workbook is held whole, at about 100 bytes for a cell.
const MOST_CELLS: usize = 1 << 23;

pub struct Xlsx<'a> {
    listing: Listing<'a>,
    types: Vec<ColumnType>,
    columns: usize,
}

impl<'a> Xlsx<'a> {
    pub fn new(listing: Listing<'a>) -> Result<Self> {
        let columns = listing.leading.len() + listing.width + listing.trailing.len();
        ensure!(columns <= MOST_COLUMNS, "the limit for a workbook is {MOST_COLUMNS} columns");
        let mut cells = chain(listing.header, listing.rows).flat_map(|row| &row.cells);
        if let Some(long) = cells.find(|cell| cell.text.encode_utf16().count() > LONGEST_TEXT) {
            let limit = format!("the limit for a workbook's cell is {LONGEST_TEXT} characters");
            return Err(listing.source.error(Fault::new(&long.span, limit)).into());
        }
        Ok(Self { types: column_types(&listing), listing, columns })
    }

    /// A whole file.
    pub fn save<'r>(&self, rows: impl Iterator<Item = OutputRow<'r>> + Clone) -> Result<Vec<u8>> {
        let Listing { header, leading, trailing, width, .. } = self.listing;
        let first_row = u32::from(header.is_some());
        let most_rows = (MOST_CELLS / self.columns.max(1)).min(MOST_ROWS as usize);
        ensure!(
            first_row as usize + rows.clone().count() <= most_rows,
            "the limit for a workbook of this width is {most_rows} rows; pass --out-dir for one \
             workbook a list"
        );
        let first_own = leading.len() as u16;
        let added_columns =
            || chain((0..).zip(leading), (first_own + width as u16..).zip(trailing));

        let mut sheet = Worksheet::new();
        if let Some(header) = header {
            for (column, added) in added_columns() {
                write(&mut sheet, 0, column, &added.heading, CellKind::Text)?;
            }
            for (column, cell) in (first_own..).zip(&header.cells) {
                write(&mut sheet, 0, column, cell, cell.kind)?;
            }
        }
        for (row, cells) in (first_row..).zip(rows) {
            for ((column, added), cell) in added_columns().zip(cells.added()) {
                write(&mut sheet, row, column, &added.cells[cell], added.cells[cell].kind)?;
            }
            for (own, cell) in self.listing.rows[cells.original()].cells.iter().enumerate() {
                write(&mut sheet, row, first_own + own as u16, cell, self.types[own].kind(cell))?;
            }
        }

        let mut workbook = Workbook::new();
        workbook.push_worksheet(sheet);
        // With the time of day in it, one seed would give different files.
        let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
        Ok(workbook.save_to_buffer()?)
    }
}

fn write(
    sheet: &mut Worksheet,
    row: u32,
    column: u16,
    cell: &Cell<'_>,
    kind: CellKind,
) -> Result<(), XlsxError> {
    // Only its number format makes a number a date or a time.
    let format = |pattern: &str| {
        let fraction = if cell.text.contains('.') { ".000" } else { "" };
        Format::new().set_num_format(format!("{pattern}{fraction}"))
    };
    match kind {
        CellKind::Number(number) => sheet.write_number(row, column, number),
        CellKind::Truth(truth) => sheet.write_boolean(row, column, truth),
        CellKind::Time(days) => {
            sheet.write_number_with_format(row, column, days, &format("hh:mm:ss"))
        }
        CellKind::Duration(days) => {
            sheet.write_number_with_format(row, column, days, &format("[hh]:mm:ss"))
        }
        // The format has no dates before 1900, so those stay text.
        CellKind::Date if let Ok(date) = ExcelDateTime::parse_from_str(&cell.text) => {
            let has_time = cell.text.contains(':');
            let format = format(if has_time { "yyyy-mm-dd hh:mm:ss" } else { "yyyy-mm-dd" });
            sheet.write_datetime_with_format(row, column, date, &format)
        }
        // A workbook breaks a line with LF alone, and some readers show a CR as `_x000D_`.
        _ => sheet.write_string(row, column, cell.text.replace("\r\n", "\n").replace('\r', "\n")),
    }
    .map(drop)
}
