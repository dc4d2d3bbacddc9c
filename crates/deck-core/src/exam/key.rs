//! Reading a key: which choices it names.

use alloc::{vec, vec::Vec};

use itertools::Itertools;

use super::{
    fault::RowFault,
    row::{BankRow, Key},
};
use crate::{MAX_CHOICES, fold};

/// What may stand between several right choices, the least likely to be part of one first.
const SEPARATORS: [char; 4] = ['\n', '|', ';', ','];

/// How a bank's keys name the right choices. Several have a comma, a semicolon, a bar or a line
/// break between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyForm {
    /// `B`, `b)`, `A,C` or `AC`.
    Letter,
    /// `2` or `1;3`, where the first choice is 1.
    Number,
    /// `1` or `0;2`, where the first choice is 0.
    Index,
    /// The choice itself: as it is written, or failing that as it [folds](crate::fold()). A key
    /// that is the whole of one choice is never taken for several.
    Text,
}

impl KeyForm {
    pub(super) const fn in_words(self) -> &'static str {
        match self {
            Self::Letter => "a letter",
            Self::Number => "a number from 1",
            Self::Index => "a number from 0",
            Self::Text => "text",
        }
    }
}

/// The letter of a place below [`MAX_CHOICES`].
pub(super) const fn letter(place: usize) -> char {
    (b'A' + place as u8) as char
}

pub(super) fn place_of_letter(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_uppercase() as u8 - b'A'))
}

/// The places of the right choices of `row`, in order. An open question has none.
pub(super) fn read(row: &BankRow, form: KeyForm) -> Result<Vec<usize>, RowFault> {
    if row.is_open() {
        return Ok(Vec::new());
    } else if row.filled().count() == 1 {
        return Err(RowFault::OneChoice);
    } else if row.filled().any(|(place, _)| place >= MAX_CHOICES) {
        return Err(RowFault::TooManyChoices);
    }
    let places = match &row.key {
        Key::Place(place) if row.has_choice(*place) => Some(vec![*place]),
        Key::Written(key) if !key.is_empty() => match form {
            KeyForm::Letter => letters(key),
            KeyForm::Number if numbers(key).is_some_and(|it| it.contains(&0)) => {
                return Err(RowFault::Zero);
            }
            KeyForm::Number => numbers(key).map(|it| it.iter().map(|number| number - 1).collect()),
            KeyForm::Index => numbers(key),
            KeyForm::Text => texts(key, row)?,
        },
        _ => return Err(RowFault::NoKey),
    };
    let places = places.into_iter().flatten().sorted().collect_vec();
    let names_one_twice = places.iter().dedup().count() < places.len();
    if places.is_empty() || names_one_twice || !places.iter().all(|&it| row.has_choice(it)) {
        return Err(RowFault::NoSuchChoice(form));
    }
    Ok(places)
}

/// The parts of a key of letters or numbers, without the marks in `(a)` or `2.`.
fn labels(key: &str) -> impl Iterator<Item = &str> {
    let parts = key.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let parts = parts.filter(|part| !part.is_empty());
    parts.map(|part| part.trim_start_matches('(').trim_end_matches([')', '.']))
}

fn letters(key: &str) -> Option<Vec<usize>> {
    labels(&fold(key)).flat_map(str::chars).map(place_of_letter).collect()
}

fn numbers(key: &str) -> Option<Vec<usize>> {
    // A program may write 2 as `2.0`.
    let number = |label: &str| label.strip_suffix(".0").unwrap_or(label).parse().ok();
    labels(&fold(key)).map(number).collect()
}

fn texts(key: &str, row: &BankRow) -> Result<Option<Vec<usize>>, RowFault> {
    if let Some(place) = place_of_text(key, row)? {
        return Ok(Some(vec![place]));
    }
    let Some(separator) = SEPARATORS.into_iter().find(|&it| key.contains(it)) else {
        return Ok(None);
    };
    key.split(separator).map(|part| place_of_text(part.trim(), row)).collect()
}

/// `CO` and `Co` may both be choices, so the spelling counts wherever it settles the matter.
fn place_of_text(text: &str, row: &BankRow) -> Result<Option<usize>, RowFault> {
    let mut found = row.filled().filter(|&(_, choice)| choice == text).collect_vec();
    if found.is_empty() {
        let folded = fold(text);
        found.extend(row.filled().filter(|&(_, choice)| fold(choice) == folded));
    }
    found.iter().map(|&(place, _)| place).at_most_one().map_err(|_| RowFault::ChoicesAlike)
}
