use std::{fmt::Display, ops::Range, path::Path};

use itertools::Itertools;

use crate::{
    diagnostic::{self, Diagnostic},
    output::shorten,
};

/// How much of the text its shape is judged by, so that an enormous one is refused quickly.
const HEAD: usize = 1 << 20;

/// Text that a user gave us, and the name by which errors refer to it.
pub struct Source {
    name: String,
    text: String,
    /// Where the body begins.
    start: usize,
    /// Arguments have no titles or headers.
    pub is_arguments: bool,
}

impl Source {
    pub fn new(name: &str, text: String) -> Self {
        let mut source = Self { name: name.to_owned(), text, start: 0, is_arguments: false };
        let after_hint = &source.text[source.named_separator().map_or(0, |(_, length)| length)..];
        source.start = source.text.len() - after_hint.trim_start_matches(['\n', '\r']).len();
        source
    }

    pub fn arguments(values: &[String]) -> Self {
        // An empty argument is a missing value, which must not vanish between the others.
        let text = values
            .iter()
            .map(|value| if value.trim().is_empty() { "\"\"" } else { value })
            .join(" ");
        Self { is_arguments: true, ..Self::new("arguments", text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The separator that a spreadsheet names in a first line such as `sep=;`, and that line's
    /// length.
    pub(super) fn named_separator(&self) -> Option<(char, usize)> {
        let line =
            self.text[..self.text.floor_char_boundary(1 << 15)].split(['\n', '\r']).next()?;
        let named = line.trim_matches(['"', ' ']).strip_prefix("sep=")?;
        Some((named.chars().all_equal_value().ok()?, line.len()))
    }

    /// The text after such a line, and after the empty lines at the top.
    pub(super) fn body(&self) -> &str {
        &self.text[self.start..]
    }

    /// The start of the body.
    pub(super) fn head(&self) -> &str {
        &self.body()[..self.body().floor_char_boundary(HEAD)]
    }

    /// Where `part` lies, if it is a slice of the text and not a decoded copy.
    pub fn span(&self, part: &str) -> Option<Range<usize>> {
        let start = part.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        Some(start..start + part.len()).filter(|span| span.end <= self.text.len())
    }

    /// An error that points at `part`, a slice of the text.
    pub fn error(&self, part: &str, message: impl Display) -> Diagnostic {
        let mut error = Diagnostic::new(message);
        if let Some(span) = self.span(part) {
            error = error.at(&self.name, &self.text, span);
        }
        if self.is_arguments && Path::new(&self.text).is_file() {
            error = error.help(format!("to read this file, pass -i {}", self.text));
        }
        error
    }

    /// Says that `title`, a slice of the text, was passed over.
    pub fn note_skipped(&self, title: &str) {
        let line =
            diagnostic::line_number(&self.text[..self.span(title).map_or(0, |span| span.start)]);
        diagnostic::note(format!(
            "skipped the title at {}:{line}: {}",
            self.name,
            shorten(title.trim(), 60)
        ));
    }
}
