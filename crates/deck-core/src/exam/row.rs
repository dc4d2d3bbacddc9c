//! A question as a teacher wrote it.

use alloc::vec::Vec;

use super::text::MarkedText;

/// A row of a question bank, whose key has not been read yet.
///
/// Each text is a string or a [`MarkedText`]. White space around it is dropped, but the first of
/// several lines keeps its indent.
#[derive(Clone, Debug)]
pub struct BankRow {
    pub(super) text: MarkedText,
    pub(super) passage: MarkedText,
    /// With the empty ones, since a key counts those too.
    pub(super) choices: Vec<MarkedText>,
    /// The choices as they were written, if their labels have been dropped.
    pub(super) labelled_choices: Vec<MarkedText>,
    pub(super) key: Key,
}

#[derive(Clone, Debug)]
pub(super) enum Key {
    Written(MarkedText),
    /// The right choice has a column of its own, so the order of the choices means nothing.
    Place(usize),
}

impl BankRow {
    /// A question with its `key` in some [form](crate::KeyForm).
    ///
    /// Empty `choices` are not printed, but a letter or a number counts them. A row with no other
    /// choices is an open question, and its key is its answer.
    pub fn new<T: Into<MarkedText> + Clone>(
        text: impl Into<MarkedText>,
        choices: &[T],
        key: T,
    ) -> Self {
        Self {
            text: text.into().trimmed(),
            passage: MarkedText::default(),
            choices: choices.iter().map(|choice| choice.clone().into().trimmed()).collect(),
            labelled_choices: Vec::new(),
            key: Key::Written(key.into().trimmed()),
        }
    }

    /// A question whose `right` choice is known by its place, from 0. If no other choice is filled,
    /// it is an open question with that answer.
    ///
    /// The order of these `choices` means nothing, so all are shuffled, and those that speak of the
    /// others go last.
    pub fn with_right_choice<T: Into<MarkedText> + Clone + Default>(
        text: impl Into<MarkedText>,
        choices: &[T],
        right: usize,
    ) -> Self {
        let row = Self::new(text, choices, choices.get(right).cloned().unwrap_or_default());
        if row.filled().all(|(place, _)| place == right) {
            Self { choices: Vec::new(), ..row }
        } else {
            Self { key: Key::Place(right), ..row }
        }
    }

    /// Makes it a question on this `passage`, unless that is empty.
    #[must_use]
    pub fn on_passage(self, passage: impl Into<MarkedText>) -> Self {
        Self { passage: passage.into().trimmed(), ..self }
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
