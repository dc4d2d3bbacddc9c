//! The signs by which a line above the entries is a title or a header.

use super::has_entry;
use crate::input::{Source, list};

const STRATEGY: [&str; 7] =
    ["strategy", "code", "letters", "moves", "submission", "answer", "entries"];

/// From the surest sign of a column of names to the weakest.
const NAME: [&str; 12] = [
    "name",
    "nom",
    "nombre",
    "nome",
    "naam",
    "entrant",
    "player",
    "participant",
    "student",
    "team",
    "author",
    "bot",
];

/// The columns that web forms add.
const FORM: [&str; 6] = ["timestamp", "zeitstempel", "horodateur", "marca temporal", "email", "id"];

/// Enough of a cell to judge it by, in lower case.
fn folded(cell: &str) -> String {
    cell.chars().take(200).flat_map(char::to_lowercase).collect()
}

/// Whether `cell` heads a column of strategies. The stem serves most European languages.
pub fn is_strategy(cell: &str) -> bool {
    let cell = folded(cell);
    cell.contains("strateg") || cell.contains("stratég") || STRATEGY.contains(&cell.as_str())
}

/// How surely `cell` heads a column of names, if at all. Lower is surer.
pub fn name_rank(cell: &str) -> Option<(bool, usize)> {
    let cell = folded(cell);
    let rank = NAME
        .iter()
        .position(|name| cell.split(|c: char| !c.is_alphabetic()).any(|word| word == *name))?;
    Some((cell != NAME[rank], rank))
}

/// Whether `cell` is a heading and nothing else, whatever stands beside it.
pub fn is_certain(cell: &str) -> bool {
    name_rank(cell).is_some_and(|(is_part, _)| !is_part) || FORM.contains(&folded(cell).as_str())
}

/// Whether `line` has several cells, and a heading among them.
pub fn is_header_line(line: &str) -> bool {
    let cells = line
        .split(['\t', ';', ','])
        .take(1_000)
        .map(crate::input::unquoted)
        .filter(|cell| !cell.is_empty());
    cells.clone().count() > 1 && cells.clone().any(|cell| is_strategy(cell) || is_certain(cell))
}

/// Above a list of strategies alone, any few words that are not entries are a title.
pub fn is_title(line: &str) -> bool {
    !has_entry(line) && list::words(line).nth(1).is_some()
}

/// Above named entries the same words could be a name that lacks its strategy, so a title must also
/// stand out: by its wording, an empty line below it, or the lack of the `first` entry's bullet.
pub fn is_title_above(line: &str, first: &str, source: &Source) -> bool {
    let below = &source.text()[source.span(line).map_or(0, |span| span.end)..];
    let is_set_off = below
        .strip_prefix("\r\n")
        .or(below.get(1..))
        .is_some_and(|next| next.starts_with(['\n', '\r']));
    let is_marked = list::has_bullet(first) || line.starts_with("# ");
    !has_entry(line)
        && !list::has_bullet(line)
        && (is_marked || is_title(line) && (is_set_off || is_strategy(line)))
}
