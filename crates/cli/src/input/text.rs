//! Blanks and quotes, as every format sees them.

pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// White space, and the invisible characters that pasting brings along.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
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

/// If `text` starts with a quote: what follows it, and the quotes that may close it.
pub fn opened(text: &str) -> Option<(&str, &'static [char])> {
    let mut characters = text.chars();
    let closers = closers(characters.next()?)?;
    Some((characters.as_str(), closers))
}

/// `text` without blanks at its ends, and without the quotes if a pair encloses it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    let Some((rest, closers)) = opened(text) else { return text };
    let open = &text[..text.len() - rest.len()];
    match rest.strip_suffix(closers) {
        // `"Ace" and "Bo"` has two pairs, but `'O'Neil'` has an apostrophe.
        Some(inside) if open == "'" || !inside.contains(open) => inside.trim_matches(is_blank),
        _ => text,
    }
}
