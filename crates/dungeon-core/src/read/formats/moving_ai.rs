//! The format of the Moving AI path-finding benchmarks: a header, then rows of terrain letters.

use crate::{
    Map, ParseError, ParseErrorKind,
    read::{builder::MapBuilder, fragment::Fragment, legend::Alphabet},
};

/// Whether `line` is the first line of such a header.
pub fn begins(line: Fragment<'_>) -> bool {
    value(line, "type").is_some_and(|kind| !kind.contains(char::is_whitespace))
}

pub fn read(body: Fragment<'_>, builder: &mut MapBuilder<'_>) -> Result<(), ParseError> {
    let mut lines = body.rows().map(Fragment::bare).skip(1);
    let mut height = None;
    let (expected, height_line) = loop {
        let line = lines.next().unwrap_or(body.end());
        if let Some(number) = value(line, "width") {
            builder.width = Some(side(number)?);
        } else if let Some(number) = value(line, "height") {
            height = Some((side(number)?, line));
        } else {
            let is_whole = line.eq_ignore_ascii_case("map") && builder.width.is_some();
            break height.filter(|_| is_whole).ok_or(line.error(ParseErrorKind::Header))?;
        }
    };
    lines.try_for_each(|row| builder.push_row(Alphabet::MovingAi, row, row.characters()))?;
    match builder.height() {
        found if found == expected => Ok(()),
        found => Err(height_line.error(ParseErrorKind::Height { expected, found })),
    }
}

/// What follows `key` on a header line.
fn value<'a>(line: Fragment<'a>, key: &str) -> Option<Fragment<'a>> {
    let (name, value) = line.bare().until(char::is_whitespace);
    (name.eq_ignore_ascii_case(key) && !value.is_empty()).then(|| value.trimmed())
}

fn side(number: Fragment<'_>) -> Result<usize, ParseError> {
    let side = number.parse().ok().filter(|side| Map::SIDES.contains(side));
    side.ok_or(number.error(ParseErrorKind::Size))
}
