//! Collects cells into a map, and enforces what holds in every format: the shape, the size limits
//! and single marks. The limits apply cell by cell, so an absurd map is refused early.

use alloc::vec::Vec;
use core::mem;

use super::{
    counts::CellCounts,
    fragment::Fragment,
    legend::{Alphabet, Legend, Tile},
    note::Note,
    outside::{self, Ground},
    parsed::{CustomMark, ParsedMap},
};
use crate::{Cell, Map, ParseError, ParseErrorKind, limits::LONGEST_SIDE, map::Marks};

const ASCII_CODES: usize = 128;

#[derive(Clone)]
pub struct MapBuilder<'a> {
    pub legend: &'a Legend,
    /// Set by the first row, unless the format knows it.
    pub width: Option<usize>,
    /// Whether rows may be too short, and are then filled up with wall.
    pub fills_rows: bool,
    /// Whether a second start or goal is just floor.
    pub allows_repeated_marks: bool,
    next: Cell,
    ground: Vec<Ground>,
    marks: Marks,
    custom_marks: Vec<CustomMark>,
    /// The meanings of one-byte cells, which are nearly all cells, once each has been looked up.
    known: [Option<Tile>; ASCII_CODES],
    counts: CellCounts,
    notes: Vec<Note>,
}

impl<'a> MapBuilder<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        Self {
            legend,
            width: None,
            fills_rows: false,
            allows_repeated_marks: legend.has_list(),
            next: Cell::new(0, 0),
            ground: Vec::new(),
            marks: Marks::default(),
            custom_marks: Vec::new(),
            known: [None; _],
            counts: CellCounts::default(),
            notes: Vec::new(),
        }
    }

    /// Keeps the first note of each kind.
    pub fn note(&mut self, note: Note) {
        if self.notes.iter().all(|old| mem::discriminant(old) != mem::discriminant(&note)) {
            self.notes.push(note);
        }
    }

    pub const fn height(&self) -> usize {
        self.next.y
    }

    /// Adds the `cells` of `row`. All rows of a map are in one `alphabet`.
    pub fn push_row<'c>(
        &mut self,
        alphabet: Alphabet,
        row: Fragment<'c>,
        cells: impl Iterator<Item = Fragment<'c>>,
    ) -> Result<(), ParseError> {
        let mut surplus = None;
        for cell in cells {
            if Some(self.next.x) == self.width {
                surplus = Some(cell);
            }
            let tile = self.meaning(alphabet, &cell).map_err(|kind| cell.error(kind))?;
            self.push(tile, cell)?;
        }
        self.end_row(row, surplus)
    }

    /// As [`MapBuilder::push_row`], where an empty cell is a fault rather than floor.
    pub fn push_full_row<'c>(
        &mut self,
        alphabet: Alphabet,
        row: Fragment<'c>,
        cells: impl Iterator<Item = Fragment<'c>>,
    ) -> Result<(), ParseError> {
        let mut gap = None;
        let up_to_a_gap = cells.take_while(|&cell| {
            gap = cell.is_empty().then_some(cell);
            gap.is_none()
        });
        let pushed = self.push_row(alphabet, row, up_to_a_gap);
        gap.map_or(pushed, |gap| Err(gap.error(alphabet.fault())))
    }

    #[inline]
    fn meaning(&mut self, alphabet: Alphabet, cell: &str) -> Result<Tile, ParseErrorKind> {
        let &[byte] = cell.as_bytes() else { return self.legend.tile(alphabet, cell) };
        match &mut self.known[usize::from(byte)] {
            Some(tile) => Ok(*tile),
            unknown => Ok(*unknown.insert(self.legend.tile(alphabet, cell)?)),
        }
    }

    /// Adds a `tile` that was read from `cell`.
    #[inline]
    pub fn push(&mut self, tile: Tile, cell: Fragment<'_>) -> Result<(), ParseError> {
        if self.next.x.max(self.next.y) == LONGEST_SIDE {
            return Err(cell.error(ParseErrorKind::Size));
        }
        self.counts.count(tile, &cell);
        if matches!(tile, Tile::Start(_) | Tile::Goal | Tile::Custom(_)) {
            self.mark(tile, cell)?;
        }
        self.ground.push(match tile {
            Tile::Wall | Tile::AssumedWall => Ground::Wall,
            Tile::Blank => Ground::Blank,
            Tile::Floor | Tile::Start(_) | Tile::Goal | Tile::Custom(_) => Ground::Floor,
        });
        self.next.x += 1;
        Ok(())
    }

    fn mark(&mut self, tile: Tile, cell: Fragment<'_>) -> Result<(), ParseError> {
        match tile {
            Tile::Start(arrow) if self.marks.start.is_none() => {
                self.marks.start = Some((self.next, arrow));
            }
            Tile::Goal if self.marks.goal.is_none() => self.marks.goal = Some(self.next),
            Tile::Custom(symbol) => {
                self.custom_marks.push(CustomMark { symbol, cell: self.next, span: cell.span() });
            }
            _ if self.allows_repeated_marks => self.note(Note::SecondMark(cell.span())),
            _ => return Err(cell.error(ParseErrorKind::SecondMark)),
        }
        Ok(())
    }

    /// Ends `row`, whose first cell past the map's width is `surplus`.
    pub fn end_row(
        &mut self,
        row: Fragment<'_>,
        surplus: Option<Fragment<'_>>,
    ) -> Result<(), ParseError> {
        let found = self.next.x;
        let expected = *self.width.get_or_insert(found);
        if expected > LONGEST_SIDE {
            return Err(row.error(ParseErrorKind::Size));
        } else if found < expected && self.fills_rows {
            self.note(Note::ShortRow(row.span()));
            self.ground.resize(self.ground.len() + expected - found, Ground::Wall);
        } else if found != expected {
            let fault = surplus.unwrap_or(row.end());
            return Err(fault.error(ParseErrorKind::Ragged { expected, found }));
        }
        self.next = Cell::new(0, self.next.y + 1);
        Ok(())
    }

    pub fn finish(mut self, text: Fragment<'_>) -> Result<ParsedMap, ParseError> {
        let width = self.width.unwrap_or(0);
        if Map::check_size(width, self.height()).is_err() {
            return Err(text.trimmed().error(ParseErrorKind::Size));
        }
        self.notes.extend(self.counts.note(self.legend));
        if self.marks.start.is_none() {
            let start = outside::start_inside(&self.ground, width, self.marks.goal);
            self.marks.start = start.map(|cell| (cell, None));
        }
        let walls = self.ground.into_iter().map(|ground| ground == Ground::Wall).collect();
        let map = Map::from_parts(width, walls, self.marks);
        let span = text.trimmed().span();
        Ok(ParsedMap { map, notes: self.notes, marks: self.custom_marks, span })
    }
}
