//! Formats that people bring and that we do not read. Each is refused by name, at the words that
//! give it away, so that the error can say what to export instead.

use crate::{ParseError, ParseErrorKind, read::fragment::Fragment};

/// How each format starts, and words that only it contains.
const SIGNS: [(&str, &str, ParseErrorKind); 10] = [
    ("<", "<map ", ParseErrorKind::Tiled),
    ("<", "<tileset ", ParseErrorKind::Tiled),
    ("{", "\"tiledversion\"", ParseErrorKind::Tiled),
    ("{", "\"tilewidth\"", ParseErrorKind::Tiled),
    ("{", "LDtk", ParseErrorKind::Ldtk),
    ("{", "\"layerInstances\"", ParseErrorKind::Ldtk),
    ("{", "\"jsonVersion\"", ParseErrorKind::Ldtk),
    ("<", "<svg", ParseErrorKind::Picture),
    ("/*", "XPM", ParseErrorKind::Picture),
    ("#define", "_bits[]", ParseErrorKind::Picture),
];

/// The first words of Netpbm's pictures in plain text.
const NETPBM: [&str; 3] = ["P1", "P2", "P3"];

pub fn refuse_foreign(text: Fragment<'_>) -> Result<(), ParseError> {
    let text = text.without_leading(char::is_whitespace);
    for (start, sign, kind) in SIGNS {
        if text.starts_with(start)
            && let Some(at) = text.find(sign)
        {
            return Err(text.tail(at).head(sign.len()).error(kind));
        }
    }
    let mut words = text.lines().next().unwrap_or(text).words();
    let magic = words.next().filter(|word| NETPBM.contains(&word.text));
    match magic {
        Some(magic) if words.all(|word| word.parse::<u32>().is_ok()) => {
            Err(magic.error(ParseErrorKind::Picture))
        }
        _ => Ok(()),
    }
}
