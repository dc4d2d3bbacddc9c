//! Maps with spaces or separators between the cells, as spreadsheets and tile editors save them.

use alloc::vec::Vec;

use super::between_rows;
use crate::{
    Map, ParseError, ParseErrorKind,
    read::{
        Grid, Note, Piece,
        dialect::{Cut, Dialect},
        grid::LONGEST_SIDE,
        legend::{Alphabet, Tile},
    },
};

pub fn read<'a>(
    lines: &[Piece<'a>],
    dialect: Dialect,
    grid: &mut Grid<'_>,
) -> Result<(), ParseError> {
    let lines = between_rows(lines, |line| line.is_inked());
    let table = Table::new(lines, dialect);
    table.refuse_labels()?;

    // Most tables have a value in every cell, so they are not searched for gaps until one is met.
    let untouched = grid.clone();
    let push =
        |&row: &Piece<'a>| grid.push_full_row(dialect.alphabet, row.bare(), table.up_to_last(row));
    let Err(error) = table.rows.iter().try_for_each(push) else { return Ok(()) };
    let width = table.width_if_drawn().ok_or(error)?;

    *grid = untouched;
    grid.width = Some(width);
    grid.fills_rows = dialect.alphabet == Alphabet::Ascii;
    if table.margin > 0 {
        grid.note(Note::Margin(table.margin));
    }
    for &line in lines {
        if line.is_inked() || table.cells(line).count() >= width {
            grid.push_row(dialect.alphabet, line, table.cells(line).take(width))?;
        }
    }
    Ok(())
}

struct Table<'a> {
    dialect: Dialect,
    /// The lines with ink.
    rows: Vec<Piece<'a>>,
    /// The columns at the left that are empty in every row.
    margin: usize,
}

impl<'a> Table<'a> {
    fn new(lines: &[Piece<'a>], dialect: Dialect) -> Self {
        let rows: Vec<Piece<'_>> = lines.iter().copied().filter(|line| line.is_inked()).collect();
        let leading_gaps =
            |&row: &Piece<'_>| dialect.cut.cells(row).take_while(|cell| cell.is_empty()).count();
        let margin = rows.iter().map(leading_gaps).min().unwrap_or(0);
        Self { dialect, rows, margin }
    }

    /// The width of a map that was drawn in a sheet, with empty cells for floor. Among numbers, an
    /// empty cell is a slip instead if it is the only one, or if floor is elsewhere written as 0.
    fn width_if_drawn(&self) -> Option<usize> {
        let is_numeric = self.dialect.alphabet == Alphabet::Numbers;
        if self.dialect.cut == Cut::Spaces || is_numeric && self.spells_out_floor() {
            return None;
        }
        let mut width = 0;
        let mut filled = 0;
        for &row in &self.rows {
            for (x, _) in self.cells(row).enumerate().filter(|(_, cell)| !cell.is_empty()) {
                width = width.max(x + 1);
                filled += 1;
            }
        }
        let slips = usize::from(is_numeric);
        (width * self.rows.len() > filled + slips).then_some(width)
    }

    /// The cells of `row`, up to the first that is too many for any map.
    fn cells(&self, row: Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
        self.dialect.cut.cells(row).skip(self.margin).take(LONGEST_SIDE + 1)
    }

    /// The cells of `row` without the empty ones at its end.
    fn up_to_last(&self, row: Piece<'a>) -> impl Iterator<Item = Piece<'a>> {
        let end = row.bare().span().end - row.start;
        let closing_quote = usize::from(row[end..].starts_with('"'));
        self.cells(row.head(end + closing_quote))
    }

    fn spells_out_floor(&self) -> bool {
        let mut cells = self.rows.iter().flat_map(|&row| self.cells(row));
        cells.any(|cell| self.dialect.alphabet.tile(&cell) == Ok(Tile::Floor))
    }

    fn refuse_labels(&self) -> Result<(), ParseError> {
        let Some(&first) = self.rows.first() else { return Ok(()) };
        let first_row = self.up_to_last(first).skip_while(|cell| cell.is_empty());
        let first_column = self.rows.iter().filter_map(|&row| self.cells(row).next());
        if counts_up(first_row) || counts_up(first_column) {
            return Err(first.bare().error(ParseErrorKind::Labels));
        }
        Ok(())
    }
}

/// Whether the cells read 0, 1, 2…, as the labels of a data frame do.
fn counts_up<'a>(mut cells: impl Iterator<Item = Piece<'a>>) -> bool {
    let count = |next: usize, cell: Piece<'_>| (cell.parse() == Ok(next)).then_some(next + 1);
    cells.try_fold(0, count).is_some_and(|length| length >= *Map::SIDES.start())
}
