//! Telling the rows of a map from other lines, by their cells and never by their words.

use alloc::{collections::BTreeSet, vec::Vec};

use super::{
    fragment::Fragment,
    legend::{Alphabet, Legend, Tile, is_blank},
    syntax::{Delimiter, RowSyntax},
};
use crate::limits::{LONGEST_SIDE, SHORTEST_SIDE};

/// Enough of a line for the longest row, with a long number in each cell.
const SAMPLE_BYTES: usize = 64 * LONGEST_SIDE;

/// So many different characters that the map does not use make a line of text.
const LEAST_TEXT: usize = 3;

pub struct RowClassifier<'a> {
    legend: &'a Legend,
    /// Lines from just below the middle, which are all but surely rows.
    sure_rows: &'a [Fragment<'a>],
}

/// What the cells of a line come to, but for the blank ones.
#[derive(Default)]
struct RowCounts<'a> {
    walls: usize,
    floor: usize,
    marks: usize,
    faults: usize,
    /// Those in the legend's list.
    named: usize,
    /// Those that read only because a list lets any character be a cell, and that no sure row has.
    unfamiliar: Vec<&'a str>,
}

impl<'a> RowClassifier<'a> {
    pub fn new(rows: &'a [Fragment<'a>], legend: &'a Legend) -> Self {
        const MOST_SURE_ROWS: usize = 8;
        let middle = rows.len() / 2;
        let count = (rows.len() - middle).div_ceil(2).min(MOST_SURE_ROWS);
        Self { legend, sure_rows: &rows[middle..][..count] }
    }

    /// Whether `row` reads in `syntax` without a fault.
    pub fn reads(&self, row: Fragment<'_>, syntax: RowSyntax) -> bool {
        let counts = self.counts(row, syntax);
        counts.faults == 0
            && counts.walls + counts.floor > 0
            && width(row, syntax) >= SHORTEST_SIDE
            && !self.is_text(row, syntax, &counts)
    }

    /// Whether it also does not look like a comment, and uses the legend's list if there is one.
    pub fn is_surely_row(&self, row: Fragment<'_>, syntax: RowSyntax) -> bool {
        let uses_list = || !self.legend.has_list() || self.counts(row, syntax).named > 0;
        !is_comment(row) && self.reads(row, syntax) && uses_list()
    }

    /// Whether `row` is one, with or without a typo, of the map that has the row `sure_row`.
    pub fn is_meant_as_row(
        &self,
        row: Fragment<'_>,
        syntax: RowSyntax,
        sure_row: Fragment<'_>,
    ) -> bool {
        let counts = self.counts(row, syntax);
        let RowCounts { walls, floor, marks, faults, named, .. } = counts;
        let misfit = width(row, syntax).abs_diff(width(sure_row, syntax));
        let is_drawn = syntax.alphabet == Alphabet::Ascii;
        // A word can consist of marks, but a row has few of them.
        let is_flawless = faults == 0 && (marks <= 2 || walls + floor >= marks);
        if is_comment(row) {
            let unfamiliar = counts.unfamiliar.len();
            is_flawless && row.text != "#" && (unfamiliar == 0 || misfit == 0 && named > unfamiliar)
        } else if self.is_text(row, syntax, &counts) {
            false
        } else if is_flawless {
            // Under a list nearly any drawing is flawless, so it must also fit in.
            !is_drawn || !self.legend.has_list() || walls > 0 || misfit == 0
        } else {
            walls + floor > marks + faults && (is_drawn || misfit <= 1)
        }
    }

    /// Whether `row` is mostly unfamiliar cells, and does not start like a row of the map's width.
    fn is_text(&self, row: Fragment<'_>, syntax: RowSyntax, counts: &RowCounts<'_>) -> bool {
        let count = counts.walls + counts.floor + counts.marks + counts.faults;
        let starts_well =
            cells(row, syntax).next().is_some_and(|cell| !counts.unfamiliar.contains(&cell.text));
        let fits = |&sure_row: &Fragment<'_>| width(sure_row, syntax) == width(row, syntax);
        2 * counts.unfamiliar.len() >= count
            && BTreeSet::from_iter(&counts.unfamiliar).len() >= LEAST_TEXT
            && !(starts_well && self.sure_rows.iter().all(fits))
    }

    fn counts<'r>(&self, row: Fragment<'r>, syntax: RowSyntax) -> RowCounts<'r> {
        let is_lenient = self.legend.has_list() && syntax.alphabet == Alphabet::Ascii;
        let others =
            self.sure_rows.iter().filter(|sure_row| sure_row.start != row.start && is_lenient);
        let familiar: BTreeSet<&str> =
            others.flat_map(|&sure_row| cells(sure_row, syntax)).map(|cell| cell.text).collect();
        let mut counts = RowCounts::default();
        for cell in cells(row, syntax).filter(|cell| !is_blank(cell)) {
            match self.legend.tile(syntax.alphabet, &cell) {
                Ok(Tile::Wall | Tile::AssumedWall) => counts.walls += 1,
                Ok(Tile::Floor | Tile::Blank) => counts.floor += 1,
                Ok(Tile::Start(_) | Tile::Goal | Tile::Custom(_)) => counts.marks += 1,
                Err(_) => counts.faults += 1,
            }
            if self.legend.names(&cell) {
                counts.named += 1;
            } else if is_lenient && !familiar.contains(cell.text) {
                counts.unfamiliar.push(cell.text);
            }
        }
        counts
    }
}

fn is_comment(row: Fragment<'_>) -> bool {
    row.starts_with("# ") || row.text == "#"
}

fn sample(row: Fragment<'_>) -> Fragment<'_> {
    row.head(row.floor_char_boundary(SAMPLE_BYTES))
}

fn cells(row: Fragment<'_>, syntax: RowSyntax) -> impl Iterator<Item = Fragment<'_>> {
    syntax.delimiter.cells(sample(row).bare()).take(LONGEST_SIDE)
}

fn width(row: Fragment<'_>, syntax: RowSyntax) -> usize {
    match syntax.delimiter {
        Delimiter::Characters => sample(row).unquoted().width(),
        _ => cells(row, syntax).count(),
    }
}
