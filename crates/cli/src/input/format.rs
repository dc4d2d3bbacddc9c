//! The ways to cut text into rows, and the choice among them.

mod delimited;
mod list;
mod literal;
mod m3u;
mod scanner;
mod unescape;

use std::{cmp::Reverse, path::Path};

use itertools::{Itertools, chain, iproduct};

use self::{delimited::Delimited, list::List, literal::Literal, m3u::M3u};
use super::{Fault, LayoutFlags, Row, Source, Table, text::LINE_BREAKS};

/// The least likely to occur in ordinary text first, which is how a tie is settled.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// How many bytes each format is tried on.
const SAMPLE: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Words between spaces and punctuation.
    List,
    /// A table. In most, single and curly quotes are just text.
    Delimited { separator: Option<char>, any_quotes: bool },
    /// JSON or Python: a list of rows, or objects one after another.
    Literal,
    /// One object, with a row for each key and its value.
    Pairs,
    /// A playlist, with a row for each track.
    M3u,
}

/// Cuts rows off a text, one at a time.
pub(super) trait Cutter<'a> {
    fn next_row(&mut self) -> Result<Option<Row<'a>>, Fault>;

    /// The headings met so far, in a format that has its own.
    fn keys(&self) -> Option<Row<'a>> {
        None
    }
}

impl Format {
    pub const COMMAS: Self = Self::Delimited { separator: Some(','), any_quotes: false };
    pub const ONE_COLUMN: Self = Self::Delimited { separator: None, any_quotes: false };

    /// The format that `--separator` names.
    pub fn separated_by(name: &str) -> Result<Self, &'static str> {
        let separator = match (name, name.parse()) {
            ("none", _) => None,
            ("tab" | "\\t", _) => Some('\t'),
            (_, Ok(separator)) if !"\"\r\n".contains(separator) => Some(separator),
            _ => return Err("expected one character such as ; or |, or tab, or none"),
        };
        Ok(Self::Delimited { separator, any_quotes: false })
    }

    /// The format under which a sample has the best `fit`: one of `others`, or a table.
    pub fn choose<Fit: Ord>(
        source: &Source,
        flags: &LayoutFlags,
        others: &[Self],
        fit: impl Fn(&Table<'_>) -> Fit,
    ) -> Self {
        let sample = &source.text[..source.text.floor_char_boundary(SAMPLE)];
        let present = SEPARATORS.into_iter().filter(|&separator| sample.contains(separator));
        let table = |(any_quotes, separator)| Self::Delimited { separator, any_quotes };
        let candidates = match (flags.separator, separator_line(&source.text)) {
            _ if source.is_workbook() => chain!(others.iter().copied(), [Self::COMMAS]).collect(),
            (Some(chosen), _) => vec![chosen],
            (None, named) => {
                let separators = match named {
                    Some((separator, _)) => vec![None, Some(separator)],
                    None => chain!([None], present.map(Some)).collect(),
                };
                let tables = iproduct!([false, true], separators).map(table);
                chain!(others.iter().copied(), tables).collect_vec()
            }
        };
        let misfit = |&format: &Self| Reverse(fit(&Table::sample(source, sample, format)));
        candidates.into_iter().min_by_key(misfit).unwrap_or(Self::List)
    }

    /// A playlist says that it is one in its first line, or else by the extension of its `path`.
    pub fn playlist(source: &Source, path: Option<&Path>, flags: &LayoutFlags) -> Option<Self> {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is_named = ["m3u", "m3u8"].iter().any(|m3u| extension.eq_ignore_ascii_case(m3u));
        let is_playlist = m3u::is_marked(&source.text) || is_named && !flags.no_header;
        (is_playlist && flags.separator.is_none()).then_some(Self::M3u)
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self, Self::Literal | Self::Pairs)
    }

    pub(super) fn cutter<'a>(self, text: &'a str) -> Box<dyn Cutter<'a> + 'a> {
        let at = separator_line(text).map_or(0, |(_, length)| length);
        match self {
            Self::List => Box::new(List { text, at }),
            Self::Delimited { separator, any_quotes } => {
                Box::new(Delimited { text, at, separator, any_quotes })
            }
            Self::Literal | Self::Pairs => Box::new(Literal::new(text, at, self == Self::Pairs)),
            Self::M3u => Box::new(M3u::new(text)),
        }
    }
}

/// The separator that a spreadsheet names in a first line such as `sep=;`, and that line's length.
fn separator_line(text: &str) -> Option<(char, usize)> {
    let rest = text.trim_start_matches(['"', ' ']).strip_prefix("sep=")?;
    let named = rest.split(LINE_BREAKS).next()?;
    let separator = named.trim_end_matches(['"', ' ']).chars().all_equal_value().ok()?;
    Some((separator, text.len() - rest.len() + named.len()))
}
