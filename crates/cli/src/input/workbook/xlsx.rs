//! Excel's workbooks. calamine gives their values and their number formats.

mod markup;

use std::io::Cursor;

use anyhow::{Context, Result};
use calamine::{Data, ExcelDateTime, NumberFormat, Reader, Xlsx};
use ssfmt::DateSystem;

use self::markup::Markup;
use super::{
    archive::Archive,
    content::Content,
    filled::FilledCells,
    limits::DAMAGED,
    number_format::{shown, shows_date},
    options::{Options, View},
};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Cell by cell, since a whole range would be laid out before its size could be checked.
pub fn read(
    bytes: &[u8],
    archive: &mut Archive<'_>,
    options: Options<'_>,
    notes: &mut Vec<String>,
) -> Result<FilledCells> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).context(DAMAGED)?;
    let sheet = options.choose(workbook.sheets_metadata(), notes)?;

    // calamine gives a cell's formula or its format, and most sheets need only the formulas.
    let needs_format = |value: &Data| options.view == View::Shown || first_day(value).is_some();
    let mut needs_formats = false;
    let mut filled = FilledCells::default();
    let mut reader = workbook.worksheet_cells_reader(&sheet).context(DAMAGED)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().context(DAMAGED)? {
        let value = Data::from(cell.value);
        if cell.formula.is_some() {
            filled.formulas.add(cell.pos.into(), &value);
        }
        if needs_format(&value) {
            needs_formats = true;
        } else {
            filled.add(cell.pos, (&value).into())?;
        }
    }
    drop(reader);
    filled.formulas.ensure_calculated(markup::awaits_calculation(archive)?)?;
    filled.merged = workbook.merge_cells_by_sheet_name(&sheet).context(DAMAGED)?;

    if options.view == View::Shown {
        add_as_shown(&mut workbook, &sheet, Markup::read(archive, &sheet)?, &mut filled)?;
    } else {
        filled.has_lost_superscripts = markup::has_superscripts(archive)?;
        if needs_formats {
            add_first_days(&mut workbook, &sheet, &mut filled)?;
        }
    }
    Ok(filled)
}

fn add_as_shown(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    markup: Markup,
    filled: &mut FilledCells,
) -> Result<()> {
    let dates = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let mut index = 0;
    for_each_cell(workbook, sheet, |position, value, format| {
        let content = shown(value, format, dates);
        let marked = markup.text_of_cell(index);
        index += 1;
        filled.add(position, marked.into_iter().fold(content, Content::shown_as))
    })?;
    filled.pictures = markup.pictures;
    Ok(())
}

/// The number 1 is both the date 1900-01-01 and the time 24:00. Only the format tells which is meant.
fn add_first_days(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    filled: &mut FilledCells,
) -> Result<()> {
    for_each_cell(workbook, sheet, |position, value, format| match first_day(value) {
        Some(day) if shows_date(format) => filled.add(position, Content::date(day)),
        Some(_) => filled.add(position, value.into()),
        None => Ok(()),
    })
}

/// A `value` that could be a time of day, or a moment on the first day of the calendar.
fn first_day(value: &Data) -> Option<&ExcelDateTime> {
    let Data::DateTime(moment) = value else { return None };
    // The calendar of 1900 has no day 0, but that of 1904 has.
    let is_a_day = || matches!(moment.to_ymd_hms_milli(), (1900.., _, 1.., ..));
    (moment.is_datetime() && (0.0..=1.0).contains(&moment.as_f64()) && is_a_day()).then_some(moment)
}

/// Hands `take` each cell that the file has, even an empty one, with its number format.
fn for_each_cell(
    workbook: &mut Workbook<'_>,
    sheet: &str,
    mut take: impl FnMut((u32, u32), &Data, &NumberFormat) -> Result<()>,
) -> Result<()> {
    let general = NumberFormat::default();
    let mut reader = workbook.worksheet_cells_reader(sheet).context(DAMAGED)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id().context(DAMAGED)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        take(cell.get_position(), &cell.get_value().clone().into(), format.unwrap_or(&general))?;
    }
    Ok(())
}
