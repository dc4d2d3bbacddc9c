//! The filled cells of a sheet.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use calamine::{Cell, Data, DataRef, Dimensions, Reader, Sheets};

use super::{DAMAGED, Workbook, cell_name::CellName, limits::Size, shown::shown};

#[derive(Clone, Default, PartialEq)]
pub struct Text(pub String);

impl calamine::CellType for Text {}

pub fn filled_cells(workbook: &mut Workbook<'_>, sheet: &str) -> Result<Vec<Cell<Text>>> {
    let mut cells = Vec::new();
    let mut size = Size::default();
    let mut keep = |(row, column): (u32, u32), value: &Data| {
        let text = shown(value);
        if !text.is_empty() {
            size.add(row.into(), column.into(), text.len() as u64)?;
            cells.push(Cell::new((row, column), Text(text)));
        }
        anyhow::Ok(())
    };
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell, since the whole range would be laid out before its size could be checked.
        let mut reader = workbook.worksheet_cells_reader(sheet).context(DAMAGED)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().context(DAMAGED)? {
            ensure!(
                cell.formula.is_none() || cell.value != DataRef::Empty,
                "the formula in {} was never calculated; open the workbook and save it again",
                CellName { row: cell.pos.0 as usize + 1, column: cell.pos.1 as usize },
            );
            keep(cell.pos, &cell.value.into())?;
        }
    } else {
        let range = workbook.worksheet_range(sheet).context(DAMAGED)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            keep((top + row as u32, left + column as u32), value)?;
        }
    }
    fill_merged_rows(&mut cells, &merged(workbook, sheet)?, &mut size)?;
    Ok(cells)
}

/// calamine does not tell of those in an ods file.
fn merged(workbook: &mut Workbook<'_>, sheet: &str) -> Result<Vec<Dimensions>> {
    match workbook {
        Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(sheet).context(DAMAGED),
        Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(sheet).context(DAMAGED),
        _ => Ok(Vec::new()),
    }
}

/// A cell that is merged with those below it is seen in each of their rows.
fn fill_merged_rows(
    cells: &mut Vec<Cell<Text>>,
    merged: &[Dimensions],
    size: &mut Size,
) -> Result<()> {
    let last_rows = BTreeMap::from_iter(merged.iter().map(|area| (area.start, area.end.0)));
    // A title that is merged over empty rows must not become several.
    let filled_rows = BTreeSet::from_iter(cells.iter().map(|cell| cell.get_position().0));
    for at in 0..cells.len() {
        let (top, column) = cells[at].get_position();
        let Some(&last) = last_rows.get(&(top, column)).filter(|&&last| last > top) else {
            continue;
        };
        for &row in filled_rows.range(top + 1..=last) {
            let text = cells[at].get_value().clone();
            size.add(row.into(), column.into(), text.0.len() as u64)?;
            cells.push(Cell::new((row, column), text));
        }
    }
    Ok(())
}
