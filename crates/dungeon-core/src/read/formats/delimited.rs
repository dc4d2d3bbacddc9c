//! Maps with spaces or separators between the cells, as spreadsheets and tile editors save them.

use alloc::vec::Vec;

use crate::{
    ParseError, ParseErrorKind,
    limits::{LONGEST_SIDE, SHORTEST_SIDE},
    read::{
        builder::MapBuilder,
        fragment::Fragment,
        legend::{Alphabet, Tile},
        lines::between_rows,
        note::Note,
        syntax::{Delimiter, RowSyntax},
    },
};

pub fn read<'a>(
    lines: &[Fragment<'a>],
    syntax: RowSyntax,
    builder: &mut MapBuilder<'_>,
) -> Result<(), ParseError> {
    let lines = between_rows(lines, |line| line.has_content());
    let table = CellTable::new(lines, syntax);
    table.refuse_labels()?;

    // Most tables have a value in every cell, so they are not searched for gaps until one is met.
    let untouched = builder.clone();
    let push = |&row: &Fragment<'a>| {
        builder.push_full_row(syntax.alphabet, row.bare(), table.up_to_last(row))
    };
    let Err(error) = table.rows.iter().try_for_each(push) else { return Ok(()) };
    let width = table.width_if_drawn().ok_or(error)?;

    *builder = untouched;
    builder.width = Some(width);
    builder.fills_rows = syntax.alphabet == Alphabet::Ascii;
    if table.margin > 0 {
        builder.note(Note::Margin(table.margin));
    }
    for &line in lines {
        if line.has_content() || table.cells(line).count() >= width {
            builder.push_row(syntax.alphabet, line, table.cells(line).take(width))?;
        }
    }
    Ok(())
}

struct CellTable<'a> {
    syntax: RowSyntax,
    /// The lines with content.
    rows: Vec<Fragment<'a>>,
    /// The columns at the left that are empty in every row.
    margin: usize,
}

impl<'a> CellTable<'a> {
    fn new(lines: &[Fragment<'a>], syntax: RowSyntax) -> Self {
        let rows: Vec<Fragment<'_>> =
            lines.iter().copied().filter(|line| line.has_content()).collect();
        let leading_gaps = |&row: &Fragment<'_>| {
            syntax.delimiter.cells(row).take_while(|cell| cell.is_empty()).count()
        };
        let margin = rows.iter().map(leading_gaps).min().unwrap_or(0);
        Self { syntax, rows, margin }
    }

    /// The width of a map that was drawn in a sheet, with empty cells for floor. Among numbers, an
    /// empty cell is a typo instead if it is the only one, or if floor is elsewhere written as 0.
    fn width_if_drawn(&self) -> Option<usize> {
        let is_numeric = self.syntax.alphabet == Alphabet::Numbers;
        if self.syntax.delimiter == Delimiter::Spaces || is_numeric && self.spells_out_floor() {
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
        let typos = usize::from(is_numeric);
        (width * self.rows.len() > filled + typos).then_some(width)
    }

    /// The cells of `row`, up to the first that is too many for any map.
    fn cells(&self, row: Fragment<'a>) -> impl Iterator<Item = Fragment<'a>> {
        self.syntax.delimiter.cells(row).skip(self.margin).take(LONGEST_SIDE + 1)
    }

    /// The cells of `row` without the empty ones at its end.
    fn up_to_last(&self, row: Fragment<'a>) -> impl Iterator<Item = Fragment<'a>> {
        let end = row.bare().span().end - row.start;
        let closing_quote = usize::from(row[end..].starts_with('"'));
        self.cells(row.head(end + closing_quote))
    }

    fn spells_out_floor(&self) -> bool {
        let mut cells = self.rows.iter().flat_map(|&row| self.cells(row));
        cells.any(|cell| self.syntax.alphabet.tile(&cell) == Ok(Tile::Floor))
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
fn counts_up<'a>(mut cells: impl Iterator<Item = Fragment<'a>>) -> bool {
    let count = |next: usize, cell: Fragment<'_>| (cell.parse() == Ok(next)).then_some(next + 1);
    cells.try_fold(0, count).is_some_and(|length| length >= SHORTEST_SIDE)
}
