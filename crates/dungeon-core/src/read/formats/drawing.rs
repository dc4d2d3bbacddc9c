//! Maps with a character for each cell, such as `#S..G#` or `100001`.
//!
//! A space is floor here, so it matters where each character stands. Only columns that are blank
//! in every row can be a margin, or the spacing between cells.

use alloc::vec::Vec;

use super::between_rows;
use crate::{
    Map, ParseError,
    read::{
        Grid, Legend, Note, Piece, dialect::Dialect, judge::Judge, legend::Alphabet,
        title::MOST_LINES,
    },
};

pub fn read(lines: &[Piece<'_>], dialect: Dialect, grid: &mut Grid<'_>) -> Result<(), ParseError> {
    let alphabet = dialect.alphabet;
    let lines = without_caption(lines, dialect, grid);
    let inked: Vec<Piece<'_>> = lines.iter().copied().filter(|line| line.is_inked()).collect();
    if alphabet == Alphabet::Digits && has_only_stray_spaces(&inked) {
        let mut rows = inked.iter().map(|row| row.bare());
        return rows.try_for_each(|row| grid.push_row(alphabet, row, row.characters()));
    }

    let columns = Columns::of(&inked);
    if columns.margin > 0 {
        grid.note(Note::Margin(columns.margin));
    }
    if columns.step > 1 {
        grid.note(Note::Spacing);
    }
    grid.width = Some((columns.edge - columns.margin).div_ceil(columns.step));
    grid.fills_rows = alphabet == Alphabet::Ascii;

    let is_row = |line: &Piece<'_>| line.is_inked() || line.unquoted().width() >= columns.edge;
    // Above and below the map, a line that is longer than every row is no row.
    let lines =
        between_rows(lines, |line| is_row(line) && line.unquoted().width() <= columns.longest);
    let is_double_spaced = lines.array_windows().all(|[one, next]| !is_row(one) || !is_row(next));
    for line in lines {
        if is_row(line) {
            let row = line.unquoted();
            let cells = row.characters().take(columns.edge).skip(columns.margin);
            grid.push_row(alphabet, row, cells.step_by(columns.step))?;
        } else if !is_double_spaced {
            grid.note(Note::EmptyLine(line.span()));
        }
    }
    Ok(())
}

/// Which columns of the text are cells.
struct Columns {
    margin: usize,
    /// Just past the last column with ink.
    edge: usize,
    /// 2 if a space follows each cell.
    step: usize,
    /// The length of the longest row, with its trailing spaces.
    longest: usize,
}

impl Columns {
    fn of(inked: &[Piece<'_>]) -> Self {
        let rows = inked.iter().map(|row| row.unquoted());
        let indentation = |row: Piece<'_>| row.chars().take_while(|c| c.is_whitespace()).count();
        let ink_width = |row: Piece<'_>| row.trim_end().chars().count();
        let margin = rows.clone().map(indentation).min().unwrap_or(0);
        let edge = rows.clone().map(ink_width).max().unwrap_or(0);
        let is_spaced =
            |row: Piece<'_>| row.chars().skip(margin + 1).step_by(2).all(char::is_whitespace);
        let has_room = (edge - margin).div_ceil(2) >= *Map::SIDES.start();
        let step = if has_room && rows.clone().all(is_spaced) { 2 } else { 1 };
        Self { margin, edge, step, longest: rows.map(Piece::width).max().unwrap_or(0) }
    }
}

/// Whether the spaces around rows of digits mean nothing, as floor is 0 or the rows fit without.
fn has_only_stray_spaces(rows: &[Piece<'_>]) -> bool {
    rows.iter().any(|row| row.contains('0'))
        || rows.array_windows().all(|[one, next]| one.bare().width() == next.bare().width())
}

/// Under a list any character is a cell, so text below the map would otherwise be read as rows.
fn without_caption<'l, 'a>(
    lines: &'l [Piece<'a>],
    dialect: Dialect,
    grid: &mut Grid<'_>,
) -> &'l [Piece<'a>] {
    if *grid.legend == Legend::Usual || dialect.alphabet != Alphabet::Ascii {
        return lines;
    }
    let rows: Vec<Piece<'_>> = lines.iter().copied().filter(|line| line.is_inked()).collect();
    let judge = Judge::new(&rows, grid.legend);
    let is_caption = |row: &&Piece<'_>| {
        row.unquoted().width() != rows[0].unquoted().width()
            && !judge.is_meant_as_row(**row, dialect, rows[0])
    };
    let Some(first) = rows.iter().rev().take(MOST_LINES).take_while(is_caption).last() else {
        return lines;
    };
    grid.note(Note::Caption(first.start..rows[rows.len() - 1].span().end));
    &lines[..lines.partition_point(|line| line.start < first.start)]
}
