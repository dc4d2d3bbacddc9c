//! The ways to cut text into rows, and the choice among them.

mod delimited;
mod list;
mod literal;
mod m3u;
mod rows;
mod value;

use std::{cmp::Reverse, path::Path};

use itertools::{Itertools, chain, iproduct};

use self::delimited::Dialect;
pub use self::rows::Rows;
use super::{LayoutFlags, Source, Table, text::LINE_BREAKS};

/// The least likely to occur in ordinary text first, which is how a tie is settled.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// How many bytes each format is tried on.
const SAMPLE: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Words between spaces and punctuation.
    List,
    /// A table.
    Delimited(Dialect),
    /// JSON or Python: a list of rows, or objects one after another.
    Literal,
    /// One object, with a row for each key and its value.
    Pairs,
    /// Lists one after another, each a row.
    Lines,
    /// A playlist, with a row for each track.
    M3u,
}

impl Format {
    pub const COMMAS: Self = Self::table(Some(','));
    pub const ONE_COLUMN: Self = Self::table(None);

    const fn table(separator: Option<char>) -> Self {
        Self::Delimited(Dialect { separator, any_quotes: false })
    }

    /// The format that `--separator` names.
    pub fn separated_by(name: &str) -> Result<Self, &'static str> {
        match (name, name.parse()) {
            ("none", _) => Ok(Self::ONE_COLUMN),
            ("tab" | "\\t", _) => Ok(Self::table(Some('\t'))),
            (_, Ok(separator)) if !"\"\r\n".contains(separator) => Ok(Self::table(Some(separator))),
            _ => Err("expected one character such as ; or |, or tab, or none"),
        }
    }

    /// The format under which a sample has the best `fit`: one of `others`, or a table.
    pub fn choose<Fit: Ord>(
        source: &Source,
        flags: &LayoutFlags,
        others: &[Self],
        fit: impl Fn(&Table<'_>) -> Fit,
    ) -> Self {
        let sample = &source.text[..source.text.floor_char_boundary(SAMPLE)];
        let separators = match separator_line(sample) {
            Some((named, _)) => vec![named],
            None => SEPARATORS.into_iter().filter(|&it| sample.contains(it)).collect(),
        };
        let tables = iproduct!([false, true], chain([None], separators.into_iter().map(Some)))
            .map(|(any_quotes, separator)| Self::Delimited(Dialect { separator, any_quotes }));
        let candidates = match flags.separator {
            _ if source.is_workbook() => [others, &[Self::COMMAS]].concat(),
            Some(chosen) => vec![chosen],
            None => chain(others.iter().copied(), tables).collect(),
        };
        let table = |format| Table::of(source, Rows::new(sample, format), SAMPLE, SAMPLE);
        candidates.into_iter().min_by_key(|&it| Reverse(fit(&table(it)))).unwrap_or(Self::List)
    }

    /// A playlist says that it is one in its first line, or else by the extension of its `path`.
    pub fn playlist(source: &Source, path: Option<&Path>, flags: &LayoutFlags) -> Option<Self> {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is_named = ["m3u", "m3u8"].iter().any(|m3u| extension.eq_ignore_ascii_case(m3u));
        let is_playlist = m3u::is_marked(&source.text) || is_named && !flags.no_header;
        (is_playlist && flags.separator.is_none()).then_some(Self::M3u)
    }

    pub fn separator(self) -> Option<char> {
        if let Self::Delimited(dialect) = self { dialect.separator } else { None }
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self, Self::Literal | Self::Pairs | Self::Lines)
    }
}

/// The separator that a spreadsheet names in a first line such as `sep=;`, and that line's length.
fn separator_line(text: &str) -> Option<(char, usize)> {
    let rest = text.trim_start_matches(['"', ' ']).strip_prefix("sep=")?;
    let named = rest.split(LINE_BREAKS).next()?;
    let separator = named.trim_end_matches(['"', ' ']).chars().all_equal_value().ok()?;
    Some((separator, text.len() - rest.len() + named.len()))
}
