//! Maps from text. [`title`] finds where the map begins and which format it is in. The format cuts
//! the text into cells, the [`Legend`] says what each means, and [`Grid`] turns them into a map.

mod census;
mod dialect;
mod formats;
mod grid;
mod judge;
mod legend;
mod list;
mod note;
mod outside;
mod piece;
mod title;

use alloc::vec::Vec;
use core::str::FromStr;

use self::{grid::Grid, piece::Piece};
pub use self::{
    legend::Legend,
    list::{Floor, Walls},
    note::Note,
};
use crate::{Map, ParseError};

impl Map {
    /// Reads a map in any of the [formats](crate#map-formats), and says what it had to assume.
    /// [`str::parse`] is this with the usual legend, and without the notes.
    ///
    /// # Errors
    ///
    /// A [`ParseError`] that points at the first fault.
    pub fn read_with(text: &str, legend: &Legend) -> Result<(Self, Vec<Note>), ParseError> {
        let is_line_end = |c| c == '\n' || c == '\r';
        let text = Piece::whole(text).without_trailing(is_line_end).without_leading(is_line_end);
        formats::refuse_foreign(text)?;
        let start = title::find_start(text, legend);
        let mut grid = Grid::new(legend);
        if let Some(title) = start.title {
            grid.note(Note::Title(title.span()));
        }
        start.format.read(start.body, &mut grid)?;
        grid.finish(text)
    }

    /// [`Map::read_with`] the usual legend or a list of walls. It gives [`Note::OtherNumbers`] in
    /// place of [`Note::Numbers`].
    ///
    /// # Errors
    ///
    /// A [`ParseError`] that points at the first fault.
    pub fn read(text: &str, walls: Option<&Walls>) -> Result<(Self, Vec<Note>), ParseError> {
        let legend = walls.cloned().map_or(Legend::Usual, Legend::Walls);
        let (map, mut notes) = Self::read_with(text, &legend)?;
        for note in &mut notes {
            if let Note::Numbers(_) = note {
                *note = Note::OtherNumbers;
            }
        }
        Ok((map, notes))
    }
}

impl FromStr for Map {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read_with(text, &Legend::Usual).map(|(map, _)| map)
    }
}
