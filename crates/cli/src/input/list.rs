//! Plain lists: words between spaces, separators or line breaks, perhaps under a title and with
//! bullets or numbers in front.

use itertools::Itertools;

use super::{SEPARATORS, Source, is_blank, is_empty, unquoted};

/// The most lines that a title can have.
pub const MOST_TITLE_LINES: usize = 100;

/// The lines that hold anything.
pub fn lines(source: &Source) -> impl Iterator<Item = &str> + Clone {
    source.after_separator_line().0.split(['\n', '\r']).filter(|line| !is_empty(line))
}

/// The words of the list, from the first line that `is_title` does not claim.
pub fn entries(source: &Source, is_title: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
    let titles = lines(source)
        .take(MOST_TITLE_LINES)
        .take_while(|line| !source.is_arguments && !has_bullet(line) && is_title(line))
        .count();
    // Titles with nothing under them are more likely to be a faulty list.
    let titles = if lines(source).nth(titles).is_some() { titles } else { 0 };
    lines(source).take(titles).for_each(|title| source.note_skipped(title));
    lines(source).skip(titles).flat_map(words)
}

/// The words of one line, without their quotes. Two commas with nothing between hold an empty word.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let line = after_bullet(line.trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c)));
    line.split([',', ';']).flat_map(|part| {
        let (part, inside) = (part.trim_matches(is_blank), unquoted(part));
        // Quotes around a single word may have blanks inside them.
        let part = if inside.contains(is_blank) && inside.contains(['"', '\'', '“', '”', '‘', '’'])
        {
            part
        } else {
            inside
        };
        let words = part.split(is_blank).filter(|word| !word.is_empty());
        words.map(unquoted).chain(part.is_empty().then_some(part))
    })
}

/// The word of a line that has just one, as a column's heading does. Otherwise it is empty.
pub fn sole_word(line: &str) -> &str {
    words(line).exactly_one().unwrap_or("")
}

pub fn has_bullet(line: &str) -> bool {
    after_bullet(line) != line.trim_start_matches(is_blank)
}

/// `line` without a bullet or a number such as `1.` or `1)` in front.
pub fn after_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(is_blank);
    let number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match line.strip_prefix(['•', '◦', '▪', '·', '\u{f0b7}', '-', '–', '*']) {
        None if number.len() < line.len() => number.strip_prefix(['.', ')']),
        bullet => bullet,
    };
    rest.filter(|rest| rest.starts_with(is_blank))
        .map_or(line, |rest| rest.trim_start_matches(is_blank))
}
