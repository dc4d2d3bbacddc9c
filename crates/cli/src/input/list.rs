//! Plain lists: words between spaces, separators or line breaks, perhaps under a title and with
//! bullets or numbers in front.

use itertools::{Either, Itertools};

use super::{SEPARATORS, Source, is_blank, is_empty, title, unquoted};

/// The lines that hold anything.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.split('\r')).filter(|line| !is_empty(line))
}

/// The list itself. Nothing that `has_entry` is a title, but a word that `is_heading` is.
pub fn below_titles(
    source: &Source,
    has_entry: fn(&str) -> bool,
    is_heading: fn(&str) -> bool,
) -> &str {
    title::skip(source, |line| {
        let word = sole_word(line);
        let is_long_word = word.chars().nth(3).is_some() && title::is_set_off(source, line);
        !has_entry(line) && (title::is_prose(line) || is_long_word || is_heading(word))
    })
}

/// The words of one line, without their quotes. Two commas with nothing between hold an empty word.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    // The usual line is one word, and there can be ten million of them.
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Either::Left(std::iter::once(line));
    }
    let line = after_bullet(line.trim_matches(|c| is_blank(c) || SEPARATORS.contains(&c)));
    Either::Right(line.split([',', ';']).flat_map(|part| {
        // Quotes enclose each word, or the whole part with any blanks inside.
        let (part, inside) = (part.trim_matches(is_blank), unquoted(part));
        let part =
            if inside.contains(['"', '\'', '“', '”', '‘', '’']) { part } else { inside };
        let words = part.split(is_blank).filter(|word| !word.is_empty());
        words.map(unquoted).chain(part.is_empty().then_some(part))
    }))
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
