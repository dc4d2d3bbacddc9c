//! Which lines of a text can belong to a map.

use alloc::vec::Vec;

use super::fragment::Fragment;
use crate::limits::LONGEST_SIDE;

/// Past so many lines a title is taken for a faulty map, and an enormous one is refused quickly.
pub const MOST_TITLE_LINES: usize = 100;

/// The lines of `body`, as far as they can matter: up to the first row too many, with one of each
/// run of empty lines, and with no more blank ones than could be rows or lie between them.
pub fn bounded_lines(body: Fragment<'_>) -> Vec<Fragment<'_>> {
    const MOST_ROWS: usize = LONGEST_SIDE + MOST_TITLE_LINES;
    let mut lines: Vec<Fragment<'_>> = Vec::new();
    let mut rows = 0;
    for line in body.lines() {
        let is_repeat = line.is_empty() && lines.last().is_some_and(|last| last.is_empty());
        if line.has_content() {
            rows += 1;
        } else if is_repeat || lines.len() - rows > 2 * MOST_ROWS {
            continue;
        }
        lines.push(line);
        if rows > MOST_ROWS {
            break;
        }
    }
    lines
}

/// `lines` from the first that `is_row` to the last.
pub fn between_rows<'l, 'a>(
    lines: &'l [Fragment<'a>],
    is_row: impl Fn(&Fragment<'a>) -> bool,
) -> &'l [Fragment<'a>] {
    match lines.iter().position(&is_row).zip(lines.iter().rposition(&is_row)) {
        Some((first, last)) => &lines[first..=last],
        None => &[],
    }
}
