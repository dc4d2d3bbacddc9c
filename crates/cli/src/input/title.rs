//! The signs of a title. A line is passed over only on such a sign, and never in silence.

use itertools::Itertools;

use super::{Source, is_empty, list};
use crate::diagnostic::Diagnostic;

/// The most lines that a title can have.
pub const MOST_LINES: usize = 100;

/// The first lines that hold anything, to judge the shape of the whole by.
pub fn top_lines(source: &Source) -> impl Iterator<Item = &str> + Clone {
    list::lines(source.head()).take(MOST_LINES)
}

/// The text below the comments, and the lines that `is_title` claims, at the top of the source.
pub fn skip(source: &Source, is_title: impl Fn(&str) -> bool) -> &str {
    let is_title = |line: &&str| {
        !source.is_arguments && (is_comment(line) || !list::has_bullet(line) && is_title(line))
    };
    // Titles with nothing under them are more likely to be a faulty list.
    let Some(first) = top_lines(source).find(|line| !is_title(line)) else { return source.body() };
    top_lines(source).take_while(is_title).for_each(|title| source.note_skipped(title));
    &source.text()[source.span(first).map_or(0, |span| span.start)..]
}

/// Adds a way out to an `error` at `place`, if that is in the top line and may be a title.
pub fn with_advice(source: &Source, error: Diagnostic, place: &str) -> Diagnostic {
    let top =
        top_lines(source).next().filter(|top| !source.is_arguments && !top.contains(['[', '{']));
    match top.and_then(|top| source.span(top)).zip(source.span(place)) {
        Some((top, place)) if place.start <= top.end => {
            error.help("if this line is a title or a header, put `# ` in front of it")
        }
        _ => error,
    }
}

/// Whether the user has marked `line` as a title.
pub fn is_comment(line: &str) -> bool {
    line.starts_with("# ")
}

/// Whether `line` is a title by its looks, whatever it says.
pub fn stands_out(source: &Source, line: &str) -> bool {
    is_comment(line) || is_set_off(source, line)
}

/// Whether `line` reads as words, or a label with its colon, rather than a garbled entry.
pub fn is_prose(line: &str) -> bool {
    let mut words = list::words(line);
    let is_phrase = words.clone().nth(1).is_some() || line.trim_end().ends_with(':');
    is_phrase && words.any(|word| word.chars().filter(|c| c.is_alphabetic()).nth(3).is_some())
}

/// Whether `line` is above the first empty line, in a text that is not simply double-spaced.
pub(super) fn is_set_off(source: &Source, line: &str) -> bool {
    let head = source.head().trim_end();
    let lines =
        head.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    let chunks = lines.take(4 * MOST_LINES).chunk_by(|line| is_empty(line));
    let paragraphs = chunks
        .into_iter()
        .filter(|(is_gap, _)| !is_gap)
        .map(|(_, lines)| lines.collect_vec())
        .take(3)
        .collect_vec();
    let [first, second, rest @ ..] = &paragraphs[..] else { return false };
    first.iter().any(|above| above.as_ptr() == line.as_ptr())
        && (second.len() > 1 || rest.is_empty())
}
