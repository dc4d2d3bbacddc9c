//! What can be wrong with a bank.

use alloc::{format, string::String, vec::Vec};

use itertools::Itertools;

use super::key_form::KeyForm;
use crate::MAX_CHOICES;

/// The rows of a bank that cannot be used. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .faults.iter().map(|(row, fault)| format!("row {}: {fault}", row + 1)).join("\n"))]
pub struct BankError {
    pub(super) faults: Vec<(usize, RowFault)>,
    pub(super) may_be_skipped: bool,
}

impl BankError {
    /// Each such row, from 0 and in order, with what is wrong with it.
    pub fn faults(&self) -> &[(usize, RowFault)] {
        &self.faults
    }

    /// Whether the other rows make a sound bank. They do not if there are none, or if the faults
    /// suggest that all the keys have been read in the wrong form.
    pub const fn may_be_skipped(&self) -> bool {
        self.may_be_skipped
    }
}

/// Why a row of a bank cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowFault {
    /// The question's text is empty.
    #[error("the question is missing")]
    NoQuestion,
    /// Only one choice is filled.
    #[error("a question needs at least two choices, or none if it is open")]
    OneChoice,
    /// A choice comes after the first [`MAX_CHOICES`].
    #[error("the limit is {MAX_CHOICES} choices")]
    TooManyChoices,
    /// There are choices, and the key is empty.
    #[error("the key is missing")]
    NoKey,
    /// In this form, the key does not name choices that are filled, each of them once.
    #[error("read as {}, this key fits no choice", .0.in_words())]
    NoSuchChoice(KeyForm),
    /// A key that should count from 1 has a 0.
    #[error("read as a number from 1, this key fits no choice, as there is no choice 0")]
    Zero,
    /// The key fits two choices, or a wrong choice has the very text of a right one.
    #[error("this key fits two choices, as they read the same")]
    ChoicesAlike,
    /// A choice such as `Both A and C` names a letter that would change, as an empty choice
    /// before that letter is not printed.
    #[error(
        "this choice is empty, so the later ones would get other letters, but a choice seems to name one of those"
    )]
    #[non_exhaustive]
    LettersWouldChange {
        /// The place of the empty choice, from 0.
        empty: usize,
    },
    /// The choices have labels like the key, but in another order, as in `B) Paris` and `A) Lyon`.
    #[error("the choices' labels are not in turn, so this key may mean a label or a place")]
    LabelsOutOfTurn,
    /// Two forms may be meant, and they disagree on this key.
    #[error(
        "this key can be read in two ways: as {} it means \"{:.60}\", and as {} \"{:.60}\"",
        .forms[0].in_words(), .answers[0], .forms[1].in_words(), .answers[1]
    )]
    #[non_exhaustive]
    TwoReadings {
        /// The two forms.
        forms: [KeyForm; 2],
        /// The text of the right choices in each.
        answers: [String; 2],
    },
    /// Another row has the same question and choices, and another answer.
    #[error("another row has the same question and choices, but a different key")]
    #[non_exhaustive]
    KeysDiffer {
        /// That row, from 0.
        other: usize,
    },
}
