//! Blanks, quotes and headings, as every format sees them.

use std::borrow::Cow;

/// The most bytes in a file, and in what a workbook unpacks to.
pub const MOST_BYTES: usize = 256 << 20;

/// Headings are compared by this many characters.
const LONGEST_HEADING: usize = 1_000;

pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// What stands between words, or between a name and its entry.
const JOINTS: [char; 7] = [',', ';', ':', '=', '|', '–', '—'];

/// White space, and the invisible characters that pasting brings along.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || !c.is_ascii()
            && matches!(
                c,
                '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
            )
}

/// The quotes that may close `open`, if it is a quote.
pub fn closers(open: char) -> Option<&'static [char]> {
    Some(match open {
        '"' => &['"'],
        '\'' => &['\''],
        '“' | '„' => &['”', '“'],
        '‘' => &['’'],
        '«' => &['»'],
        _ => return None,
    })
}

pub fn is_quote(c: char) -> bool {
    closers(c).is_some() || matches!(c, '”' | '’' | '»')
}

/// Whether `c` separates the words of a plain list.
#[inline(always)]
pub fn is_gap(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (is_blank(c) || is_quote(c) || JOINTS.contains(&c))
}

/// `text` without blanks at its ends, and without the quotes if a pair encloses it.
#[inline(always)]
pub fn unquoted(text: &str) -> &str {
    // Nearly every value has neither, and there can be ten million.
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_alphanumeric() && last.is_ascii_alphanumeric() => text,
        _ => trim_and_unquote(text),
    }
}

#[inline(never)]
fn trim_and_unquote(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    let Some(open) = text.chars().next() else { return text };
    match closers(open).and_then(|closers| text[open.len_utf8()..].strip_suffix(closers)) {
        // `"Ace" and "Bo"` has two pairs, but `'O'Neil'` has an apostrophe.
        Some(inside) if open == '\'' || !inside.contains(open) => inside.trim_matches(is_blank),
        _ => text,
    }
}

/// `text` as a cell of a table that has this `separator`: in double quotes if it needs them.
pub fn quoted(text: &str, separator: char) -> Cow<'_, str> {
    if text.contains([separator, '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text.into()
    }
}

/// Whether a user who types one of these headings means the other.
pub fn same_heading(one: &str, other: &str) -> bool {
    let key = |text: &str| {
        let spaced = text.chars().take(LONGEST_HEADING).map(|c| if is_blank(c) { ' ' } else { c });
        deck_core::fold(&String::from_iter(spaced))
    };
    key(one) == key(other)
}

/// Whether `line` is a comment in Python or JavaScript.
pub fn is_code_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}
