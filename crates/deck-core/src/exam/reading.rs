//! Reading all the keys of a bank: which form they are in, and whether that is beyond doubt.
//!
//! Every key is read in every form, and the bank's form is the one that fits the most. Another form
//! is ruled out by a key that fits the bank's form but not that one. A form that is not ruled out
//! must agree with the bank's form on every key.

use alloc::{string::String, vec::Vec};

use itertools::Itertools;

use super::{
    fault::RowFault,
    key::{self, RightPlaces},
    key_form::KeyForm,
    own_labels,
    row::BankRow,
};

/// A key that fits only another form passes for a slip if so many keys rule that form out.
const KEYS_FOR_EACH_SLIP: usize = 10;

/// Every row's key, in the bank's form.
pub(super) struct Reading {
    pub form: KeyForm,
    pub keys: Vec<RightPlaces>,
    /// Whether the faults suggest that the other keys have been misread too.
    pub is_in_doubt: bool,
}

impl Reading {
    pub fn new(rows: &[BankRow], given: Option<KeyForm>, headings: &[String]) -> Self {
        let mut keys = rows.iter().map(|row| Meanings::new(row, headings)).collect_vec();
        let form = given.unwrap_or_else(|| likeliest_form(&keys));

        // A word such as `True` is text in every form. It rules none out, and it shows that any
        // other key of this bank may be text too.
        let mut has_words = false;
        for key in keys.iter_mut().filter(|key| key.is_word_among(form)) {
            key.by_form = KeyForm::ALL.map(|_| key.read(KeyForm::Text).clone());
            has_words = true;
        }
        let fit_only = |one, other| count(&keys, |key| key.fits(one) && key.misses(other));
        let is_possible =
            |&other: &_| fit_only(form, other) == 0 || other == KeyForm::Text && has_words;
        let possible = KeyForm::ALL.into_iter().filter(is_possible).collect_vec();
        let is_suspected = |other| {
            fit_only(form, other) < KEYS_FOR_EACH_SLIP * fit_only(other, form)
                && keys.iter().any(|key| key.differs(form, other))
        };

        let read = |key: &Meanings<'_>| match given {
            Some(form) => key.read(form).clone(),
            None => key.read_beyond_doubt(form, &possible),
        };
        let read = keys.iter().map(read).collect_vec();
        let is_in_doubt = count(&keys, |key| key.misses(form)) > count(&keys, |key| key.fits(form))
            || KeyForm::ALL.into_iter().any(is_suspected)
            || read.iter().any(|key| matches!(key, Err(RowFault::TwoReadings { .. })));
        Self { form, keys: read, is_in_doubt }
    }
}

/// A true-or-false question often has a word for its key in any bank, so those count only in a tie.
fn likeliest_form(keys: &[Meanings<'_>]) -> KeyForm {
    let misses = |&form: &KeyForm| {
        let telling = count(keys, |key| key.misses(form) && key.row.filled().count() > 2);
        (telling, count(keys, |key| key.misses(form)))
    };
    match KeyForm::ALL.into_iter().min_by_key(misses) {
        // Numbers from 0 are never guessed, as 0 and 1 may as well mean false and true.
        Some(KeyForm::Index) | None => KeyForm::Number,
        Some(form) => form,
    }
}

fn count(keys: &[Meanings<'_>], counts: impl Fn(&Meanings<'_>) -> bool) -> usize {
    keys.iter().filter(|key| counts(key)).count()
}

/// What one row's key means in each form.
struct Meanings<'a> {
    row: &'a BankRow,
    by_form: [RightPlaces; KeyForm::ALL.len()],
}

impl<'a> Meanings<'a> {
    fn new(row: &'a BankRow, headings: &[String]) -> Self {
        Self { row, by_form: KeyForm::ALL.map(|form| key::read(row, form, headings)) }
    }

    fn read(&self, form: KeyForm) -> &RightPlaces {
        &self.by_form[form as usize]
    }

    fn fits(&self, form: KeyForm) -> bool {
        self.read(form).as_ref().is_ok_and(|places| !places.is_empty())
    }

    /// Whether it names no choice in this `form`. An empty key neither fits nor misses.
    fn misses(&self, form: KeyForm) -> bool {
        matches!(self.read(form), Err(RowFault::NoSuchChoice(_) | RowFault::Zero))
    }

    fn differs(&self, one: KeyForm, other: KeyForm) -> bool {
        self.fits(one) && self.fits(other) && self.read(one) != self.read(other)
    }

    /// Whether it is plainly not in this `form`, and has no other meaning than its text.
    fn is_word_among(&self, form: KeyForm) -> bool {
        self.misses(form)
            && self.fits(KeyForm::Text)
            && self.row.written_key().is_some_and(|key| !key::looks_like(key.plain(), form))
            && !KeyForm::ALL.into_iter().any(|other| self.differs(other, KeyForm::Text))
    }

    /// Its meaning in this `form`, unless it has another in one of the `possible` forms.
    fn read_beyond_doubt(&self, form: KeyForm, possible: &[KeyForm]) -> RightPlaces {
        let right = self.read(form).clone()?;
        for other in KeyForm::ALL {
            let is_possible = possible.contains(&other);
            match self.read(other) {
                // The key `AB` may be two letters or a blood group, whatever the other keys are.
                Ok(places) if *places != right && (is_possible || places.len() < right.len()) => {
                    let text = |&place: &usize| self.row.choices[place].plain();
                    let answers = [&right, places].map(|it| it.iter().map(text).join("; "));
                    return Err(RowFault::TwoReadings { forms: [form, other], answers });
                }
                Err(RowFault::ChoicesAlike) if is_possible => return Err(RowFault::ChoicesAlike),
                _ => {}
            }
        }
        if own_labels::contradict_key(self.row, form) {
            return Err(RowFault::LabelsOutOfTurn);
        }
        Ok(right)
    }
}
