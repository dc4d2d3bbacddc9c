//! A small workbook can unpack to gigabytes, or claim billions of cells. calamine would try to hold
//! them, so they are measured first.

use anyhow::{Result, ensure};

use crate::input::text::MOST_BYTES;

/// calamine takes 32 bytes for a cell, even for an empty one between others.
pub const MOST_CELLS: u64 = MOST_BYTES as u64 / 32;

pub const DAMAGED: &str = "this is a damaged workbook, or another kind of document; save it as CSV";

pub fn too_many_cells() -> String {
    format!("the limit for a workbook is {MOST_CELLS} cells from A1 to the last; save it as CSV")
}

pub fn too_large(most: u64) -> String {
    format!("it unpacks to more than the limit of {} MiB; save it as CSV", most >> 20)
}

/// The area and the text of the cells met so far.
#[derive(Default)]
pub struct Footprint {
    rows: u64,
    columns: u64,
    cells: u64,
    bytes: u64,
}

impl Footprint {
    /// Counts in a cell, whose row and column are numbered from 0.
    pub fn add(&mut self, row: u64, column: u64, bytes: u64) -> Result<()> {
        self.rows = self.rows.max(row.saturating_add(1));
        self.columns = self.columns.max(column.saturating_add(1));
        self.cells += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        ensure!(
            self.rows.saturating_mul(self.columns).max(self.cells) <= MOST_CELLS,
            too_many_cells()
        );
        ensure!(self.bytes <= MOST_BYTES as u64, too_large(MOST_BYTES as u64));
        Ok(())
    }
}
