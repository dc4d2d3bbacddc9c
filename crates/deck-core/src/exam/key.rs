//! Reading one key in one form: which choices it names.

use alloc::{string::String, vec, vec::Vec};

use itertools::{Itertools, chain};

use super::{
    fault::RowFault,
    key_form::KeyForm,
    row::{BankRow, Key},
    text::MarkedText,
};
use crate::{MAX_CHOICES, fold};

/// What may stand between several right choices, the least likely to be part of one first.
const SEPARATORS: [char; 4] = ['\n', '|', ';', ','];

/// What may stand between letters or numbers as well.
const CONJUNCTIONS: [&str; 2] = ["and", "&"];

/// The places of the right choices in order, of which an open question has none.
pub(super) type RightPlaces = Result<Vec<usize>, RowFault>;

/// `headings` are those of the columns of choices, if they have any.
pub(super) fn read(row: &BankRow, form: KeyForm, headings: &[String]) -> RightPlaces {
    match row.filled().collect_vec()[..] {
        [] => return Ok(Vec::new()),
        [_] => return Err(RowFault::OneChoice),
        [.., (last, _)] if last >= MAX_CHOICES => return Err(RowFault::TooManyChoices),
        _ => {}
    }
    let places = match &row.key {
        Key::Place(place) if row.has_choice(*place) => Some(vec![*place]),
        Key::Written(key) if !key.is_empty() => match form {
            KeyForm::Letter => letters(key.plain()),
            KeyForm::Number => numbers(key.plain())
                .map(|it| it.iter().map(|it| it.checked_sub(1).ok_or(RowFault::Zero)).collect())
                .transpose()?,
            KeyForm::Index => numbers(key.plain()),
            KeyForm::Text => texts(key, row, headings)?,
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

/// Whether `text` is plainly written in this `form`, whatever the choices are.
pub(super) fn looks_like(text: &str, form: KeyForm) -> bool {
    match form {
        KeyForm::Letter => letters(text).is_some_and(|letters| letters.len() == 1),
        KeyForm::Number | KeyForm::Index => numbers(text).is_some(),
        KeyForm::Text => true,
    }
}

/// The parts of a key of letters or numbers, without the marks in `(a)` or `2.`.
fn labels(folded: &str) -> impl Iterator<Item = &str> {
    let parts = folded.split([' ', '|', ';', ',', '、']);
    let parts = parts.filter(|part| !part.is_empty() && !CONJUNCTIONS.contains(part));
    parts.map(|part| part.trim_start_matches('(').trim_end_matches([')', '.']))
}

fn letters(key: &str) -> Option<Vec<usize>> {
    let place = |letter: u8| letter.is_ascii_lowercase().then(|| usize::from(letter - b'a'));
    labels(&fold(key)).flat_map(str::bytes).map(place).collect()
}

fn numbers(key: &str) -> Option<Vec<usize>> {
    // A program may write 2 as `2.0`.
    let number = |label: &str| label.strip_suffix(".0").unwrap_or(label).parse().ok();
    labels(&fold(key)).map(number).collect()
}

fn texts(
    key: &MarkedText,
    row: &BankRow,
    headings: &[String],
) -> Result<Option<Vec<usize>>, RowFault> {
    if let Some(place) = place_of_text(key, row, headings)? {
        return Ok(Some(vec![place]));
    }
    let Some(separator) = SEPARATORS.into_iter().find(|&it| key.plain().contains(it)) else {
        return Ok(None);
    };
    let parts = key.plain().split(separator);
    parts.map(|part| place_of_text(&part.trim().into(), row, headings)).collect()
}

/// `CO` and `Co` may both be choices, so case and marks count wherever they settle the matter.
fn place_of_text(
    key: &MarkedText,
    row: &BankRow,
    headings: &[String],
) -> Result<Option<usize>, RowFault> {
    let named = |is_name: &dyn Fn(&str) -> bool| {
        let has_name = |&(place, choice): &(usize, &MarkedText)| {
            let labelled = row.labelled_choices.get(place).map(MarkedText::plain);
            chain!([choice.plain()], labelled, headings.get(place).map(String::as_str)).any(is_name)
        };
        row.filled().filter(has_name).collect_vec()
    };
    let mut found = named(&|name| name == key.plain());
    if found.is_empty() {
        let folded = fold(key.plain());
        found = named(&|name| !name.is_empty() && fold(name) == folded);
    } else if key.has_marks() && found.iter().any(|&(_, choice)| choice == key) {
        found.retain(|&(_, choice)| choice == key);
    }
    found.iter().map(|&(place, _)| place).at_most_one().map_err(|_| RowFault::ChoicesAlike)
}
