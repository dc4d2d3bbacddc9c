//! Collects cells into a map, and enforces what holds in every format: equal rows, the size limits
//! and single marks. The limits apply cell by cell, so an absurd map is refused early.

use super::{
    Note, Walls,
    legend::{Legend, Tile},
    span,
};
use crate::{Cell, Map, ParseError, ParseErrorKind, map::Marks};

pub(super) struct Grid<'a> {
    text: &'a str,
    named_walls: Option<&'a Walls>,
    /// Set by the first cell, unless the format fixes it.
    pub legend: Option<Legend>,
    /// Set by the first row, unless a header fixes it.
    pub width: Option<usize>,
    next: Cell,
    walls: Vec<bool>,
    marks: Marks,
    notes: Vec<Note>,
}

impl<'a> Grid<'a> {
    pub fn new(text: &'a str, named_walls: Option<&'a Walls>) -> Self {
        let (walls, marks, notes) = Default::default();
        Self {
            text,
            named_walls,
            legend: None,
            width: None,
            next: Cell::new(0, 0),
            walls,
            marks,
            notes,
        }
    }

    /// An error at `part`, a slice of the text.
    pub fn error(&self, kind: ParseErrorKind, part: &str) -> ParseError {
        ParseError::new(kind, span(self.text, part))
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn note_title(&mut self, title: &str) {
        self.note(Note::Title(span(self.text, title)));
    }

    /// Adds the `cells` of `row`. If there are too few, the error points at its end.
    pub fn push_row<'c>(
        &mut self,
        row: &'c str,
        cells: impl Iterator<Item = &'c str>,
    ) -> Result<(), ParseError> {
        let mut fault = &row[row.len()..];
        for cell in cells {
            if Some(self.next.x) == self.width {
                fault = cell;
            }
            self.push(cell)?;
        }
        let expected = *self.width.get_or_insert(self.next.x);
        if self.next.x != expected {
            return Err(self.error(ParseErrorKind::Ragged { expected, found: self.next.x }, fault));
        }
        self.next = Cell::new(0, self.next.y + 1);
        Ok(())
    }

    fn push(&mut self, cell: &str) -> Result<(), ParseError> {
        if self.next.x.max(self.next.y) == *Map::SIDES.end() {
            return Err(self.error(ParseErrorKind::Size, cell));
        }
        let legend = *self.legend.get_or_insert_with(|| Legend::of(cell));
        let tile = legend.tile(cell, self.named_walls).map_err(|kind| self.error(kind, cell))?;
        let is_second_mark = match tile {
            Tile::Start(arrow) => self.marks.start.replace((self.next, arrow)).is_some(),
            Tile::Goal => self.marks.goal.replace(self.next).is_some(),
            _ => false,
        };
        if is_second_mark {
            return Err(self.error(ParseErrorKind::SecondMark, cell));
        }
        if tile == Tile::AssumedWall {
            self.note(Note::OtherNumbers);
        }
        self.walls.push(matches!(tile, Tile::Wall | Tile::AssumedWall));
        self.next.x += 1;
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.next.y
    }

    pub fn finish(mut self) -> Result<(Map, Vec<Note>), ParseError> {
        let width = self.width.unwrap_or(0);
        Map::check_size(width, self.height())
            .map_err(|_| self.error(ParseErrorKind::Size, self.text.trim()))?;
        if self.named_walls.is_some() && !self.walls.contains(&true) {
            self.note(Note::NoWalls);
        }
        Ok((Map::from_parts(width, self.walls, self.marks), self.notes))
    }
}
