//! How much text looks like a strategy. A mistyped one must be an error, never a title or a name.

use itertools::Itertools;
use rps_core::{Move, ParseError, Strategy};

use super::moves::{LETTERS, MoveWords};
use crate::{
    input::{
        Row,
        text::{is_blank, is_gap},
    },
    rps::entrants::is_direction_mark,
};

/// Text this close to a strategy is a near miss. So are a few words, such as `Oppressors`.
pub const MOST_EDITS: usize = 3;

/// Longer text is judged by this many characters.
const JUDGED: usize = 100;

/// A strategy, whose letters may stand in groups.
pub fn parse(text: &str) -> Result<Strategy, ParseError> {
    text.parse().or_else(|_| text.replace(is_spacer, "").parse())
}

/// Whether people put `c` between a strategy's letters, or after them.
pub fn is_spacer(c: char) -> bool {
    is_blank(c) || is_direction_mark(c) || matches!(c, '-' | '–' | '—' | ',' | ';' | '.' | '/')
}

/// How many characters `text` has besides blanks, and how many of them are moves. The spacers in
/// a whole strategy do not count either.
fn characters_and_moves(text: &str) -> (usize, usize) {
    let mut characters = 0;
    let mut moves = 0;
    let mut has_others = false;
    for c in text.chars().take(JUDGED) {
        characters += usize::from(c.is_ascii_graphic() || !is_blank(c));
        let is_move = matches!(c, 'r' | 'p' | 's' | 'R' | 'P' | 'S');
        moves += usize::from(is_move);
        has_others = has_others || !is_move && !is_spacer(c);
    }
    (if moves == LETTERS && !has_others { LETTERS } else { characters }, moves)
}

/// How many characters must change to make `text` a strategy. Moves alone, in any number from
/// four, are one edit away.
pub fn edits(text: &str) -> usize {
    let (characters, moves) = characters_and_moves(text);
    let edits = characters.max(LETTERS) - moves.min(LETTERS);
    if moves == characters && moves >= 4 { edits.min(1) } else { edits }
}

fn vowels(text: &str) -> usize {
    text.chars().take(JUDGED).filter(|c| "aeiouy".contains(c.to_ascii_lowercase())).count()
}

/// Whether `text` is a strategy, or a near miss that has too few vowels to be a name.
pub fn is_typo(text: &str) -> bool {
    edits(text) <= MOST_EDITS && vowels(text) <= 1
}

/// Whether `text` is a try at a strategy that is far off: a scrap of one, a typo among spacers,
/// ten of some other three signs, or moves spelt out. The name of the game is none of these.
fn is_attempt(text: &str) -> bool {
    let text = String::from_iter(text.chars().take(JUDGED)).to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_the_game = matches!(words.clone().join("").as_str(), "" | "rps" | "rockpaperscissors");
    let (characters, moves) = characters_and_moves(&text);
    let is_scrap = moves >= 2 && 2 * moves > characters && vowels(&text) == 0;
    let is_spaced_typo = is_typo(&text.replace(is_spacer, ""));
    let signs = text.chars().sorted().dedup().count();
    let is_in_other_signs =
        characters == LETTERS && signs <= Move::ALL.len() && text.contains(char::is_alphanumeric);
    let is_spelt_out =
        words.clone().count() > 1 && words.clone().all(|word| word.parse::<Move>().is_ok());
    is_in_other_signs || !is_the_game && (is_scrap || is_spaced_typo || is_spelt_out)
}

fn single_moves(row: &Row<'_>, moves: &MoveWords) -> usize {
    row.values().filter(|value| moves.is_move(value)).count()
}

pub fn strategies_in(row: &Row<'_>, moves: &MoveWords) -> usize {
    row.values().filter(|value| edits(value) == 0).count()
        + usize::from(single_moves(row, moves) >= LETTERS)
}

/// Whether a row holds a strategy or a near miss. `own` is what it has where others have theirs.
pub fn is_entry(row: &Row<'_>, own: Option<&str>, moves: &MoveWords) -> bool {
    row.values().any(|value| edits(value) <= MOST_EDITS)
        || own.is_some_and(is_attempt)
        || single_moves(row, moves) + MOST_EDITS >= LETTERS
        || is_uncut_entry(row)
}

/// Whether a row's only value has a strategy among its words, as if its separator were another.
pub fn is_uncut_entry(row: &Row<'_>) -> bool {
    let value = row.value(0);
    row.extent() == (0..1) && !is_typo(value) && value.split(is_gap).any(is_typo)
}

/// More than two in three, that is, since one may be mistyped.
pub fn holds_only_strategies(row: &Row<'_>) -> bool {
    3 * row.values().filter(|value| is_typo(value)).count() > 2 * row.values().count()
}
