//! The one reader. Bytes become a [`Source`], whose text is then cut as a plain [`list`], a
//! bracketed [`literal`] or a delimited [`table`]. Every piece is a slice of the source, which is
//! how an error finds its place.

mod decode;
mod dialect;
pub mod file;
pub mod list;
pub mod literal;
mod source;
pub mod table;
pub mod title;
mod unescape;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

pub use self::source::Source;
use crate::diagnostic;

/// Opening quotes, each with the quotes that may close it.
const QUOTES: [(char, &[char]); 6] = [
    ('"', &['"']),
    ('\'', &['\'']),
    ('“', &['”', '“']),
    ('„', &['“', '”']),
    ('‘', &['’']),
    ('«', &['»']),
];

/// Separators, the least likely to occur in ordinary text first.
pub const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The most cells in a row or keys in an object, which is as many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;

#[derive(clap::Args)]
pub struct InputFlag {
    /// Read this file; - is standard input
    #[arg(short, long, value_name = "FILE")]
    pub input: Option<PathBuf>,
}

impl InputFlag {
    /// The `values` on the command line or the file, if there is either.
    fn given(&self, values: &[String]) -> Result<Option<Source>> {
        match (&self.input, values) {
            (Some(path), _) => file::read(path).map(Some),
            (None, []) => Ok(None),
            (None, values) => Ok(Some(Source::arguments(values))),
        }
    }

    /// As [`InputFlag::given`], for a verb with a default. That never reads a pipe unasked, lest it
    /// wait for ever in a script, but it says that it does not.
    pub fn instead_of_default(&self, values: &[String]) -> Result<Option<Source>> {
        let source = self.given(values)?;
        if source.is_none() && file::is_stdin_an_unread_pipe() {
            diagnostic::note("standard input is read only with -i -");
        }
        Ok(source)
    }

    /// As [`InputFlag::given`], or else a pipe. `wanted` tells someone at a terminal what to give.
    pub fn required(&self, values: &[String], wanted: &str) -> Result<Source> {
        match self.given(values)? {
            Some(source) => Ok(source),
            None if io::stdin().is_terminal() => {
                bail!("expected {wanted}, a file (-i FILE) or a pipe")
            }
            None => file::read(Path::new("-")),
        }
    }
}

/// White space, and the invisible characters that pasting brings along.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// `text` without blanks at its ends, and without the quotes if a pair encloses it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    let inside = QUOTES.iter().find_map(|&(open, close)| {
        // `"Ace" and "Bo"` has two pairs, but `'O'Neil'` has an apostrophe.
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (open == '\'' || !inside.contains(open)).then_some(inside)
    });
    inside.map_or(text, |inside| inside.trim_matches(is_blank))
}

/// If `text` starts with a quote: what follows it, and the quotes that may close it.
fn opened(text: &str) -> Option<(&str, &'static [char])> {
    QUOTES.iter().find_map(|&(open, close)| Some((text.strip_prefix(open)?, close)))
}

/// Whether a line holds nothing, as a spreadsheet's empty row of separators does.
fn is_empty(line: &str) -> bool {
    line.chars().all(|c| is_blank(c) || SEPARATORS.contains(&c))
}

#[cfg(test)]
pub mod tests;
