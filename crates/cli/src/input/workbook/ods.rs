//! A pass over an ods file's content, for what calamine does not tell or does not check.

use std::{collections::BTreeMap, io::BufRead, ops::Range};

use anyhow::Result;
use calamine::Dimensions;
use quick_xml::{
    escape::unescape,
    events::{BytesStart, Event},
};

use super::limits::Footprint;

const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

/// What calamine leaves out of a sheet.
#[derive(Default)]
pub struct Omissions {
    pub merged: Vec<Dimensions>,
    /// The text of cells that have no value type.
    pub untyped: Vec<(Dimensions, String)>,
}

/// The omissions of each sheet by its name, or an error if they are too large. calamine reports
/// what is malformed.
pub fn scan(content: impl BufRead) -> Result<BTreeMap<String, Omissions>> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    let mut scan = OdsScan::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) | Err(_) => return Ok(scan.sheets),
            Ok(Event::Start(tag)) => scan.start(&tag)?,
            Ok(Event::End(tag)) => scan.end(tag.name().as_ref()),
            Ok(Event::Text(text)) => {
                scan.measure(text.trim_ascii().len() as u64)?;
                scan.keep(&text.xml10_content(), 1);
            }
            Ok(Event::GeneralRef(name)) => {
                scan.measure(1)?;
                scan.keep(&unescape(&format!("&{};", &*name)).unwrap_or_default(), 1);
            }
            Ok(_) => {}
        }
    }
}

#[derive(Default)]
struct OdsScan {
    sheets: BTreeMap<String, Omissions>,
    name: String,
    sheet: Omissions,
    /// All sheets are held at once, so they are measured as if they stood one below another.
    footprint: Footprint,
    rows_of_earlier_sheets: u64,
    filled_rows: u64,
    /// Equal rows and equal cells are written once, with a count.
    rows: Range<u64>,
    columns: Range<u64>,
    /// The paragraphs so far of a cell that has no value type.
    paragraphs: Option<Vec<String>>,
    /// How many elements are open within the cell, and whether the outermost is a paragraph rather
    /// than a comment or a drawing.
    depth: usize,
    is_in_paragraph: bool,
}

impl OdsScan {
    fn start(&mut self, tag: &BytesStart<'_>) -> Result<()> {
        self.depth += 1;
        let name = tag.name();
        match name.as_ref() {
            "table:table" => {
                self.name = attribute(tag, "table:name").unwrap_or_default();
                self.rows_of_earlier_sheets += self.filled_rows;
                (self.rows, self.filled_rows) = (0..0, 0);
            }
            "table:table-row" => {
                self.rows = self.rows.end..self.rows.end + count(tag, "table:number-rows-repeated");
                self.columns = 0..0;
            }
            cell if CELLS.contains(&cell) => self.start_cell(tag)?,
            "text:p" => {
                self.measure(1)?;
                if let Some(paragraphs) = self.paragraphs.as_mut().filter(|_| self.depth == 1) {
                    paragraphs.push(String::new());
                    self.is_in_paragraph = true;
                }
            }
            "text:s" => self.repeat(" ", count(tag, "text:c"))?,
            "text:tab" => self.repeat("\t", 1)?,
            "text:line-break" => self.repeat("\n", 1)?,
            _ => {}
        }
        Ok(())
    }

    fn start_cell(&mut self, tag: &BytesStart<'_>) -> Result<()> {
        let repeats = count(tag, "table:number-columns-repeated");
        self.columns = self.columns.end..self.columns.end + repeats;
        self.depth = 0;
        let has_value = tag.attributes().flatten().any(|it| it.key.as_ref().contains("value"));
        self.paragraphs = (!has_value).then(Vec::new);
        if let spanned @ 2.. = count(tag, "table:number-rows-spanned") {
            let rows = self.rows.start..self.rows.start + spanned;
            self.sheet.merged.push(area(&rows, &self.columns));
        }
        self.measure(if has_value || tag.contains("formula") { tag.len() as u64 } else { 0 })
    }

    fn end(&mut self, name: &str) {
        self.depth = self.depth.saturating_sub(1);
        self.is_in_paragraph &= self.depth > 0;
        if name == "table:table" {
            self.sheets.insert(self.name.clone(), std::mem::take(&mut self.sheet));
        } else if CELLS.contains(&name)
            && let Some(paragraphs) = self.paragraphs.take().filter(|it| !it.is_empty())
            && self.copies() > 0
        {
            self.sheet.untyped.push((area(&self.rows, &self.columns), paragraphs.join("\n")));
        }
    }

    fn repeat(&mut self, text: &str, times: u64) -> Result<()> {
        self.measure(times)?;
        self.keep(text, times);
        Ok(())
    }

    fn keep(&mut self, text: &str, times: u64) {
        let is_kept = self.is_in_paragraph && self.copies() > 0;
        if let Some(paragraph) =
            self.paragraphs.iter_mut().flatten().next_back().filter(|_| is_kept)
        {
            paragraph.push_str(&text.repeat(times as usize));
        }
    }

    /// Counts in `bytes` more of the current cell.
    fn measure(&mut self, bytes: u64) -> Result<()> {
        if bytes > 0 && self.copies() > 0 {
            let last_row = self.rows_of_earlier_sheets + self.rows.end - 1;
            let bytes = bytes.saturating_mul(self.copies());
            self.footprint.add(last_row, self.columns.end - 1, bytes)?;
            self.filled_rows = self.rows.end;
        }
        Ok(())
    }

    fn copies(&self) -> u64 {
        (self.rows.end - self.rows.start).saturating_mul(self.columns.end - self.columns.start)
    }
}

fn area(rows: &Range<u64>, columns: &Range<u64>) -> Dimensions {
    let narrow = |index: u64| u32::try_from(index).unwrap_or(u32::MAX);
    let last = |range: &Range<u64>| narrow(range.end.saturating_sub(1));
    Dimensions::new((narrow(rows.start), narrow(columns.start)), (last(rows), last(columns)))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn count(tag: &BytesStart<'_>, name: &str) -> u64 {
    attribute(tag, name).map_or(1, |count| count.parse::<u32>().unwrap_or(u32::MAX)).into()
}
