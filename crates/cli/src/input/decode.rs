//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::text::{LINE_BREAKS, is_blank};
use crate::diagnostic::Diagnostic;

/// How many bytes a guess looks at.
const GUESSED_BYTES: usize = 1 << 16;

/// The byte-order marks of UTF-8, UTF-16LE and UTF-16BE.
const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// How some files that are not plain text begin, and what to do about them.
const SIGNATURES: [(&[u8], &str); 13] = [
    (b"{\\rtf", "rich text; save it as plain text"),
    (b"%PDF-", "a PDF; export the data as CSV or plain text"),
    (b"\x93NUMPY", "NumPy's binary format; save it with numpy.savetxt"),
    (b"\xff\xfe\0\0", "UTF-32; save it as UTF-8"),
    (b"[playlist]", "a PLS playlist; save it as M3U"),
    (b"<?xml", MARKUP),
    (b"<?wpl", MARKUP),
    (b"<!DOCTYPE", MARKUP),
    (b"<html", MARKUP),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF89a", PICTURE),
    (b"GIF87a", PICTURE),
];
const MARKUP: &str = "XML or HTML; export a table as CSV, or a playlist as M3U";
const PICTURE: &str = "a picture; export the data as CSV or plain text";

/// How a text was saved, which is what it takes to write its lines back byte for byte.
pub struct Encoded {
    pub encoding: &'static Encoding,
    /// The byte-order mark, or nothing.
    pub mark: &'static [u8],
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
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| unmarked.starts_with(start)) {
        return Err(Diagnostic::new(format!("cannot read {name}: this is {kind}")));
    }
    let (text, encoding, is_damaged) = named.unwrap_or_else(|| guess(&bytes)).decode(&bytes);
    let mark = MARKS.into_iter().find(|mark| bytes.starts_with(mark)).unwrap_or_default();
    let label = encoding.name();
    if named.is_none() && mark.is_empty() && encoding != UTF_8 {
        notes.push(format!("{name} was read as {label}; --encoding LABEL names another encoding"));
    }
    if let Some(at) = is_damaged.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten() {
        let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
        let error = Diagnostic::new(format!("the text is {label}, but not here"));
        return Err(error.at(name, &text, span).help("--encoding LABEL names another encoding"));
    }
    if let Some(at) = text.find('\0') {
        return Err(Diagnostic::new("expected text, found a zero byte").at(
            name,
            &text,
            at..at + 1,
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

/// The encoding of a file without a byte-order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(GUESSED_BYTES)];
    let has_zeros = |parity| {
        start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > start.len() / 8
    };
    match [0, 1].map(has_zeros) {
        [false, true] => UTF_16LE,
        [true, false] => UTF_16BE,
        _ => {
            // The detector skips leading ASCII at no cost, so the sample counts from its end.
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            // A short list gives little to go by, so lean to Western Europe.
            detector.guess(Some(b"fr"), Utf8Detection::Allow)
        }
    }
}
