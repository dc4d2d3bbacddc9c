//! What the reader of each kind of workbook gathers from a sheet.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use calamine::{Cell, Dimensions, Range};
use itertools::iproduct;

use super::{
    address::Anchor, content::Content, formulas::Formulas, limits::Footprint, worksheet::Worksheet,
};

#[derive(Default)]
pub struct FilledCells {
    cells: Vec<Cell<Content>>,
    footprint: Footprint,
    pub merged: Vec<Dimensions>,
    pub pictures: BTreeSet<Anchor>,
    pub formulas: Formulas,
    /// Whether some text is raised or lowered, but was read as plain.
    pub has_lost_superscripts: bool,
}

impl FilledCells {
    pub fn add(&mut self, position: (u32, u32), content: Content) -> Result<()> {
        if !content.text.is_empty() {
            self.footprint.add(Dimensions::new(position, position), content.size())?;
            self.cells.push(Cell::new(position, content));
        }
        Ok(())
    }

    /// Puts `content` in each cell of an `area`, which is measured first.
    pub fn fill(&mut self, area: Dimensions, content: &Content) -> Result<()> {
        if !content.text.is_empty() {
            self.footprint.add(area, content.size())?;
            let positions = iproduct!(area.start.0..=area.end.0, area.start.1..=area.end.1);
            self.cells.extend(positions.map(|position| Cell::new(position, content.clone())));
        }
        Ok(())
    }

    /// A cell that is merged with those below it is seen in each of their rows.
    pub fn into_worksheet(mut self) -> Result<Worksheet> {
        let last_rows = BTreeMap::from_iter(self.merged.iter().map(|it| (it.start, it.end.0)));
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
        Ok(Worksheet::new(Range::from_sparse(self.cells)?, self.pictures))
    }
}
