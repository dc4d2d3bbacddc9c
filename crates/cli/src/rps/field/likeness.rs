//! How much text looks like a strategy. A mistyped one must be an error, never a title or a name.

use rps_core::{Move, ParseError, Strategy};

use crate::input::{Role, Row, text::is_blank};

pub const LETTERS: usize = 10;

/// Text this close to a strategy is a near miss. So are a few words, such as `Oppressors`.
pub const MOST_EDITS: usize = 3;

/// Longer text is judged by this many characters.
const JUDGED: usize = 100;

/// A strategy, whose letters may stand in groups.
pub fn parse(text: &str) -> Result<Strategy, ParseError> {
    text.parse().or_else(|_| text.replace(is_blank, "").parse())
}

/// How many characters `text` has besides blanks, and how many of them are moves.
fn characters_and_moves(text: &str) -> (usize, usize) {
    let mut characters = 0;
    let mut moves = 0;
    for c in text.chars().take(JUDGED) {
        characters += usize::from(c.is_ascii_graphic() || !is_blank(c));
        moves += usize::from(matches!(c, 'r' | 'p' | 's' | 'R' | 'P' | 'S'));
    }
    (characters, moves)
}

/// How many characters must change to make `text` a strategy. Moves alone, in any number from
/// four, are one slip away.
pub fn edits(text: &str) -> usize {
    let (characters, moves) = characters_and_moves(text);
    let edits = characters.max(LETTERS) - moves.min(LETTERS);
    if moves == characters && moves >= 4 { edits.min(1) } else { edits }
}

fn vowels(text: &str) -> usize {
    text.chars().take(JUDGED).filter(|c| "aeiouy".contains(c.to_ascii_lowercase())).count()
}

/// Whether `text` is a strategy, or a near miss that has too few vowels to be a name.
pub fn is_slip(text: &str) -> bool {
    edits(text) <= MOST_EDITS && vowels(text) <= 1
}

/// Whether `text` is a scrap of a strategy: mostly moves, and no word for want of vowels.
fn is_scrap(text: &str) -> bool {
    let (characters, moves) = characters_and_moves(text);
    let is_abbreviation = text.to_lowercase().starts_with("rps") && moves == "rps".len();
    moves >= 2 && 2 * moves > characters && vowels(text) == 0 && !is_abbreviation
}

pub fn is_move(text: &str) -> bool {
    text.parse::<Move>().is_ok()
}

fn single_moves(row: &Row<'_>) -> usize {
    row.values().filter(|value| is_move(value)).count()
}

pub fn strategies_in(row: &Row<'_>) -> usize {
    row.values().filter(|value| edits(value) == 0).count()
        + usize::from(single_moves(row) >= LETTERS)
}

/// Whether a row holds a strategy or a near miss, given the `column` that others have theirs in.
pub fn is_entry(row: &Row<'_>, column: Option<usize>) -> bool {
    let column = column.filter(|_| row.role != Role::Title);
    let own = column.map_or(row.values().last(), |column| Some(row.value(column)));
    row.values().any(|value| edits(value) <= MOST_EDITS)
        || own.is_some_and(is_scrap)
        || single_moves(row) + MOST_EDITS >= LETTERS
}

/// More than two in three, that is, since one may be mistyped.
pub fn holds_only_strategies(row: &Row<'_>) -> bool {
    3 * row.values().filter(|value| is_slip(value)).count() > 2 * row.values().count()
}
