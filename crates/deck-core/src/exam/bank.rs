//! A whole bank: the form of its keys, and its repeated questions.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use itertools::{Itertools, izip};

use super::{
    fault::{BankError, RowFault},
    key::{self, KeyForm},
    question::{Question, evenly_spaced},
    row::{BankRow, Key},
};
use crate::fold;

/// Numbers from 0 are never guessed: most keys that fit them fit numbers from 1 too.
const GUESSED_FORMS: [KeyForm; 3] = [KeyForm::Letter, KeyForm::Number, KeyForm::Text];

/// Questions whose keys have all been read, and of which none repeats another.
#[derive(Clone, Debug)]
pub struct Bank {
    questions: Vec<Question>,
    key_form: Option<KeyForm>,
    repeats: Vec<(usize, usize)>,
}

impl Bank {
    /// Reads the keys of the `rows` in this `form`, or else in whichever of letters, numbers from 1
    /// and text fits them all.
    ///
    /// # Errors
    ///
    /// Every faulty row. If no form fits all keys, they are judged in the one that fits the most.
    /// If two fit, each key on which they disagree is a fault. So is a key that seems to name
    /// several choices, and is the whole text of one.
    pub fn new(rows: Vec<BankRow>, form: Option<KeyForm>) -> Result<Self, BankError> {
        let reading = form.map_or_else(|| Reading::guess(&rows), |form| Reading::new(&rows, form));
        let has_form = rows.iter().any(|row| matches!(row.key, Key::Written(_)) && !row.is_open());
        let key_form = has_form.then_some(reading.form);

        let mut bank = Self { questions: Vec::new(), key_form, repeats: Vec::new() };
        let mut seen = BTreeMap::new();
        let mut faults = Vec::new();
        for (number, row, right) in izip!(0.., rows, reading.keys) {
            let question = right.and_then(|right| Question::new(number, row, &right));
            if let Err(fault) = question.and_then(|question| bank.add(question, &mut seen)) {
                faults.push((number, fault));
            }
        }
        if faults.is_empty() { Ok(bank) } else { Err(BankError { faults }) }
    }

    /// `seen` has the place of each question so far.
    fn add(&mut self, new: Question, seen: &mut BTreeMap<Wording, usize>) -> Result<(), RowFault> {
        let place = *seen.entry(Wording::of(&new)).or_insert(self.questions.len());
        match self.questions.get(place) {
            None => self.questions.push(new),
            Some(old) if answers(old) == answers(&new) => self.repeats.push((new.row(), old.row())),
            Some(old) => return Err(RowFault::KeysDiffer { earlier: old.row() }),
        }
        Ok(())
    }

    /// Keeps each choice that contains `text` in its place. Both are compared as they
    /// [fold](crate::fold()).
    #[must_use]
    pub fn pin(mut self, text: &str) -> Self {
        let folded = fold(text);
        self.questions.iter_mut().for_each(|question| question.pin(&folded));
        self
    }

    /// The questions, in the order of their rows.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The form in which the keys were read, unless no row needed one.
    pub const fn key_form(&self) -> Option<KeyForm> {
        self.key_form
    }

    /// Each row that was left out, and the earlier one whose passage, question and choices it has.
    /// Both count from 0. Case and indentation matter here, but other spacing does not, and nor does
    /// the order of the choices unless one names letters.
    pub fn repeats(&self) -> &[(usize, usize)] {
        &self.repeats
    }
}

/// Every row's key, in one form.
struct Reading {
    form: KeyForm,
    keys: Vec<Result<Vec<usize>, RowFault>>,
}

impl Reading {
    fn new(rows: &[BankRow], form: KeyForm) -> Self {
        Self { form, keys: rows.iter().map(|row| key::read(row, form)).collect() }
    }

    fn guess(rows: &[BankRow]) -> Self {
        let mut readings = GUESSED_FORMS.map(|form| Self::new(rows, form));
        readings.sort_by_key(|reading| (reading.misfits(), reading.faults().count()));
        let [mut best, others @ ..] = readings;
        for rival in &others {
            let fits = rival.fits();
            for (row, key, other) in izip!(rows, &mut best.keys, &rival.keys) {
                let texts =
                    |right: &Vec<usize>| right.iter().map(|&it| &row.choices[it]).join("; ");
                // The key `AB` may be two letters or a blood group, whatever the other keys are.
                let is_in_doubt = |one: &[usize], other: &[usize]| fits || one.len() > other.len();
                match (&*key, other) {
                    (Ok(one), Ok(other)) if one != other && is_in_doubt(one, other) => {
                        let (forms, answers) = ([best.form, rival.form], [one, other].map(texts));
                        *key = Err(RowFault::TwoReadings { forms, answers });
                    }
                    (Ok(_), Err(fault)) if fits => *key = Err(fault.clone()),
                    _ => {}
                }
            }
        }
        best
    }

    /// Whether the keys may be in this form, even if some rows have faults of another kind.
    fn fits(&self) -> bool {
        self.misfits() == 0 && !self.faults().contains(&RowFault::Zero)
    }

    fn faults(&self) -> impl Iterator<Item = &RowFault> {
        self.keys.iter().filter_map(|key| key.as_ref().err())
    }

    /// How many keys seem to be in another form.
    fn misfits(&self) -> usize {
        self.faults().filter(|fault| matches!(fault, RowFault::NoSuchChoice(_))).count()
    }
}

/// What makes two rows the same question.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Wording {
    passage: String,
    text: String,
    choices: Vec<String>,
}

impl Wording {
    fn of(question: &Question) -> Self {
        let mut choices = question.choices().map(evenly_spaced).collect_vec();
        if !question.names_letters() {
            choices.sort();
        }
        Self {
            passage: question.spaced_passage.clone(),
            text: evenly_spaced(question.text()),
            choices,
        }
    }
}

fn answers(question: &Question) -> Vec<String> {
    question.right_choices().chain(question.open_answer()).map(evenly_spaced).sorted().collect()
}
