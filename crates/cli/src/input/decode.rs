//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::Diagnostic;

/// How many bytes a guess looks at.
const SAMPLE: usize = 1 << 16;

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

pub(super) fn decode(
    name: &str,
    bytes: Vec<u8>,
    chosen: Option<&'static Encoding>,
    notes: &mut Vec<String>,
) -> Result<String, Diagnostic> {
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| unmarked.starts_with(start)) {
        return Err(Diagnostic::new(format!("cannot read {name}: this is {kind}")));
    }
    let known = chosen.or(Encoding::for_bom(&bytes).map(|(encoding, _)| encoding));
    let encoding = known.unwrap_or_else(|| guess(&bytes));
    let label = encoding.name();
    if known.is_none() && encoding != UTF_8 {
        notes.push(format!("{name} was read as {label}; --encoding LABEL names another encoding"));
    }

    let (text, is_damaged) = encoding.decode_with_bom_removal(&bytes);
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
        return Ok(text);
    }
    // The bytes were UTF-8 already, and may be too many to copy.
    let mark = bytes.len() - text.len();
    let mut text = String::from_utf8(bytes).expect("the decoder borrowed these bytes as text");
    text.drain(..mark);
    Ok(text)
}

/// The encoding of a file without a byte-order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let has_zeros = |parity| {
        start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > start.len() / 8
    };
    match [0, 1].map(has_zeros) {
        [false, true] => UTF_16LE,
        [true, false] => UTF_16BE,
        _ => {
            // The detector skips leading ASCII at no cost, so the sample counts from its end.
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            // A short list gives little to go by, so lean to Western Europe.
            detector.guess(Some(b"fr"), Utf8Detection::Allow)
        }
    }
}
