//! A question as a teacher wrote it.

use alloc::{string::String, vec::Vec};

/// A row of a question bank, whose key has not been read yet. White space around a text is dropped.
#[derive(Clone, Debug)]
pub struct BankRow {
    pub(super) text: String,
    pub(super) passage: String,
    /// With the empty ones, since a key counts those too.
    pub(super) choices: Vec<String>,
    pub(super) key: Key,
}

#[derive(Clone, Debug)]
pub(super) enum Key {
    Written(String),
    Place(usize),
}

impl BankRow {
    /// A question with its `key` in some [form](crate::KeyForm).
    ///
    /// Empty `choices` are not printed, but a letter or a number counts them. A row with no other
    /// choices is an open question, and its key is its answer.
    pub fn new(text: &str, choices: &[&str], key: &str) -> Self {
        Self {
            text: text.trim().into(),
            passage: String::new(),
            choices: choices.iter().map(|choice| choice.trim().into()).collect(),
            key: Key::Written(key.trim().into()),
        }
    }

    /// A question whose `right` choice is known by its place, from 0. If no other choice is filled,
    /// it is an open question with that answer. A choice such as `All of the above` goes last.
    pub fn with_right_choice(text: &str, choices: &[&str], right: usize) -> Self {
        let row = Self { key: Key::Place(right), ..Self::new(text, choices, "") };
        if row.filled().all(|(place, _)| place == right) {
            return Self::new(text, &[], choices.get(right).unwrap_or(&""));
        }
        row
    }

    /// Makes it a question on this `passage`, unless that is empty.
    #[must_use]
    pub fn on_passage(self, passage: &str) -> Self {
        Self { passage: passage.trim().into(), ..self }
    }

    /// The choices that are not empty, each with its place.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.choices.iter().map(String::as_str).enumerate().filter(|(_, text)| !text.is_empty())
    }

    pub(super) fn has_choice(&self, place: usize) -> bool {
        self.choices.get(place).is_some_and(|text| !text.is_empty())
    }

    pub(super) fn is_open(&self) -> bool {
        self.filled().next().is_none()
    }
}
