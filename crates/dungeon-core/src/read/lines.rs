//! The formats with a row on each line: numbers or characters, separated or run together.

use super::{
    Grid, Note, QUOTES, SEPARATORS, bare, characters, legend::number, lines_of, rows, span,
};
use crate::{Map, ParseError, ParseErrorKind};

pub(super) fn read(body: &str, grid: &mut Grid<'_>) -> Result<(), ParseError> {
    let first = rows(body).next().map_or("", bare);
    let first = &first[..first.floor_char_boundary(1 << 16)];
    let separator = SEPARATORS.into_iter().find(|&separator| first.contains(separator));
    let is_spaced = first.split_whitespace().nth(1).is_some()
        && first.split_whitespace().take(2).any(|word| number(word).is_some());
    if separator.is_some() || is_spaced {
        read_separated(body, separator, grid)
    } else if first.starts_with(|c: char| c.is_ascii_digit()) {
        rows(body).map(bare).try_for_each(|row| grid.push_row(row, characters(row)))
    } else {
        read_ascii(body, grid)
    }
}

fn read_separated(
    body: &str,
    separator: Option<char>,
    grid: &mut Grid<'_>,
) -> Result<(), ParseError> {
    let is_gap = |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator);
    let cells = |row| {
        str::split(row, is_gap).map(bare).filter(|cell| separator.is_some() || !cell.is_empty())
    };
    let first = rows(body).next().map_or(body, bare);
    let first_column = rows(body).filter_map(|row| cells(bare(row)).next());
    if counts_up(cells(first).skip_while(|cell| cell.is_empty())) || counts_up(first_column) {
        return Err(grid.error(ParseErrorKind::Labels, first));
    }
    rows(body).map(bare).try_for_each(|row| grid.push_row(row, cells(row)))
}

/// Whether the cells read 0, 1, 2…, as the labels of a data frame do.
fn counts_up<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    let count = |next: usize, cell: &str| (cell.parse() == Ok(next)).then_some(next + 1);
    cells.try_fold(0, count).is_some_and(|length| length >= 3)
}

/// Here a space is floor, so only the columns that are blank in every row count as stray spaces.
fn read_ascii(body: &str, grid: &mut Grid<'_>) -> Result<(), ParseError> {
    let length = |row: &str| row.chars().count();
    let inked = rows(body).take(*Map::SIDES.end()).map(unquoted);
    let margin = inked.clone().map(|row| length(row) - length(row.trim_start())).min().unwrap_or(0);
    let longest = inked.clone().map(|row| length(row.trim_end())).max().unwrap_or(0);
    let edge = longest.min(inked.clone().next().map_or(0, length));
    if margin > 0 {
        grid.note(Note::Margin(margin));
    }
    // Within the map, a line of spaces as long as the others is a row of floor.
    let end = rows(body).next_back().map_or(0, |last| span(body, last).end);
    for row in lines_of(&body[..end]).map(unquoted) {
        if !bare(row).is_empty() || edge > 0 && length(row) >= edge {
            let cells = characters(row).take(edge.max(length(row.trim_end()))).skip(margin);
            grid.push_row(row, cells)?;
        }
    }
    Ok(())
}

/// A row as it was before it became a spreadsheet's cell or a quoted string.
fn unquoted(row: &str) -> &str {
    let row = row.trim_end_matches(SEPARATORS);
    let inside = row.trim().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inside.unwrap_or(row)
}
