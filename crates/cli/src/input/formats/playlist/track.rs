//! What a track's name and its path tell of it.

use std::borrow::Cow;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use unscanny::Scanner;

use crate::input::{row::Span, text::is_blank};

/// What stands between an artist and a title.
const DASHES: [char; 3] = ['-', '–', '—'];

const SLASHES: [char; 2] = ['/', '\\'];

/// A longer number is a year or a name.
const MOST_DIGITS: usize = 3;

pub struct Track<'a> {
    /// What follows `#EXTINF:`, if there is such a line.
    pub info: &'a str,
    pub album_artist: Option<&'a str>,
    pub path: &'a str,
    pub span: Span,
}

/// Whether the names in a list begin with track numbers. In `10 Owls - Hoot` only the other names
/// can tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Numbered,
    Plain,
}

impl Naming {
    /// Only names with an artist whose number is in doubt are evidence. A list is numbered if most
    /// of them have a number, and those numbers behave as no band's do.
    pub fn new<'a>(tracks: impl Iterator<Item = Track<'a>>) -> Self {
        let is_evidence = |track: &Track<'_>, name: &str| {
            track.after_file_number(name).is_none() && split_at_dash(name).is_some()
        };
        let names = tracks.filter_map(|it| Some(it.name()).filter(|name| is_evidence(&it, name)));
        let names = names.collect_vec();
        let numbered = names.iter().filter_map(|name| split_number(name)).collect_vec();
        let is_numbered = 2 * numbered.len() > names.len() && are_track_numbers(&numbered);
        if is_numbered { Self::Numbered } else { Self::Plain }
    }
}

impl<'a> Track<'a> {
    pub fn artist_and_title(&self, naming: Naming) -> (Option<String>, String) {
        let name = self.name();
        let after_number = || {
            // A title alone keeps its number, which may be part of it.
            split_at_dash(&name)?;
            let (number, rest) = split_number(&name)?;
            (naming == Naming::Numbered || is_track_number(number)).then_some(rest)
        };
        let name = self.after_file_number(&name).or_else(after_number).unwrap_or(&name);
        match split_at_dash(name) {
            Some((artist, title)) => (Some(artist.trim().to_owned()), title.trim().to_owned()),
            None => (None, name.trim().to_owned()),
        }
    }

    /// In a file's `name`, `1. ` and `1 - ` are a track number in any list.
    fn after_file_number<'n>(&self, name: &'n str) -> Option<&'n str> {
        let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(". ")
            .or(rest.strip_prefix(" - "))
            .filter(|_| self.given_name().is_empty())
    }

    /// The path of the folder that is this many `steps` above the file, or nothing if it has none.
    pub fn folder(&self, steps: usize) -> Cow<'a, str> {
        self.decoded(self.path.rsplitn(steps + 1, SLASHES).nth(steps).unwrap_or(""))
    }

    /// The name that the playlist gives, or else the file's, without its extension.
    fn name(&self) -> Cow<'a, str> {
        let given = self.given_name();
        if !given.is_empty() {
            return given.into();
        }
        let file = self.path.rsplit(SLASHES).next().unwrap_or(self.path);
        let stem = self.decoded(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        if stem.contains("_-_") { stem.replace('_', " ").into() } else { stem }
    }

    /// The name in `123 logo="a,b",Name`: what follows the first comma outside quotes.
    fn given_name(&self) -> &'a str {
        let mut is_quoted = false;
        for (at, c) in self.info.char_indices() {
            is_quoted ^= c == '"';
            if c == ',' && !is_quoted {
                return self.info[at + 1..].trim();
            }
        }
        ""
    }

    /// A `part` of the path, without the escapes that it has in a URL. A relative URL has no scheme
    /// to be known by, but it has no spaces either.
    fn decoded(&self, part: &'a str) -> Cow<'a, str> {
        let decoded = percent_decode_str(part);
        if self.path.contains("://") || self.path.starts_with("file:") {
            decoded.decode_utf8_lossy()
        } else if self.path.trim().contains(' ') {
            part.into()
        } else {
            decoded.decode_utf8().unwrap_or(part.into())
        }
    }
}

/// A number such as `07` or `1-01` at the start of `name`, and the words after it.
fn split_number(name: &str) -> Option<(&str, &str)> {
    let mut s = Scanner::new(name);
    let digits = s.eat_while(char::is_ascii_digit).len();
    if s.at('-') && s.scout(1).is_some_and(|c| c.is_ascii_digit()) {
        s.eat();
        s.eat_while(char::is_ascii_digit);
    }
    let number = s.before();
    let joint = s.eat_while(|c| is_blank(c) || DASHES.contains(&c) || ".)".contains(c));
    ((1..=MOST_DIGITS).contains(&digits) && !joint.is_empty()).then_some((number, s.after()))
}

/// Whether one of these numbers is clearly a track's, or two follow each other, or two stand before
/// the same artist. Each comes with the rest of its name.
fn are_track_numbers(numbered: &[(&str, &str)]) -> bool {
    let values = numbered.iter().filter_map(|(number, _)| number.parse::<u32>().ok());
    let by_artist =
        numbered.iter().filter_map(|&(number, rest)| Some((split_at_dash(rest)?.0, number)));
    numbered.iter().any(|(number, _)| is_track_number(number))
        || values.sorted().tuple_windows().any(|(one, next)| one + 1 == next)
        || by_artist.sorted().dedup().tuple_windows().any(|((one, _), (next, _))| one == next)
}

/// Whether no artist's name would begin so: `07`, `007`, or `1-01` with its disc.
fn is_track_number(number: &str) -> bool {
    matches!(number.as_bytes(), [b'0', _] | [b'0', b'0', _] | [_, b'-', _, _] | [_, _, b'-', _, _])
}

/// The name on both sides of its first dash that stands between blanks.
fn split_at_dash(name: &str) -> Option<(&str, &str)> {
    let mut cuts =
        name.match_indices(DASHES).map(|(at, dash)| (&name[..at], &name[at + dash.len()..]));
    cuts.find(|(artist, title)| artist.ends_with(is_blank) && title.starts_with(is_blank))
}
