//! A question as a teacher wrote it.

use alloc::{string::String, vec::Vec};

use itertools::Itertools;

use super::{label::Label, text::MarkedText};

/// A row of a question bank, whose key has not been read yet.
///
/// White space around a text is dropped, but the first of several lines keeps its indent. If every
/// choice begins with its own letter or number, as in `A) Lyon` and `B) Paris`, those are dropped too.
#[derive(Clone, Debug, Default)]
pub struct BankRow {
    pub(super) text: MarkedText,
    pub(super) passage: MarkedText,
    /// With the empty ones, since a key counts those too.
    pub(super) choices: Vec<MarkedText>,
    /// The choices as they were written, if they had labels.
    pub(super) labelled_choices: Vec<String>,
    pub(super) key: Key,
}

#[derive(Clone, Debug)]
pub(super) enum Key {
    Written(MarkedText),
    /// The right choice has a column of its own, so the order of the choices means nothing.
    Place(usize),
}

impl Default for Key {
    fn default() -> Self {
        Self::Written(MarkedText::default())
    }
}

impl BankRow {
    /// A question with its `key` in some [form](crate::KeyForm).
    ///
    /// Empty `choices` are not printed, but a letter or a number counts them. A row with no other
    /// choices is an open question, and its key is its answer.
    pub fn new(text: &str, choices: &[&str], key: &str) -> Self {
        Self::marked(text.into(), choices.iter().map_into().collect(), key.into())
    }

    /// A question whose `right` choice is known by its place, from 0. If no other choice is filled,
    /// it is an open question with that answer.
    ///
    /// The order of these `choices` means nothing, so all are shuffled, and those that speak of the
    /// others go last.
    pub fn with_right_choice(text: &str, choices: &[&str], right: usize) -> Self {
        Self::marked_with_right_choice(text.into(), choices.iter().map_into().collect(), right)
    }

    /// As [`BankRow::new`], for texts that may have marks.
    pub fn marked(text: MarkedText, choices: Vec<MarkedText>, key: MarkedText) -> Self {
        Self::trimmed(text, choices, Key::Written(key.trimmed())).without_labels()
    }

    /// As [`BankRow::with_right_choice`], for texts that may have marks.
    pub fn marked_with_right_choice(
        text: MarkedText,
        choices: Vec<MarkedText>,
        right: usize,
    ) -> Self {
        let row = Self::trimmed(text, choices, Key::Place(right));
        if row.filled().all(|(place, _)| place == right) {
            let answer = row.choices.into_iter().nth(right).unwrap_or_default();
            return Self::marked(row.text, Vec::new(), answer);
        }
        row.without_labels()
    }

    /// Makes it a question on this `passage`, unless that is empty.
    #[must_use]
    pub fn on_passage(self, passage: impl Into<MarkedText>) -> Self {
        Self { passage: passage.into().trimmed(), ..self }
    }

    fn trimmed(text: MarkedText, choices: Vec<MarkedText>, key: Key) -> Self {
        let choices = choices.into_iter().map(MarkedText::trimmed).collect();
        Self { text: text.trimmed(), choices, key, ..Self::default() }
    }

    fn without_labels(self) -> Self {
        let Some(choices) = self.choices_after_labels() else { return self };
        let labelled_choices = self.choices.iter().map(|it| it.plain().into()).collect();
        Self { choices, labelled_choices, ..self }
    }

    /// What follows each choice's label, if they are labelled.
    fn choices_after_labels(&self) -> Option<Vec<MarkedText>> {
        Label::in_front_of(self.filled().next()?.1.plain())?;
        let after_label = |text: &str| {
            Label::in_front_of(text).map_or(0, |(_, rest)| text.len() - rest.len())..text.len()
        };
        let mut choices = self.choices.clone();
        let mut labels = Vec::new();
        for choice in choices.iter_mut().filter(|choice| !choice.is_empty()) {
            let (label, _) = Label::in_front_of(choice.plain())?;
            let rest = choice.part(after_label).trimmed();
            *choice = Some(rest).filter(|rest| !rest.is_empty())?;
            labels.push(label);
        }
        let is_number = labels.iter().map(|label| label.is_number).all_equal_value().ok()?;
        let places = labels.iter().map(|label| label.place);
        let rests = choices.iter().filter(|rest| !rest.is_empty());
        let mut naming = labels.iter().zip(rests.clone()).map(|(own, rest)| {
            let is_one_sign = rest.plain().chars().count() == 1;
            let named = Label::all_in(rest.plain()).filter(|it| !it.opens || is_one_sign);
            let mut others = named.filter(|it| it.place != own.place);
            others.any(|it| it.is_number == is_number && it.place < labels.len())
        });
        // `1. Weltkrieg` and `2. Weltkrieg` would be the same without their numbers.
        let differ = !rests.clone().all_equal();
        let are_labels = match self.key {
            // `A - B`, `B - C` and `C - A` only happen to begin in turn.
            Key::Written(_) => places.eq(self.filled().map(|it| it.0)) && naming.contains(&false),
            // These will be shuffled, so `Both A and C` has only the labels to go by.
            Key::Place(_) => places.sorted().eq(0..labels.len()) && !naming.contains(&true),
        };
        (differ && are_labels).then_some(choices)
    }

    /// The choices that are not empty, each with its place.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &MarkedText)> {
        self.choices.iter().enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub(super) fn has_choice(&self, place: usize) -> bool {
        self.choices.get(place).is_some_and(|text| !text.is_empty())
    }

    /// The key, if it is written in some form and has choices to name.
    pub(super) fn written_key(&self) -> Option<&MarkedText> {
        let Key::Written(key) = &self.key else { return None };
        Some(key).filter(|key| !key.is_empty() && self.filled().next().is_some())
    }
}
