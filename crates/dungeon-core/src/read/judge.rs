//! Telling the rows of a map from other lines, by their cells and never by their words.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{
    Legend, Piece,
    dialect::{Cut, Dialect},
    grid::LONGEST_SIDE,
    legend::{Alphabet, Tile, is_blank},
};
use crate::Map;

/// Enough of a line for the longest row, with a long number in each cell.
const SAMPLE_BYTES: usize = 64 * LONGEST_SIDE;

/// So many different characters that are strange to the map make a text.
const LEAST_TEXT: usize = 3;

pub struct Judge<'a> {
    legend: &'a Legend,
    /// Lines from just below the middle, which are all but surely rows.
    models: &'a [Piece<'a>],
}

/// What the cells of a line come to, but for the blank ones.
#[derive(Default)]
struct Tally<'a> {
    walls: usize,
    floor: usize,
    marks: usize,
    faults: usize,
    /// Those in the legend's list.
    named: usize,
    /// Those that read only because a list lets any character be a cell, and that no model has.
    strangers: Vec<&'a str>,
}

impl<'a> Judge<'a> {
    pub fn new(rows: &'a [Piece<'a>], legend: &'a Legend) -> Self {
        const MODELS: usize = 8;
        let middle = rows.len() / 2;
        let count = (rows.len() - middle).div_ceil(2).min(MODELS);
        Self { legend, models: &rows[middle..][..count] }
    }

    /// Whether `row` reads in `dialect` without a fault.
    pub fn reads(&self, row: Piece<'_>, dialect: Dialect) -> bool {
        let tally = self.tally(row, dialect);
        tally.faults == 0
            && tally.walls + tally.floor > 0
            && width(row, dialect) >= *Map::SIDES.start()
            && !self.is_text(row, dialect, &tally)
    }

    /// Whether it also does not look like a comment, and uses the legend's list if there is one.
    pub fn is_surely_row(&self, row: Piece<'_>, dialect: Dialect) -> bool {
        let uses_list = || *self.legend == Legend::Usual || self.tally(row, dialect).named > 0;
        !is_comment(row) && self.reads(row, dialect) && uses_list()
    }

    /// Whether `row` is one, with or without a slip, of the map that has the row `model`.
    pub fn is_meant_as_row(&self, row: Piece<'_>, dialect: Dialect, model: Piece<'_>) -> bool {
        let tally = self.tally(row, dialect);
        let Tally { walls, floor, marks, faults, named, .. } = tally;
        let misfit = width(row, dialect).abs_diff(width(model, dialect));
        let is_drawn = dialect.alphabet == Alphabet::Ascii;
        // A word can consist of marks, but a row has only a start and a goal.
        let is_flawless = faults == 0 && (marks <= 2 || walls + floor >= marks);
        if is_comment(row) {
            let strangers = tally.strangers.len();
            is_flawless && row.text != "#" && (strangers == 0 || misfit == 0 && named > strangers)
        } else if self.is_text(row, dialect, &tally) {
            false
        } else if is_flawless {
            // Under a list nearly any drawing is flawless, so it must also fit in.
            !is_drawn || *self.legend == Legend::Usual || walls > 0 || misfit == 0
        } else {
            walls + floor > marks + faults && (is_drawn || misfit <= 1)
        }
    }

    /// Whether `row` is mostly strangers, and does not start like a row of the map's width.
    fn is_text(&self, row: Piece<'_>, dialect: Dialect, tally: &Tally<'_>) -> bool {
        let count = tally.walls + tally.floor + tally.marks + tally.faults;
        let starts_well =
            cells(row, dialect).next().is_some_and(|cell| !tally.strangers.contains(&cell.text));
        let fits = |&model: &Piece<'_>| width(model, dialect) == width(row, dialect);
        2 * tally.strangers.len() >= count
            && BTreeSet::from_iter(&tally.strangers).len() >= LEAST_TEXT
            && !(starts_well && self.models.iter().all(fits))
    }

    fn tally<'r>(&self, row: Piece<'r>, dialect: Dialect) -> Tally<'r> {
        let is_lenient = *self.legend != Legend::Usual && dialect.alphabet == Alphabet::Ascii;
        let others = self.models.iter().filter(|model| model.start != row.start && is_lenient);
        let familiar: BTreeSet<&str> =
            others.flat_map(|&model| cells(model, dialect)).map(|cell| cell.text).collect();
        let mut tally = Tally::default();
        for cell in cells(row, dialect).filter(|cell| !is_blank(cell)) {
            match self.legend.tile(dialect.alphabet, &cell) {
                Ok(Tile::Wall | Tile::AssumedWall) => tally.walls += 1,
                Ok(Tile::Floor | Tile::Blank) => tally.floor += 1,
                Ok(Tile::Start(_) | Tile::Goal) => tally.marks += 1,
                Err(_) => tally.faults += 1,
            }
            if self.legend.names(&cell) {
                tally.named += 1;
            } else if is_lenient && !familiar.contains(cell.text) {
                tally.strangers.push(cell.text);
            }
        }
        tally
    }
}

fn is_comment(row: Piece<'_>) -> bool {
    row.starts_with("# ") || row.text == "#"
}

fn sample(row: Piece<'_>) -> Piece<'_> {
    row.head(row.floor_char_boundary(SAMPLE_BYTES))
}

fn cells(row: Piece<'_>, dialect: Dialect) -> impl Iterator<Item = Piece<'_>> {
    dialect.cut.cells(sample(row).bare()).take(LONGEST_SIDE)
}

fn width(row: Piece<'_>, dialect: Dialect) -> usize {
    match dialect.cut {
        Cut::Characters => sample(row).unquoted().width(),
        _ => cells(row, dialect).count(),
    }
}
