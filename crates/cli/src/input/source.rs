use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    ops::Range,
    path::Path,
};

use itertools::Itertools;

use super::decode::decode;
use crate::{
    diagnostic::{self, Diagnostic},
    output::shorten,
};

const LIMIT: u64 = 256 << 20;

/// Text that a user gave us, and the name by which errors refer to it.
pub struct Source {
    name: String,
    text: String,
    /// Arguments have no titles or headers.
    pub is_arguments: bool,
}

impl Source {
    pub fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, is_arguments: false }
    }

    pub fn arguments(values: &[String]) -> Self {
        // An empty argument is a missing value, which must not vanish between the others.
        let text = values
            .iter()
            .map(|value| if value.trim().is_empty() { "\"\"" } else { value })
            .join(" ");
        Self { is_arguments: true, ..Self::new("arguments", text) }
    }

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.to_string_lossy() };
        let bytes = if is_stdin {
            read_within_limit(io::stdin().lock(), 0)
        } else {
            File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
        };
        let bytes =
            bytes.map_err(|error| Diagnostic::new(format!("cannot read {name}: {error}")))?;
        Ok(Self::new(&name, decode(&name, bytes)?))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text after a spreadsheet's `sep=;` line, and the separator that the line names.
    pub(super) fn after_separator_line(&self) -> (&str, Option<char>) {
        let line = self.text.split(['\n', '\r']).next().unwrap_or("");
        let named = line
            .trim_matches(['"', ' '])
            .strip_prefix("sep=")
            .and_then(|rest| rest.chars().all_equal_value().ok());
        (&self.text[if named.is_some() { line.len() } else { 0 }..], named)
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

/// `length` is what is known in advance, which spares reading a file that is too long.
fn read_within_limit(reader: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if length <= LIMIT {
        bytes.reserve_exact(length as usize);
        if reader.take(LIMIT + 1).read_to_end(&mut bytes)? as u64 <= LIMIT {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("the limit for input is {} MiB", LIMIT >> 20)))
}
