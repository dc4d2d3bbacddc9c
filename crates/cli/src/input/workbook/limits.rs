//! A small workbook can unpack to gigabytes, or claim billions of cells. calamine would try to hold
//! them, so they are measured first.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anyhow::{Context, Result, ensure};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::DAMAGED;
use crate::input::MOST_BYTES;

/// calamine takes 32 bytes for a cell, even for an empty one between others.
pub const MOST_CELLS: u64 = MOST_BYTES as u64 / 32;

/// It takes many times their size for styles and shared strings too.
const MOST_STYLE_BYTES: u64 = MOST_BYTES as u64 / 32;
const MOST_STRING_BYTES: u64 = MOST_BYTES as u64 / 4;

pub fn too_many_cells() -> String {
    format!("the limit for a workbook is {MOST_CELLS} cells from A1 to the last; save it as CSV")
}

fn too_large(most: u64) -> String {
    format!("it unpacks to more than the limit of {} MiB; save it as CSV", most >> 20)
}

/// The area and the text of the cells met so far.
#[derive(Default)]
pub struct Size {
    rows: u64,
    columns: u64,
    cells: u64,
    bytes: u64,
}

impl Size {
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

/// Checks what a zip file really unpacks to, whatever it declares. Returns whether it is an ods.
pub fn check_archive(bytes: &[u8]) -> Result<bool> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context(DAMAGED)?;
    let mut left = MOST_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).context(DAMAGED)?;
        let most = match part.name().context(DAMAGED)?.to_lowercase() {
            name if name.ends_with("styles.xml") => MOST_STYLE_BYTES,
            name if name.ends_with("strings.xml") => MOST_STRING_BYTES,
            _ => MOST_BYTES as u64,
        };
        let size =
            io::copy(&mut part.take(most.min(left) + 1), &mut io::sink()).context(DAMAGED)?;
        ensure!(size <= most, too_large(most));
        left = left.checked_sub(size).with_context(|| too_large(MOST_BYTES as u64))?;
    }
    if let Ok(content) = archive.by_name("content.xml") {
        check_repeats(BufReader::new(content))?;
    }
    Ok(archive.index_for_name("mimetype").is_some())
}

/// An ods file writes equal cells and rows once, with a count. All its sheets are held at once, so
/// they are measured as if they stood one below another. calamine reports what is malformed.
fn check_repeats(content: impl BufRead) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    let mut size = Size::default();
    let mut rows = 0..0_u64;
    let mut columns = 0..0_u64;
    let mut filled_rows = 0;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let bytes = match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(Event::Start(tag)) => match tag.name().as_ref() {
                "table:table" => {
                    rows = filled_rows..filled_rows;
                    0
                }
                "table:table-row" => {
                    rows = rows.end..rows.end + count(&tag, "table:number-rows-repeated");
                    columns = 0..0;
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns =
                        columns.end..columns.end + count(&tag, "table:number-columns-repeated");
                    let has_value = tag.contains("value") || tag.contains("formula");
                    if has_value { tag.len() as u64 } else { 0 }
                }
                "text:s" => count(&tag, "text:c"),
                "text:p" | "text:tab" | "text:line-break" => 1,
                _ => 0,
            },
            Ok(Event::Text(text)) => text.trim_ascii().len() as u64,
            Ok(Event::GeneralRef(_)) => 1,
            Ok(_) => 0,
        };
        let copies = (rows.end - rows.start).saturating_mul(columns.end - columns.start);
        if bytes > 0 && copies > 0 {
            size.add(rows.end - 1, columns.end - 1, bytes.saturating_mul(copies))?;
            filled_rows = rows.end;
        }
    }
}

fn count(tag: &BytesStart<'_>, attribute: &str) -> u64 {
    let value = tag.try_get_attribute(attribute).ok().flatten();
    value.map_or(1, |count| count.value.parse::<u32>().unwrap_or(u32::MAX)).into()
}
