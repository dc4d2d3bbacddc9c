//! Blanks and quotes, as every format sees them.

pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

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
fn closers(open: char) -> Option<&'static [char]> {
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

/// Whether `c` parts the words of a plain list.
#[inline]
pub fn is_gap(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (is_blank(c) || is_quote(c) || matches!(c, ',' | ';' | ':' | '=' | '|' | '–' | '—'))
}

/// If `text` starts with a quote: what follows it, and the quotes that may close it.
pub fn opened(text: &str) -> Option<(&str, &'static [char])> {
    let mut characters = text.chars();
    let closers = closers(characters.next()?)?;
    Some((characters.as_str(), closers))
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
    let Some((rest, closers)) = opened(text) else { return text };
    let open = &text[..text.len() - rest.len()];
    match rest.strip_suffix(closers) {
        // `"Ace" and "Bo"` has two pairs, but `'O'Neil'` has an apostrophe.
        Some(inside) if open == "'" || !inside.contains(open) => inside.trim_matches(is_blank),
        _ => text,
    }
}
