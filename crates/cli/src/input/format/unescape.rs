use std::borrow::Cow;

/// A string's value, with JSON's escapes and Python's.
pub(super) fn unescape(mut rest: &str) -> Option<Cow<'_, str>> {
    if !rest.contains('\\') {
        return Some(rest.into());
    }
    // UTF-16, because JSON escapes a character past U+FFFF as two halves.
    let mut units = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (kind, after) = escape.split_at_checked(1)?;
        let digits = match kind {
            "x" => 2,
            "u" => 4,
            "U" => 8,
            _ => 0,
        };
        let code = match "\"'\\/bfnrt".find(kind) {
            Some(known) => b"\"'\\/\x08\x0c\n\r\t"[known].into(),
            None => u32::from_str_radix(after.get(..digits)?, 16).ok()?,
        };
        match u16::try_from(code) {
            Ok(unit) => units.push(unit),
            Err(_) => units.extend_from_slice(char::from_u32(code)?.encode_utf16(&mut [0; 2])),
        }
        rest = &after[digits..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok().map(Cow::Owned)
}
