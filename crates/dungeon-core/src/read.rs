//! Maps from text. [`title`] finds where the map begins and which format it is in. The format cuts
//! the text into cells, the [`Legend`] says what each means, and [`MapBuilder`] turns them into a map.

mod builder;
mod classifier;
mod counts;
mod formats;
mod fragment;
mod legend;
mod lines;
mod list;
mod note;
mod number;
mod outside;
mod parsed;
mod syntax;
mod title;

use core::str::FromStr;

use self::{builder::MapBuilder, fragment::Fragment};
pub use self::{
    legend::Legend,
    list::{Floor, Walls},
    note::Note,
    parsed::ParsedMap,
};
use crate::{Map, ParseError};

impl Legend {
    /// Reads a map in any of the [formats](crate#map-formats), with the cells of your own marks.
    ///
    /// ```
    /// use dungeon_core::{Cell, Legend};
    ///
    /// let level = Legend::Usual.with_marks("K$").read("######\n#S$K$#\n######")?;
    /// assert_eq!(level.cell('K')?, Cell::new(3, 1));
    /// assert_eq!(level.cells('$').count(), 2);
    /// assert_eq!(level.map().to_string(), "######\n#S...#\n######");
    /// # Ok::<(), dungeon_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`ParseError`] that points at the first fault.
    pub fn read(&self, text: &str) -> Result<ParsedMap, ParseError> {
        let is_line_end = |c| c == '\n' || c == '\r';
        let text = Fragment::whole(text).without_trailing(is_line_end).without_leading(is_line_end);
        formats::refuse_foreign(text)?;
        let start = title::find_start(text, self);
        let mut builder = MapBuilder::new(self);
        if let Some(title) = start.title {
            builder.note(Note::Title(title.span()));
        }
        start.format.read(start.body, &mut builder)?;
        builder.finish(text)
    }
}

impl Map {
    /// The 10×9 map that the puzzle was published with.
    pub fn example() -> Self {
        include_str!("../data/example-map.json").parse().expect("the example is a valid matrix")
    }
}

/// [`Legend::read`] with the usual legend, and without the notes.
impl FromStr for Map {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Legend::Usual.read(text).map(|parsed| parsed.map)
    }
}
