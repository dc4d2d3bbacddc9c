//! How text is shown: harmless, short, and in colour only where that is wanted.

use std::borrow::Cow;

use anstream::{AutoStream, ColorChoice, stream::RawStream};

/// Whether a terminal would act on `c`, or reorder the text around it, instead of showing it.
pub fn is_control(c: char) -> bool {
    let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_break_or_override = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || is_direction_mark || is_break_or_override
}

/// `text` with control characters spelt out, as `\n` or `\u{1b}`.
pub fn escape(text: &str) -> Cow<'_, str> {
    escape_where(text, is_control)
}

/// As [`escape`], but tabs and line breaks stay.
pub fn escape_all_but_layout(text: &str) -> Cow<'_, str> {
    escape_where(text, |c| is_control(c) && !matches!(c, '\t' | '\n'))
}

/// As [`escape`], for just the characters that `is_escaped`.
pub fn escape_where(text: &str, is_escaped: fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(is_escaped) {
        return text.into();
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if is_escaped(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped.into()
}

/// `text` with a line feed for each of its line breaks.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// At most `most` characters of `text`, and an ellipsis if there were more.
pub fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    text.char_indices()
        .nth(most)
        .map_or(text.into(), |(cut, _)| format!("{}…", &text[..cut]).into())
}

/// A count with the right form of its noun.
pub fn plural(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Colour is only ever for a terminal, whatever the environment forces.
pub fn wants_colour(stream: &impl RawStream) -> bool {
    stream.is_terminal() && AutoStream::choice(stream) != ColorChoice::Never
}

/// The first few of some `values`, each cut short, as a message lists them.
pub fn some_of(values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 12;
    const LENGTH: usize = 30;
    let mut values = values.into_iter().map(|value| shorten(value.as_ref(), LENGTH).into_owned());
    let shown = Vec::from_iter(values.by_ref().take(SHOWN)).join(", ");
    if values.next().is_some() { shown + ", …" } else { shown }
}
