//! A small workbook can unpack to gigabytes, or claim billions of cells, so it is measured first.

use anyhow::{Result, ensure};
use calamine::Dimensions;

use crate::input::text::MOST_BYTES;

/// calamine takes 32 bytes for a cell, even for an empty one between others.
pub const MOST_CELLS: u64 = MOST_BYTES as u64 / 32;

pub const DAMAGED: &str = "this is a damaged workbook, or another kind of document; save it as CSV";

pub const ENCRYPTED: &str = "this workbook is encrypted; save a copy without a password";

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
    /// Counts in an `area`, in which each cell has this many `bytes`.
    pub fn add(&mut self, area: Dimensions, bytes: usize) -> Result<()> {
        self.rows = self.rows.max(u64::from(area.end.0) + 1);
        self.columns = self.columns.max(u64::from(area.end.1) + 1);
        ensure!(self.rows.saturating_mul(self.columns) <= MOST_CELLS, too_many_cells());
        // A damaged sheet may fill a cell many times.
        self.cells += area.len();
        ensure!(self.cells <= MOST_CELLS, too_many_cells());
        self.bytes += area.len() * bytes as u64;
        ensure!(self.bytes <= MOST_BYTES as u64, too_large(MOST_BYTES as u64));
        Ok(())
    }
}
