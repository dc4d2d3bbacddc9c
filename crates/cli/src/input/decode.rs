//! Bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::{self, Diagnostic};

/// How some files that are not text begin, and what to do about them.
const SIGNATURES: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "this is a workbook, a document or an archive; save it as CSV or plain text"),
    (b"\xd0\xcf\x11\xe0", "this is a workbook or a document; save it as CSV or plain text"),
    (b"{\\rtf", "this is rich text; save it as plain text"),
    (b"\x93NUMPY", "this is NumPy's binary format; save it with numpy.savetxt"),
    (b"\xff\xfe\0\0", "this is UTF-32; save it as UTF-8"),
];

pub(super) fn decode(name: &str, mut bytes: Vec<u8>) -> Result<String, Diagnostic> {
    if let Some((_, advice)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))
    {
        return Err(Diagnostic::new(format!("cannot read {name}: {advice}")));
    }
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or_else(|| (guess(&bytes), 0));
    bytes.drain(..mark);
    let strict = |bytes: &[u8]| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    let decoded = if encoding == UTF_8 {
        String::from_utf8(bytes).map_err(|error| error.into_bytes())
    } else {
        strict(&bytes).ok_or(bytes)
    };
    let text = decoded.map_err(|bytes| {
        let (lossy, _) = encoding.decode_without_bom_handling(&bytes);
        let at = lossy.find('\u{fffd}').unwrap_or(0);
        Diagnostic::new(format!("the text is {}, but not here", encoding.name())).at(
            name,
            &lossy,
            at..at + 3,
        )
    })?;
    if let Some(at) = text.find('\0') {
        return Err(Diagnostic::new("expected text, found a zero byte").at(
            name,
            &text,
            at..at + 1,
        ));
    }
    if encoding == WINDOWS_1252 {
        diagnostic::note(format!("{name} is not UTF-8, so it was read as Windows-1252"));
    }
    Ok(text)
}

/// The encoding of a file without a byte-order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1_024)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    // One sound accent among faulty bytes means damaged UTF-8, which Windows-1252 would garble.
    let is_utf8 = || {
        str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
    };
    match [0, 1].map(|parity| zeros(parity) > start.len() / 8) {
        [false, true] => UTF_16LE,
        [true, false] => UTF_16BE,
        _ if is_utf8() => UTF_8,
        _ => WINDOWS_1252,
    }
}
