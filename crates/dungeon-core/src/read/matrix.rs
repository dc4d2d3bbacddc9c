//! Bracketed matrices, as JSON, Python, NumPy and Octave write them.
//!
//! A row is an inner list or a string. In a list that holds the cells itself, as Octave's does, a
//! row ends at a semicolon or a line break. No list is deeper than that, so nothing recurses.

use super::{Grid, QUOTES, bare, characters};
use crate::{ParseError, ParseErrorKind};

const OPEN: [char; 2] = ['[', '('];
const CLOSE: [char; 2] = [']', ')'];

/// Where the matrix opens, if `line` begins one, perhaps after code such as `maze = np.array(`.
pub(super) fn start(line: &str) -> Option<usize> {
    let is_opener = |&at: &usize| {
        let code = line[..at].trim();
        code.is_empty() || code.ends_with('=') || line[at..].starts_with('[') && code.ends_with('(')
    };
    line.find('[').filter(is_opener).or(line.find('(').filter(is_opener))
}

pub(super) fn read(mut rest: &str, grid: &mut Grid<'_>) -> Result<(), ParseError> {
    // More than one list is a matrix printed row by row.
    while rest.starts_with(OPEN) {
        rest = read_list(rest, grid)?
            .trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    }
    let is_numpy_detail = rest.starts_with("dtype") || rest.starts_with("shape");
    let rest = if is_numpy_detail { &rest[rest.find('\n').unwrap_or(rest.len())..] } else { rest };
    match bare(rest.trim_start_matches(')')) {
        "" => Ok(()),
        surplus => Err(grid.error(ParseErrorKind::Brackets, surplus)),
    }
}

/// Reads the outer list at the start of `list`, and returns what follows it.
fn read_list<'a>(list: &'a str, grid: &mut Grid<'_>) -> Result<&'a str, ParseError> {
    let mut rest = &list[1..];
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let Some(next) = characters(rest).next() else {
            return Err(grid.error(ParseErrorKind::Brackets, &list[..1]));
        };
        let after = &rest[next.len()..];
        let fault = |part| grid.error(ParseErrorKind::Brackets, part);
        rest = if next.starts_with(CLOSE) {
            return Ok(after);
        } else if rest.starts_with("# ") {
            &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..]
        } else if next.starts_with(QUOTES) {
            let (row, after) = after.split_once(QUOTES).ok_or_else(|| fault(next))?;
            grid.push_row(row, characters(row))?;
            after
        } else if next.starts_with(OPEN) {
            let (row, after) = after.split_once(CLOSE).ok_or_else(|| fault(next))?;
            if let Some(at) = row.find(OPEN) {
                let is_numpy = row[..at].contains("np.");
                let kind =
                    if is_numpy { ParseErrorKind::NumpyScalars } else { ParseErrorKind::Brackets };
                return Err(grid.error(kind, &row[at..=at]));
            }
            grid.push_row(row, cells(row))?;
            after
        } else {
            let (row, after) =
                rest.split_at(rest.find([';', '\n', '\r', ']', ')']).unwrap_or(rest.len()));
            grid.push_row(row, cells(row))?;
            after
        };
    }
}

/// The cells between commas or spaces. Two commas in a row hold an empty cell, which is an error.
fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.trim_end().split_terminator([',', ';']).flat_map(|part| {
        let whole = matches!(bare(part), "").then(|| part.trim().trim_matches(QUOTES));
        let words = part.split_whitespace().map(bare).filter(|word| !word.is_empty());
        whole.into_iter().chain(words)
    })
}
