//! The zip file that an xlsx or ods workbook is.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anyhow::{Context, Result, ensure};
use quick_xml::events::Event;
use zip::{ZipArchive, ZipReadOptions, ZipWriter};

use super::limits::{DAMAGED, too_large};
use crate::input::text::MOST_BYTES;

/// calamine takes many times their size for styles and shared strings.
const MOST_STYLE_BYTES: u64 = MOST_BYTES as u64 / 32;
const MOST_STRING_BYTES: u64 = MOST_BYTES as u64 / 4;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// A zip file describes each part twice. calamine refuses one in which the two differ at all, even
/// in the time of day, so this copy has the same in both places.
pub fn repacked(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    // Parts may overlap, and so add up to much more than the file.
    let mut size = 0_u64;
    for index in 0..archive.len() {
        let lenient = ZipReadOptions::new().enforce_header_consistency(false);
        let part = archive.by_index_with_options(index, lenient)?;
        size = size.saturating_add(part.compressed_size());
        ensure!(size <= bytes.len() as u64);
        copy.raw_copy_file(part)?;
    }
    Ok(copy.finish()?.into_inner())
}

impl<'a> Archive<'a> {
    /// Checks what the file really unpacks to, whatever it declares.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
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
        Ok(Self(archive))
    }

    pub fn part(&mut self, name: &str) -> Option<impl BufRead> {
        self.0.by_name(name).ok().map(BufReader::new)
    }

    /// Whether an xlsx workbook asks for all its formulas to be calculated when it is opened, as
    /// one does that a program has written.
    pub fn awaits_calculation(&mut self) -> bool {
        self.has_element("xl/workbook.xml", "calcPr", "fullCalcOnLoad", &["1", "true"])
    }

    /// Whether some text in an xlsx workbook is partly raised or lowered, which calamine drops.
    pub fn has_superscripts(&mut self) -> bool {
        self.has_element("xl/sharedStrings.xml", "vertAlign", "val", &["superscript", "subscript"])
    }

    /// Whether a `part` has an element of this `name`, with one of the `values` for an `attribute`.
    fn has_element(&mut self, part: &str, name: &str, attribute: &str, values: &[&str]) -> bool {
        let Some(part) = self.part(part) else { return false };
        let mut reader = quick_xml::Reader::from_reader(part);
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer) {
                Ok(Event::Eof) | Err(_) => return false,
                Ok(Event::Start(tag) | Event::Empty(tag))
                    if tag.local_name().as_ref() == name
                        && let Ok(Some(found)) = tag.try_get_attribute(attribute)
                        && values.contains(&&*found.value) =>
                {
                    return true;
                }
                Ok(_) => {}
            }
        }
    }
}
