//! The signs by which text is an entry, a heading or a title.

use crate::input::{SEPARATORS, Source, is_blank, list, title, unquoted};

const STRATEGY: [&str; 7] =
    ["strategy", "code", "letters", "moves", "submission", "answer", "entries"];

/// From the surest sign of a column of names to the weakest.
const NAME: [&str; 12] = [
    "name",
    "nom",
    "nombre",
    "nome",
    "naam",
    "vorname",
    "entrant",
    "player",
    "participant",
    "student",
    "team",
    "author",
];

/// Headings that nobody would enter under.
const CERTAIN: [&str; 6] =
    ["name", "timestamp", "zeitstempel", "horodateur", "marca temporal", "email"];

/// Whether `text` is a strategy or a slip away from one: at most three edits, or only r, p and s.
pub fn resembles(text: &str) -> bool {
    let letters = text.chars().filter(|&c| !is_blank(c)).take(1_000);
    let moves =
        letters.clone().filter(|c| matches!(c.to_ascii_lowercase(), 'r' | 'p' | 's')).count();
    let length = letters.count();
    length.max(10) - moves.min(10) <= 3 || length >= 4 && moves == length
}

pub fn has_entry(line: &str) -> bool {
    resembles(line) || line.split(|c: char| !c.is_alphanumeric()).any(resembles)
}

/// Enough of a cell to judge it by, in lower case.
fn folded(cell: &str) -> String {
    cell.chars().take(200).flat_map(char::to_lowercase).collect()
}

/// Whether `cell` could head a column of strategies. The stem serves most European languages.
pub fn heads_strategies(cell: &str) -> bool {
    let cell = folded(cell);
    cell.contains("strateg") || cell.contains("stratég") || STRATEGY.contains(&cell.as_str())
}

/// How surely `cell` heads a column of names, if at all. Lower is surer.
pub fn name_rank(cell: &str) -> Option<(bool, usize)> {
    let cell = folded(cell);
    let has_word = |name: &&str| cell.split(|c: char| !c.is_alphabetic()).any(|word| word == *name);
    NAME.iter().position(has_word).map(|rank| (cell != NAME[rank], rank))
}

/// Whether these cells are a header. `Player,tbd` and `Ann,no strategy yet` are faulty entries, so
/// it takes one heading that is beyond doubt, or one of each kind.
pub fn is_header<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let cells = cells.filter(|cell| !cell.is_empty());
    let is_certain = |cell: &str| {
        CERTAIN.contains(&folded(cell).as_str())
            || heads_strategies(cell) && !cell.contains(is_blank)
    };
    let has_both =
        cells.clone().any(heads_strategies) && cells.clone().any(|cell| name_rank(cell).is_some());
    cells.clone().nth(1).is_some() && (has_both || cells.clone().any(is_certain))
}

pub fn is_header_line(line: &str) -> bool {
    is_header(line.split(SEPARATORS).map(unquoted))
}

/// Above named entries a few words could be a name that lacks its strategy. So a title must stand
/// out: as a comment, by an empty line below it, or by lacking the `first` entry's bullet.
pub fn is_title_above(line: &str, first: &str, source: &Source) -> bool {
    let stands_out = list::has_bullet(first) || title::stands_out(source, line);
    !has_entry(line) && !list::has_bullet(line) && stands_out
}
