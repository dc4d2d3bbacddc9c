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
    xml::Element,
};

/// Cell by cell, since a whole range would be laid out before its size could be checked.
pub fn read(
    bytes: &[u8],
    archive: &mut Archive<'_>,
    options: Options<'_>,
    notes: &mut Vec<String>,
) -> Result<FilledCells> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).context(DAMAGED)?;
    let sheet = options.choose(workbook.sheets_metadata(), notes)?;

    // calamine gives a cell's formula or its format, so cells that need a format take a second pass.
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
    // A workbook that a program has written asks for all its formulas to be calculated.
    let request = archive.find("xl/workbook.xml", |it| it.has("fullCalcOnLoad", &["1", "true"]))?;
    filled.formulas.ensure_calculated(request.is_some())?;
    filled.merged = workbook.merge_cells_by_sheet_name(&sheet).context(DAMAGED)?;

    let mut markup = Markup::default();
    if options.view == View::Shown {
        markup = Markup::read(archive, &sheet)?;
    } else {
        let is_script = |element: &Element| element.has("val", &["superscript", "subscript"]);
        filled.has_lost_superscripts = archive.find("xl/sharedStrings.xml", is_script)?.is_some();
    }

    if needs_formats {
        add_formatted(&mut workbook, &sheet, options.view, &markup, &mut filled)?;
    }
    filled.pictures = markup.pictures;
    Ok(filled)
}

fn add_formatted(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    view: View,
    markup: &Markup,
    filled: &mut FilledCells,
) -> Result<()> {
    let dates = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let general = NumberFormat::default();
    let mut reader = workbook.worksheet_cells_reader(sheet).context(DAMAGED)?;
    for index in 0.. {
        let Some((cell, style)) = reader.next_cell_with_style_id().context(DAMAGED)? else { break };
        let value = Data::from(cell.get_value().clone());
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let format = format.unwrap_or(&general);
        let content = match (view, first_day(&value)) {
            (View::Shown, _) => shown(&value, format, dates),
            (View::Values, Some(day)) if shows_date(format) => Content::date(day),
            (View::Values, Some(_)) => Content::from(&value),
            (View::Values, None) => continue,
        };
        let content = markup.text_of_cell(index).into_iter().fold(content, Content::shown_as);
        filled.add(cell.get_position(), content)?;
    }
    Ok(())
}

/// A `value` on the calendar's first day. The number 1 is both the date 1900-01-01 and the time 24:00,
/// and only the format tells which is meant.
fn first_day(value: &Data) -> Option<&ExcelDateTime> {
    let Data::DateTime(moment) = value else { return None };
    // The calendar of 1900 has no day 0, but that of 1904 has.
    let is_a_day = || matches!(moment.to_ymd_hms_milli(), (1900.., _, 1.., ..));
    (moment.is_datetime() && (0.0..=1.0).contains(&moment.as_f64()) && is_a_day()).then_some(moment)
}
