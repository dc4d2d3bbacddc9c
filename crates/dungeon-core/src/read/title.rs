//! One rule for what stands above a map.
//!
//! The map starts at the first row that reads as one, and that row decides the format. A row above
//! it which is mostly cells of that format is a row with a slip in it: the map starts there
//! instead, so that the slip is reported. All other rows above are a title, and are noted.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{
    Legend, Piece,
    dialect::{Cut, Dialect},
    formats::Format,
    grid::LONGEST_SIDE,
    legend::{Alphabet, Tile, is_blank},
};
use crate::Map;

/// Past these a title is taken for a faulty map, and an enormous one is refused quickly.
pub const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 1 << 20;

/// So many different letters make a word, where the legend lets any letter be a cell.
const LETTERS_IN_A_WORD: usize = 3;

pub struct Start<'a> {
    pub title: Option<Piece<'a>>,
    /// All that follows the title.
    pub body: Piece<'a>,
    pub format: Format,
}

pub fn find_start<'a>(text: Piece<'a>, legend: &Legend) -> Start<'a> {
    // A spreadsheet's `sep=;` is neither a title nor a row.
    let hint = text.rows().next().filter(|row| row.bare().starts_with("sep="));
    let text = hint.map_or(text, |hint| text.tail(hint.span().end));
    let rows: Vec<Piece<'_>> = text.rows().take(MOST_LINES).collect();
    let Some(judge) = Judge::new(&rows, legend) else {
        return Start { title: None, body: text, format: Format::Lines(Dialect::of(text)) };
    };
    let (first, format) = judge.first_row(&rows, text);
    let Some(last) = rows[..first].last() else { return Start { title: None, body: text, format } };
    Start {
        title: Some(text.part(rows[0].start..last.trimmed().span().end)),
        body: text.part(last.span().end..text.span().end),
        format,
    }
}

/// Tells rows of a map from other lines.
pub struct Judge<'a> {
    legend: &'a Legend,
    /// The middle line, which is all but surely a row.
    model: Piece<'a>,
}

/// What a line's cells that are not blank come to.
#[derive(Default)]
struct Tally {
    walls: usize,
    floor: usize,
    marks: usize,
    faults: usize,
    named: usize,
}

impl<'a> Judge<'a> {
    pub fn new(rows: &[Piece<'a>], legend: &'a Legend) -> Option<Self> {
        Some(Self { legend, model: sample(*rows.get(rows.len() / 2)?) })
    }

    /// The index among `rows` of the map's first, and its format.
    fn first_row(&self, rows: &[Piece<'_>], text: Piece<'_>) -> (usize, Format) {
        let opens = |is_sure: bool| {
            (0..rows.len()).find_map(|index| {
                let format = Format::opened_by(rows[index], self.legend);
                Some((index, format.or_else(|| self.accept(rows[index], text, is_sure))?))
            })
        };
        let Some((accepted, format)) = opens(true).or_else(|| opens(false)) else {
            return (0, Format::Lines(Dialect::of(rows[0])));
        };
        for (index, &row) in rows[..accepted].iter().enumerate() {
            let (dialect, model) = match format {
                Format::Lines(dialect) => (dialect, rows[accepted]),
                _ => (Dialect::of(row), row),
            };
            if !matches!(format, Format::Cub3d) && self.is_meant_as_row(row, dialect, model) {
                return (index, Format::Lines(dialect));
            }
        }
        (accepted, format)
    }

    /// The format in which `row` reads without a fault. To be sure of it, the row must not look
    /// like a comment, and must use the legend's list if there is one.
    fn accept(&self, row: Piece<'_>, text: Piece<'_>, is_sure: bool) -> Option<Format> {
        let mut dialect = Dialect::of(row);
        let is_only_ones = || text.chars().all(|c| c == '1' || c.is_whitespace());
        if dialect.cut == Cut::Spaces && row.contains("11") && is_only_ones() {
            dialect = Dialect::DIGITS;
        }
        let tally = self.tally(row, dialect);
        let is_telling = !is_comment(row) && (tally.named > 0 || *self.legend == Legend::Usual);
        let is_row = tally.faults == 0
            && tally.walls + tally.floor > 0
            && width(row, dialect) >= *Map::SIDES.start()
            && !self.is_prose(row, dialect);
        (is_row && (is_telling || !is_sure)).then_some(Format::Lines(dialect))
    }

    /// Whether `row`, above or below the true row `model`, is a row too, with or without a slip.
    pub fn is_meant_as_row(&self, row: Piece<'_>, dialect: Dialect, model: Piece<'_>) -> bool {
        let Tally { walls, floor, marks, faults, .. } = self.tally(row, dialect);
        let misfit = width(row, dialect).abs_diff(width(model, dialect));
        let is_mostly_cells = walls + floor > marks + faults;
        let is_drawn = dialect.alphabet == Alphabet::Ascii;
        if self.is_prose(row, dialect) || row.trim() == "#" {
            false
        } else if is_drawn && *self.legend != Legend::Usual {
            // Nearly anything reads as a row here.
            (faults == 0 || is_mostly_cells) && (walls > 0 || misfit == 0)
        } else if faults == 0 {
            // A word can consist of marks, but a row has only a start and a goal.
            walls + floor > 0 || marks <= 2
        } else {
            is_mostly_cells && (is_drawn || misfit <= 1 && !is_comment(row))
        }
    }

    fn tally(&self, row: Piece<'_>, dialect: Dialect) -> Tally {
        let mut tally = Tally::default();
        for cell in cells(row, dialect).filter(|cell| !is_blank(cell)) {
            tally.named += usize::from(self.legend.names(&cell));
            match self.legend.tile(dialect.alphabet, &cell) {
                Ok(Tile::Wall | Tile::AssumedWall) => tally.walls += 1,
                Ok(Tile::Floor | Tile::Blank) => tally.floor += 1,
                Ok(Tile::Start(_) | Tile::Goal) => tally.marks += 1,
                Err(_) => tally.faults += 1,
            }
        }
        tally
    }

    /// Whether `row` is mostly letters that the map does not use, though the legend would let it.
    fn is_prose(&self, row: Piece<'_>, dialect: Dialect) -> bool {
        if *self.legend == Legend::Usual || dialect.alphabet != Alphabet::Ascii {
            return false;
        }
        let ink: Vec<&str> =
            cells(row, dialect).map(|cell| cell.text).filter(|cell| !is_blank(cell)).collect();
        let is_named = |cell: Option<&&str>| cell.is_some_and(|cell| self.legend.names(cell));
        let is_strange = |cell: &&str| {
            cell.starts_with(char::is_alphabetic)
                && !self.legend.names(cell)
                && !self.model.contains(cell)
        };
        let letters: Vec<&str> = ink.iter().copied().filter(is_strange).collect();
        let is_enclosed = is_named(ink.first()) && is_named(ink.last());
        !is_enclosed
            && 2 * letters.len() >= ink.len()
            && BTreeSet::from_iter(letters).len() >= LETTERS_IN_A_WORD
    }
}

fn is_comment(row: Piece<'_>) -> bool {
    row.starts_with("# ")
}

fn sample(row: Piece<'_>) -> Piece<'_> {
    row.head(row.floor_char_boundary(LONGEST_LINE))
}

fn cells(row: Piece<'_>, dialect: Dialect) -> impl Iterator<Item = Piece<'_>> {
    dialect.cut.cells(sample(row).bare()).take(LONGEST_SIDE)
}

fn width(row: Piece<'_>, dialect: Dialect) -> usize {
    match dialect.cut {
        Cut::Characters => row.unquoted().width(),
        _ => cells(row, dialect).count(),
    }
}
