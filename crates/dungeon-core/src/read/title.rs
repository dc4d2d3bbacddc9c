//! What may stand above a map: a title, comments, a prompt or a spreadsheet's `sep=` line.

use super::{Grid, bare, legend::number, matrix, moving_ai, rows, span};

/// Past these a title is taken for a faulty map, and an enormous one is refused quickly.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 100_000;

/// The text from the map's first line.
pub(super) fn skip<'a>(text: &'a str, grid: &mut Grid<'_>) -> &'a str {
    let is_hint = |line: &str| line.starts_with("sep=");
    let last_row = rows(text).next_back().map_or("", bare);
    let is_above =
        |line: &str| line.len() < LONGEST_LINE && (is_hint(line) || is_title(bare(line), last_row));
    let Some(first) = rows(text).take(MOST_LINES).find(|line| !is_above(line)) else { return text };
    let (above, body) = text.split_at(span(text, first).start);
    if let Some(title) = rows(above).find(|line| !is_hint(line)) {
        grid.note_title(above[span(above, title).start..].trim_end());
    }
    body
}

/// Whether `line` is no row at all, as opposed to a row with a slip in it.
fn is_title(line: &str, last_row: &str) -> bool {
    if moving_ai::begins(line) || matrix::start(line).is_some() {
        return false;
    }
    let is_bit = |cell: &&str| matches!(number(cell), Some(0.0 | 1.0));
    let has_numbers = last_row.ends_with(|c: char| c.is_ascii_digit() || matches!(c, ']' | ')'));
    let comment = ["# ", "% ", "// ", ">> "].iter().find_map(|mark| line.strip_prefix(mark));
    if let Some(comment) = comment {
        return has_numbers || has_word(comment);
    }
    // Walls can be letters, so a row can look like a word.
    let is_like_a_row =
        line.chars().next() == last_row.chars().next() && line.len() == last_row.len();
    let bits = line.split([' ', '\t', ';', ',']).filter(is_bit).count();
    let is_labels = has_numbers && bits == 0 && line.contains(['\t', ';', ',']);
    let is_prose = has_word(line) && bits < 2 && !is_like_a_row;
    line.starts_with(char::is_alphabetic) && (line.ends_with('=') || is_labels || is_prose)
}

/// Whether three different letters stand in a row.
fn has_word(text: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    let is_word = |&[a, b, c]: &[char; 3]| {
        [a, b, c].iter().all(|c| c.is_alphabetic()) && a != b && b != c && a != c
    };
    letters.array_windows().any(is_word)
}
