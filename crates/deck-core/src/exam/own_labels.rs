//! The labels that a bank has in front of its choices, as in `A) Lyon` and `B) Paris`.

use alloc::vec::Vec;
use core::mem;

use itertools::Itertools;

use super::{
    key,
    key_form::KeyForm,
    label::Label,
    row::{BankRow, Key},
    text::MarkedText,
};

/// Drops the labels of each row that has them. `A. Einstein` and `1. Mai` may be what they say, so
/// such labels are dropped only if most of the bank's questions have letters, or numbers, too.
pub(super) fn remove(rows: &mut [BankRow]) {
    let questions = rows.iter().filter(|row| row.filled().next().is_some()).count();
    let found = rows.iter_mut().filter_map(|row| Some((split(row)?, row))).collect_vec();
    let numbered = found.iter().filter(|((label, _), _)| label.is_number()).count();
    let lettered = found.len() - numbered;
    for ((label, choices), row) in found {
        let is_usual = 2 * if label.is_number() { numbered } else { lettered } > questions;
        if is_usual || !label.may_be_text {
            row.labelled_choices = mem::replace(&mut row.choices, choices);
        }
    }
}

/// Whether the choices still begin with what may be their labels.
pub(super) fn remain(row: &BankRow) -> bool {
    labels(row).is_some_and(|labels| are_in_turn(&labels, row))
}

/// Under `B) Paris` and `A) Lyon`, the key `A` may be either choice.
pub(super) fn contradict_key(row: &BankRow, form: KeyForm) -> bool {
    let Some(labels) = labels(row) else { return false };
    let are_like_key = |label: &Label| label.is_number() == (form != KeyForm::Letter);
    form != KeyForm::Text
        && row.written_key().is_some_and(|key| key::looks_like(key.plain(), form))
        && labels.iter().all(|label| are_like_key(label) && label.place < row.choices.len())
        && labels.iter().map(|label| label.place).sorted().dedup().count() == labels.len()
        && !are_in_turn(&labels, row)
}

/// The label of each choice that is filled, if all have one.
fn labels(row: &BankRow) -> Option<Vec<Label>> {
    row.filled().map(|(_, text)| Some(Label::in_front_of(text.plain())?.0)).collect()
}

fn are_in_turn(labels: &[Label], row: &BankRow) -> bool {
    labels.iter().map(|label| label.place).eq(row.filled().map(|(place, _)| place))
}

/// The first label and what follows each, if every choice begins with its own letter or number.
fn split(row: &BankRow) -> Option<(Label, Vec<MarkedText>)> {
    let labels = labels(row)?;
    let is_number = labels.iter().map(Label::is_number).all_equal_value().ok()?;
    let after_label = |text: &str| {
        Label::in_front_of(text).map_or(0, |(_, rest)| text.len() - rest.len())..text.len()
    };
    let choices = row.choices.iter().map(|it| it.part(after_label).trimmed()).collect_vec();
    let rests = row.filled().map(|(place, _)| &choices[place]).collect_vec();

    let names_another = |(own, rest): (&Label, &&MarkedText)| {
        let named = Label::all_in(rest.plain()).filter(|it| it.is_number() == is_number);
        named
            .filter(|it| !it.may_be_text)
            .any(|it| it.place != own.place && it.place < labels.len())
    };
    let mut pairs = labels.iter().zip(&rests);
    let are_labels = match row.key {
        // `A - B`, `B - C` and `C - A` only happen to begin in turn.
        Key::Written(_) => are_in_turn(&labels, row) && !pairs.all(names_another),
        // These will be shuffled, so `Both A and C` has only the labels to go by.
        Key::Place(_) => {
            labels.iter().map(|it| it.place).sorted().eq(0..labels.len())
                && !pairs.any(names_another)
        }
    };
    // `1. Weltkrieg` and `2. Weltkrieg` would be the same without their numbers.
    let say_enough = !rests.iter().all_equal() && rests.iter().all(|rest| !rest.is_empty());
    // Under `Which are metals? (1) tin (2) neon`, the choice `(1) only` is whole.
    let is_in_question = |(_, choice): (usize, &MarkedText)| {
        let label = &choice.plain()[..after_label(choice.plain()).start];
        [&row.text, &row.passage].iter().any(|text| text.plain().contains(label.trim()))
    };
    let name_statements = row.filled().take(2).all(is_in_question);
    (are_labels && say_enough && !name_statements).then(|| (labels[0], choices))
}
