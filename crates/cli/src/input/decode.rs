//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::text::{LINE_BREAKS, is_blank};
use crate::{diagnostic::Diagnostic, display::shorten};

/// How many bytes a guess looks at.
const GUESSED_BYTES: usize = 1 << 16;

/// How a text was saved, which is what it takes to write its lines back byte for byte.
pub struct Encoded {
    pub encoding: &'static Encoding,
    /// The byte-order mark, or nothing.
    pub mark: Vec<u8>,
    /// The whole file, unless it is UTF-8 and so has become the text.
    bytes: Option<Vec<u8>>,
}

pub struct EncodedLine<'a> {
    /// Where it ends in the text.
    pub end: usize,
    pub bytes: &'a [u8],
}

impl Encoded {
    pub fn line_feed(&self) -> &'static [u8] {
        match self.encoding {
            encoding if encoding == UTF_16LE => b"\n\0",
            encoding if encoding == UTF_16BE => b"\0\n",
            _ => b"\n",
        }
    }

    /// The lines of `text` that are not blank. They are copied rather than encoded again, since
    /// Shift_JIS and others have several spellings of one character.
    pub fn filled_lines<'a>(&'a self, text: &'a str) -> Vec<EncodedLine<'a>> {
        let mut rest = self.bytes.as_ref().map_or(text.as_bytes(), |all| &all[self.mark.len()..]);
        let line_feed = self.line_feed();
        let carriage_return: Vec<u8> =
            line_feed.iter().map(|&byte| if byte == b'\n' { b'\r' } else { byte }).collect();
        let unit = line_feed.len();
        let mut lines = Vec::new();
        let mut start = 0;
        for line in text.split(LINE_BREAKS) {
            let units = rest.chunks(unit).position(|it| it == line_feed || it == carriage_return);
            let (bytes, after) = rest.split_at(units.map_or(rest.len(), |units| units * unit));
            if !line.chars().all(is_blank) {
                lines.push(EncodedLine { end: start + line.len(), bytes });
            }
            rest = after.get(unit..).unwrap_or_default();
            start += line.len() + 1;
        }
        lines
    }
}

/// The text of a file. Its encoding is that of its byte-order mark, or else the `named` one, or
/// else a guess.
pub fn decode(
    name: &str,
    bytes: Vec<u8>,
    named: Option<&'static Encoding>,
    notes: &mut Vec<String>,
) -> Result<(String, Encoded), Diagnostic> {
    let (text, encoding, is_damaged) = named.unwrap_or_else(|| guess(&bytes)).decode(&bytes);
    let mark = bytes[..Encoding::for_bom(&bytes).map_or(0, |(_, length)| length)].to_vec();
    let label = encoding.name();
    if let Some(at) = text.find('\0') {
        let error = Diagnostic::new("expected text, found a zero byte").at(name, &text, at..at + 1);
        return Err(
            error.help("if the file is text in UTF-16, pass --encoding utf-16le or utf-16be")
        );
    }
    if let Some(at) = is_damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
        let error =
            Diagnostic::new(format!("the file is read as {label}, but these bytes are not"));
        return Err(error.at(name, &text, span).help("--encoding LABEL names another encoding"));
    }
    if named.is_none() && mark.is_empty() && encoding != UTF_8 {
        let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let word = shorten(words.find(|word| !word.is_ascii()).unwrap_or_default(), 30);
        notes.push(format!(
            "{name} was read as {label}, which gives `{word}`; if that is garbled, name the \
             encoding, as in --encoding windows-1252"
        ));
    }
    if let Cow::Owned(text) = text {
        return Ok((text, Encoded { encoding, mark, bytes: Some(bytes) }));
    }
    // The bytes were UTF-8 already, and may be too many to copy.
    let mut text = String::from_utf8(bytes).expect("the decoder borrowed these bytes as text");
    text.drain(..mark.len());
    Ok((text, Encoded { encoding, mark, bytes: None }))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector skips leading ASCII at no cost, so the sample counts from its end.
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
