//! The filled cells of a sheet, as calamine gives them for each kind of workbook.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Read, Seek},
};

use anyhow::{Context, Result};
use calamine::{Cell, Data, Dimensions, Range, Reader, Xlsx};
use itertools::iproduct;

use super::{
    content::Content,
    first_day::FirstDayCells,
    formulas::Formulas,
    limits::{DAMAGED, Footprint},
    worksheet::Worksheet,
};

#[derive(Default)]
pub struct FilledCells {
    cells: Vec<Cell<Content>>,
    footprint: Footprint,
    pub formulas: Formulas,
    pub may_have_superscripts: bool,
}

impl FilledCells {
    /// Cell by cell, since the whole range would be laid out before its size could be checked.
    pub fn of_xlsx(workbook: &mut Xlsx<impl Read + Seek>, sheet: &str) -> Result<Self> {
        let mut filled = Self::default();
        let mut first_day = FirstDayCells::default();
        let mut reader = workbook.worksheet_cells_reader(sheet).context(DAMAGED)?;
        while let Some(cell) = reader.next_cell_with_formula_metadata().context(DAMAGED)? {
            let value = Data::from(cell.value);
            if cell.formula.is_some() {
                filled.formulas.add(cell.pos.into(), &value);
            }
            first_day.add(cell.pos, &value);
            filled.add(cell.pos, (&value).into())?;
        }
        drop(reader);
        let mut dates = first_day.dates(workbook, sheet)?;
        for cell in &mut filled.cells {
            if let Some(date) = dates.remove(&cell.get_position()) {
                *cell = Cell::new(cell.get_position(), date);
            }
        }
        Ok(filled)
    }

    /// For a workbook that calamine has read whole.
    pub fn of_loaded<R: Read + Seek>(workbook: &mut impl Reader<R>, sheet: &str) -> Result<Self> {
        let mut filled = Self::default();
        let values = workbook.worksheet_range(sheet).ok().context(DAMAGED)?;
        for (position, value) in used(&values) {
            filled.add(position, value.into())?;
        }
        for (position, _) in used(&workbook.worksheet_formula(sheet).ok().context(DAMAGED)?) {
            filled
                .formulas
                .add(position.into(), values.get_value(position).unwrap_or(&Data::Empty));
        }
        Ok(filled)
    }

    /// Puts `text` in each cell of an `area`.
    pub fn fill(&mut self, area: Dimensions, text: String) -> Result<()> {
        let content = Content::from(&Data::String(text));
        iproduct!(area.start.0..=area.end.0, area.start.1..=area.end.1)
            .try_for_each(|position| self.add(position, content.clone()))
    }

    fn add(&mut self, (row, column): (u32, u32), content: Content) -> Result<()> {
        if !content.text.is_empty() {
            self.footprint.add(row.into(), column.into(), content.text.len() as u64)?;
            self.cells.push(Cell::new((row, column), content));
        }
        Ok(())
    }

    /// A cell that is `merged` with those below it is seen in each of their rows.
    pub fn into_worksheet(mut self, merged: &[Dimensions]) -> Result<Worksheet> {
        let last_rows = BTreeMap::from_iter(merged.iter().map(|area| (area.start, area.end.0)));
        // A title that is merged over empty rows must not become several.
        let filled_rows = BTreeSet::from_iter(self.cells.iter().map(|cell| cell.get_position().0));
        for at in 0..self.cells.len() {
            let (top, column) = self.cells[at].get_position();
            let Some(&last) = last_rows.get(&(top, column)).filter(|&&last| last > top) else {
                continue;
            };
            for &row in filled_rows.range(top + 1..=last) {
                self.add((row, column), self.cells[at].get_value().clone())?;
            }
        }
        Ok(Worksheet(Range::from_sparse(self.cells)?))
    }
}

/// The cells of `range` that are not empty, each with its position in the sheet.
fn used<T: calamine::CellType>(range: &Range<T>) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, it)| ((top + row as u32, left + column as u32), it))
}
