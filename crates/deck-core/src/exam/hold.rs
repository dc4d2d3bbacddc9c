//! The rule for which choices may move.
//!
//! To hold a choice needlessly costs a little shuffling, and to move one wrongly costs a pupil's
//! mark. So the least sign is enough.

use alloc::{vec, vec::Vec};

use itertools::Itertools;

use super::{
    fault::RowFault,
    label::{Label, letter},
    own_labels,
    phrases::{Phrases, SpeaksOf},
    row::{BankRow, Key},
};

/// A question's choices before they are shuffled.
pub(super) struct Arrangement {
    /// Each choice's place in its row.
    pub order: Vec<usize>,
    /// The places in `order` of the choices that may move. Each set is shuffled within itself.
    pub free_places: Vec<Vec<usize>>,
}

impl Arrangement {
    pub fn new(row: &BankRow, phrases: &Phrases, keeps_choices: bool) -> Result<Self, RowFault> {
        let mut choices =
            row.filled().map(|(place, text)| (place, phrases.find(text.plain()))).collect_vec();
        let holds_all = match row.key {
            Key::Place(_) => {
                // Only their words order the last ones, so that no place tells which is right.
                choices.sort_by_key(|&(place, kind)| kind.map(|kind| (kind, &row.choices[place])));
                false
            }
            Key::Written(_) => {
                names_any(row, &choices)? || own_labels::remain(row) || keeps_choices
            }
        };
        let places = if holds_all { vec![] } else { Vec::from_iter(0..choices.len()) };
        let free_places =
            places.split(|&place| choices[place].1.is_some()).map(Vec::from).collect();
        Ok(Self { order: choices.into_iter().map(|(place, _)| place).collect(), free_places })
    }
}

/// Whether any of the `choices` names others by their letters, their numbers or their places.
fn names_any(row: &BankRow, choices: &[(usize, Option<SpeaksOf>)]) -> Result<bool, RowFault> {
    let last = choices.iter().filter_map(|&(it, kind)| last_named(row, it, kind.is_some())).max();
    match (0..last.unwrap_or(0)).find(|&place| !row.has_choice(place)) {
        Some(empty) => Err(RowFault::LettersWouldChange { empty }),
        None => Ok(last.is_some() || choices.iter().any(|it| it.1 == Some(SpeaksOf::Places))),
    }
}

/// The last place that the choice at this `place` seems to name. `Vitamins A and C` counts too.
fn last_named(row: &BankRow, place: usize, has_phrase: bool) -> Option<usize> {
    let text = row.choices[place].plain();
    let is_letter_of_choice = |sign| row.filled().any(|(place, _)| letter(place) == sign);
    // Letters may run together in their order, as in `AC`.
    if text.chars().all(is_letter_of_choice) && text.chars().is_sorted() {
        return row.filled().map(|it| it.0).find(|&place| text.ends_with(letter(place)));
    }
    let labels = Label::all_in(text).filter(|it| row.has_choice(it.place)).collect_vec();
    let are_several = [false, true].map(|is_number| {
        !labels.iter().filter(|it| it.is_number() == is_number).map(|it| it.place).all_equal()
    });
    let names = |label: &&Label| {
        // `B only` names a choice, but the English `A` and the Russian `В` open many sentences.
        let is_no_word = !label.may_be_text || matches!(label.sign, 'B'..='Z');
        let may_be_article = label.place == 0 && !label.is_number();
        are_several[usize::from(label.is_number())]
            || label.sign.is_uppercase() && is_no_word
            || has_phrase && !may_be_article
    };
    labels.iter().filter(names).map(|label| label.place).max()
}
