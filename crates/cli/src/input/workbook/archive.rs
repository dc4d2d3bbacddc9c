//! The zip file that an xlsx or ods workbook is.

use std::io::{self, BufReader, Cursor, Read};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::{
    limits::{DAMAGED, too_large},
    xml::{Element, Xml},
};
use crate::input::text::MOST_BYTES;

/// calamine takes many times their size for styles and shared strings.
const MOST_STYLE_BYTES: u64 = MOST_BYTES as u64 / 32;
const MOST_STRING_BYTES: u64 = MOST_BYTES as u64 / 4;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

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

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    /// The part with this `name`, in any case and with either slash, as calamine finds it. One that
    /// is missing is empty.
    pub fn part(&mut self, name: &str) -> Xml<'_> {
        let is_named = |other: &str| other.replace('\\', "/").eq_ignore_ascii_case(name);
        let index = self.0.file_names().position(|other| other.is_ok_and(|it| is_named(&it)));
        match index.and_then(|index| self.0.by_index(index).ok()) {
            Some(part) => Xml::new(BufReader::new(part)),
            None => Xml::new(io::empty()),
        }
    }

    /// The first element of a `part` that `is_wanted`.
    pub fn find(
        &mut self,
        part: &str,
        is_wanted: impl Fn(&Element) -> bool,
    ) -> Result<Option<Element>> {
        self.part(part).find(is_wanted)
    }
}
