//! A whole bank: its questions, and the rows that are left out.

use alloc::{string::String, vec, vec::Vec};

use itertools::izip;

use super::{
    fault::{BankError, RowFault},
    hold::Arrangement,
    key::{self, RightPlaces},
    key_form::KeyForm,
    own_labels,
    phrases::Phrases,
    question::Question,
    reading::Reading,
    row::BankRow,
};
use crate::grouped::grouped;

/// Questions whose keys have all been read, and of which none repeats another.
#[derive(Clone, Debug)]
pub struct Bank {
    questions: Vec<Question>,
    key_form: Option<KeyForm>,
    repeats: Vec<(usize, usize)>,
    skipped: Vec<(usize, RowFault)>,
}

/// The settings under which rows become a [`Bank`].
///
/// ```
/// use deck_core::{BankReader, BankRow};
///
/// let rows = vec![
///     BankRow::new("Which is a noble gas?", &["Iron", "Neon", "No idea"], "B"),
///     BankRow::new("Which is a metal?", &["Tin", "Argon", "No idea"], ""),
/// ];
/// let bank = BankReader::new().pin("no idea").skip_invalid().read(rows)?;
/// assert_eq!(bank.questions()[0].pinned_choices(), 1);
/// assert_eq!(bank.skipped().len(), 1);
/// # Ok::<(), deck_core::BankError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct BankReader {
    key_form: Option<KeyForm>,
    headings: Vec<String>,
    pins: Vec<String>,
    keeps_choices: bool,
    skips_invalid: bool,
}

impl BankReader {
    /// The keys are read in whichever of letters, numbers from 1 and text fits them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the keys in this `form`, if there is one. Among letters or numbers, a key such as `True`
    /// is still read as text.
    pub fn key_form(self, form: Option<KeyForm>) -> Self {
        Self { key_form: form, ..self }
    }

    /// Lets a key name a choice by the heading of its column, such as `Option B`. A heading that is
    /// just a letter or a number has no say, since such keys have forms of their own.
    pub fn headings(self, headings: &[&str]) -> Self {
        let is_label =
            |it| key::looks_like(it, KeyForm::Letter) || key::looks_like(it, KeyForm::Number);
        let name = |&it| if is_label(it) { String::new() } else { it.into() };
        Self { headings: headings.iter().map(name).collect(), ..self }
    }

    /// Treats each choice that contains `text` as one that speaks of the others. Both are compared as
    /// they [fold](crate::fold()).
    pub fn pin(mut self, text: &str) -> Self {
        self.pins.push(text.into());
        self
    }

    /// Leaves the choices in their order, except in rows [whose order means
    /// nothing](BankRow::with_right_choice).
    pub fn keep_choices(self) -> Self {
        Self { keeps_choices: true, ..self }
    }

    /// Leaves out the faulty rows, if that is [safe](BankError::may_be_skipped).
    pub fn skip_invalid(self) -> Self {
        Self { skips_invalid: true, ..self }
    }

    /// Reads the keys of the `rows`, and finds which of their choices may move. If every choice of
    /// a question begins with its own label, as in `A) Lyon`, that is dropped. So is one such as `A.`
    /// or `1.`, which may be an initial or a day, but only if most questions have such labels.
    ///
    /// # Errors
    ///
    /// Every faulty row. Unless a form is given, the keys are judged in the one that fits the most.
    /// If another fits them as well, each key on which the two disagree is a fault. So numbers count
    /// from 1 only if some key rules out counting from 0.
    pub fn read(&self, mut rows: Vec<BankRow>) -> Result<Bank, BankError> {
        own_labels::remove(&mut rows);
        let reading = Reading::new(&rows, self.key_form, &self.headings);
        let key_form = rows.iter().find_map(BankRow::written_key).map(|_| reading.form);
        let mut bank = Bank { questions: vec![], key_form, repeats: vec![], skipped: vec![] };

        let phrases = Phrases::new(&self.pins);
        let mut worded = Vec::new();
        for (number, row, right) in izip!(0.., rows, reading.keys) {
            match self.question(number, row, right, &phrases) {
                Ok(question) => worded.push((question.wording(), question)),
                Err(fault) => bank.skipped.push((number, fault)),
            }
        }
        grouped(worded).into_values().for_each(|alike| bank.add(alike));
        bank.questions.sort_by_key(Question::row);
        bank.repeats.sort();
        bank.skipped.sort_by_key(|&(row, _)| row);

        let may_be_skipped = !reading.is_in_doubt && !bank.questions.is_empty();
        if bank.skipped.is_empty() || self.skips_invalid && may_be_skipped {
            Ok(bank)
        } else {
            Err(BankError { faults: bank.skipped, may_be_skipped })
        }
    }

    fn question(
        &self,
        number: usize,
        row: BankRow,
        right: RightPlaces,
        phrases: &Phrases,
    ) -> Result<Question, RowFault> {
        if row.text.is_empty() {
            return Err(RowFault::NoQuestion);
        }
        let right = right?;
        let arrangement = Arrangement::new(&row, phrases, self.keeps_choices)?;
        Question::new(number, row, &right, arrangement)
    }
}

impl Bank {
    /// Reads the `rows` as a new [`BankReader`] does, with their keys in this `form` if there is one.
    ///
    /// # Errors
    ///
    /// Those of [`BankReader::read`].
    pub fn new(rows: Vec<BankRow>, form: Option<KeyForm>) -> Result<Self, BankError> {
        BankReader::new().key_form(form).read(rows)
    }

    /// Keeps the first of some questions that are worded `alike`. If their keys differ it keeps none,
    /// as any of them may be the wrong one.
    fn add(&mut self, mut alike: Vec<Question>) {
        let first = alike.remove(0);
        let Some(differing) = alike.iter().find(|it| it.answers() != first.answers()) else {
            self.repeats.extend(alike.iter().map(|it| (it.row(), first.row())));
            return self.questions.push(first);
        };
        self.skipped.extend(alike.iter().chain([&first]).map(|it| {
            let other = if it.answers() == first.answers() { differing } else { &first };
            (it.row(), RowFault::KeysDiffer { other: other.row() })
        }));
    }

    /// The questions, in the order of their rows.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The form in which the keys were read, unless no row needed one.
    pub const fn key_form(&self) -> Option<KeyForm> {
        self.key_form
    }

    /// Each row that was left out as a repeat, and the earlier one whose passage, question and choices
    /// it has. Both count from 0. Case, indentation and marks matter here, but other spacing does not,
    /// and nor does the order of choices that are shuffled.
    pub fn repeats(&self) -> &[(usize, usize)] {
        &self.repeats
    }

    /// Each row that [`BankReader::skip_invalid`] left out, from 0 and in order, with its fault.
    pub fn skipped(&self) -> &[(usize, RowFault)] {
        &self.skipped
    }
}
