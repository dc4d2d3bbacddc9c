//! The format of the Moving AI path-finding benchmarks: a header, then rows of terrain letters.

use super::{Grid, bare, characters, legend::Legend, rows};
use crate::{Map, ParseError, ParseErrorKind};

/// Whether `line` is the first line of such a header.
pub(super) fn begins(line: &str) -> bool {
    value(line, "type").is_some_and(|kind| !kind.contains(char::is_whitespace))
}

pub(super) fn read(body: &str, grid: &mut Grid<'_>) -> Result<(), ParseError> {
    let mut lines = rows(body).map(bare).skip(1);
    let [mut width, mut height] = [None; 2];
    let (width, (height, height_line)) = loop {
        let line = lines.next().unwrap_or(&body[body.len()..]);
        match (value(line, "width"), value(line, "height"), width.zip(height)) {
            (Some(number), ..) => width = Some((side(number, grid)?, line)),
            (_, Some(number), _) => height = Some((side(number, grid)?, line)),
            (.., Some(((width, _), height))) if line.eq_ignore_ascii_case("map") => {
                break (width, height);
            }
            _ => return Err(grid.error(ParseErrorKind::Header, line)),
        }
    };
    (grid.legend, grid.width) = (Some(Legend::MovingAi), Some(width));
    lines.try_for_each(|row| grid.push_row(row, characters(row)))?;
    match grid.height() {
        found if found == height => Ok(()),
        found => Err(grid.error(ParseErrorKind::Height { expected: height, found }, height_line)),
    }
}

/// What follows `key` on a header line.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = bare(line).split_once(char::is_whitespace)?;
    name.eq_ignore_ascii_case(key).then(|| value.trim_start())
}

fn side(number: &str, grid: &Grid<'_>) -> Result<usize, ParseError> {
    let side = number.parse().ok().filter(|side| Map::SIDES.contains(side));
    side.ok_or_else(|| grid.error(ParseErrorKind::Size, number))
}
