use alloc::vec::Vec;
use core::ops::Range;

use super::note::Note;
use crate::{Cell, Map, ParseError, ParseErrorKind};

/// What [`Legend::read`](crate::Legend::read) found in a text: the map, and your own marks on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedMap {
    pub(super) map: Map,
    pub(super) notes: Vec<Note>,
    pub(super) marks: Vec<CustomMark>,
    /// The whole text, which is at fault if a mark is missing.
    pub(super) span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CustomMark {
    pub symbol: char,
    pub cell: Cell,
    pub span: Range<usize>,
}

impl ParsedMap {
    /// The map, on which your own marks are plain floor.
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// What the reader had to assume.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Every cell with this `mark`, in reading order.
    pub fn cells(&self, mark: char) -> impl Iterator<Item = Cell> {
        self.occurrences(mark).map(|found| found.cell)
    }

    /// The cell with a `mark` that must stand exactly once.
    ///
    /// # Errors
    ///
    /// [`ParseErrorKind::MissingMark`], or [`ParseErrorKind::RepeatedMark`] at the second.
    pub fn cell(&self, mark: char) -> Result<Cell, ParseError> {
        let mut found = self.occurrences(mark);
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only.cell),
            (None, _) => Err(ParseError::new(ParseErrorKind::MissingMark(mark), self.span.clone())),
            (_, Some(second)) => {
                Err(ParseError::new(ParseErrorKind::RepeatedMark(mark), second.span.clone()))
            }
        }
    }

    fn occurrences(&self, mark: char) -> impl Iterator<Item = &CustomMark> {
        self.marks.iter().filter(move |found| found.symbol == mark)
    }
}
