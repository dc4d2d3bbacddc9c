//! Maps from text. This module finds where the map begins and which format it is in; each format
//! cuts the text into cells, and [`Grid`] turns those into a map.

mod grid;
mod legend;
mod lines;
mod matrix;
mod moving_ai;
mod title;

use std::{fmt, ops::Range, str::FromStr};

use self::grid::Grid;
pub use self::legend::Walls;
use crate::{Map, ParseError};

/// Quotes as programs and word processors write them.
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// Separators, in the order in which they win: a comma beside the others is a decimal comma.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Something that [`Map::read`] assumed or passed over, for the user to know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// These bytes above the map were skipped as a title or comments.
    Title(Range<usize>),
    /// Numbers other than 0 and 1 were taken for walls.
    OtherNumbers,
    /// Every row began with this many spaces, taken for a margin rather than floor.
    Margin(usize),
    /// No cell matched the [`Walls`] given.
    NoWalls,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title(_) => write!(f, "skipped the title above the map"),
            Self::OtherNumbers => write!(f, "numbers other than 0 and 1 count as walls"),
            Self::Margin(width) => {
                write!(f, "skipped a margin of {width} blank column(s); write . for floor there")
            }
            Self::NoWalls => write!(f, "no cell of the map is among the walls named"),
        }
    }
}

impl Map {
    /// Reads a map in any of the [formats](crate#map-formats), and says what it had to assume.
    /// With `walls`, exactly those values are walls. [`str::parse`] is this without either.
    ///
    /// # Errors
    ///
    /// A [`ParseError`] that points at the first fault.
    pub fn read(text: &str, walls: Option<&Walls>) -> Result<(Self, Vec<Note>), ParseError> {
        let mut grid = Grid::new(text, walls);
        let body = title::skip(text.trim_matches(['\n', '\r']), &mut grid);
        let first = rows(body).next().unwrap_or(body);
        if moving_ai::begins(first) {
            moving_ai::read(body, &mut grid)?;
        } else if let Some(start) = matrix::start(first) {
            matrix::read(&body[span(body, first).start + start..], &mut grid)?;
        } else {
            lines::read(body, &mut grid)?;
        }
        grid.finish()
    }
}

impl FromStr for Map {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, None).map(|(map, _)| map)
    }
}

/// The lines of `text` that hold more than white space and separators.
fn rows(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    lines_of(text).filter(|line| !bare(line).is_empty())
}

/// Lines with any ending. Searching for one character at a time is many times quicker.
fn lines_of(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.split('\r'))
}

/// `text` without the white space, quotes and trailing separators around it.
fn bare(text: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || QUOTES.contains(&c);
    text.trim_end_matches(|c| is_padding(c) || SEPARATORS.contains(&c))
        .trim_start_matches(is_padding)
}

/// Where `part`, a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The characters of `text`, each as a slice of it.
fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}
