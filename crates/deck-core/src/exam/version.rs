//! One version of an exam: its questions, and the order of each one's choices.

use alloc::{string::String, vec::Vec};

use itertools::{Itertools, chain};
use rand::Rng;

use super::{
    label::letter,
    question::{Choice, Question},
    text::MarkedText,
};
use crate::{Fairness, draw, grouped::grouped};

/// A code has only consonants, so that it spells no word and no spreadsheet takes it for a number.
const CODE_LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: u32 = 5;

/// The constants of the 64-bit hash FNV-1a.
const FNV_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// One version of an [`Exam`](crate::Exam).
#[derive(Clone, Debug)]
pub struct Version<'a> {
    questions: Vec<PrintedQuestion<'a>>,
    fairness: Fairness,
}

/// A question with its choices in the order that one [`Version`] has them.
#[derive(Clone, Debug)]
pub struct PrintedQuestion<'a> {
    question: &'a Question,
    choices: Vec<&'a Choice>,
}

impl<'a> Version<'a> {
    /// The choices stand as in the bank.
    pub(super) fn new(questions: impl Iterator<Item = &'a Question>, fairness: Fairness) -> Self {
        let printed = |question: &'a Question| PrintedQuestion {
            question,
            choices: question.choices.iter().collect(),
        };
        Self { questions: questions.map(printed).collect(), fairness }
    }

    pub(super) fn restore_order(&mut self) {
        let sorted = self.by_passage().sorted_by_key(|questions| questions[0].question.row());
        self.questions = sorted.flatten().cloned().collect();
    }

    pub(super) fn shuffle_choices(&mut self, rng: &mut dyn Rng) {
        for PrintedQuestion { question, choices } in &mut self.questions {
            for places in &question.free_places {
                let mut shuffled = places.clone();
                draw::shuffle(&mut shuffled, rng);
                for (&to, from) in places.iter().zip(shuffled) {
                    choices[to] = &question.choices[from];
                }
            }
        }
    }

    /// Swaps each right choice into a place that is dealt to it. That leaves the wrong choices in
    /// a uniform order, if all were in one.
    pub(super) fn deal_right_choices(&mut self, rng: &mut dyn Rng) {
        let movable = self.questions.iter_mut().filter_map(|printed| {
            let right = printed.choices.iter().positions(|it| it.is_right).exactly_one().ok()?;
            let places = printed.question.free_places.iter().find(|it| it.contains(&right))?;
            Some((places, (printed, right)))
        });
        for (places, questions) in grouped(movable) {
            // The first shuffle decides which places come once more than the others.
            let mut places = places.clone();
            draw::shuffle(&mut places, rng);
            let mut dealt = places.into_iter().cycle().take(questions.len()).collect_vec();
            draw::shuffle(&mut dealt, rng);
            for ((printed, right), place) in questions.into_iter().zip(dealt) {
                printed.choices.swap(right, place);
            }
        }
    }

    /// The questions, in order.
    pub fn questions(&self) -> &[PrintedQuestion<'a>] {
        &self.questions
    }

    /// The same, in runs that share a passage. A question that has none is a run of its own.
    pub fn by_passage(&self) -> impl Iterator<Item = &[PrintedQuestion<'a>]> {
        self.questions.chunk_by(|one, next| one.question.shares_passage(next.question))
    }

    /// Five letters that are made from the passages, questions and choices in their order. Printed on a
    /// paper and on its key, they show that the two belong together.
    pub fn code(&self) -> String {
        let texts = self.by_passage().flat_map(|run| {
            let questions =
                run.iter().map(|it| chain([it.question.marked_text()], it.marked_choices()));
            chain([run[0].question.marked_passage()], questions.flatten())
        });
        let hash = texts.flat_map(MarkedText::runs).fold(FNV_BASIS, |hash, (text, marks)| {
            // No text has the byte 0xff, so it shows where each one ends.
            let bytes = chain!(text.bytes(), marks.iter().map(|&mark| mark as u8), [0xff]);
            bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME))
        });
        let base = CODE_LETTERS.len() as u64;
        let digits = (0..CODE_LENGTH).map(|place| (hash ^ hash >> 32) / base.pow(place) % base);
        digits.map(|digit| char::from(CODE_LETTERS[digit as usize])).collect()
    }

    /// How the mixer drew the order of the questions.
    pub const fn fairness(&self) -> Fairness {
        self.fairness
    }
}

impl<'a> PrintedQuestion<'a> {
    /// The question as the bank has it.
    pub const fn question(&self) -> &'a Question {
        self.question
    }

    /// The choices, each with its letter, from `A` on.
    pub fn choices(&self) -> impl Iterator<Item = (char, &'a str)> {
        self.marked_choices().enumerate().map(|(place, text)| (letter(place), text.plain()))
    }

    /// The same choices, with their marks.
    pub fn marked_choices(&self) -> impl Iterator<Item = &'a MarkedText> {
        self.choices.iter().map(|&choice| &choice.text)
    }

    /// For each of those, its place in its row of the bank, from 0. Empty choices count there.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.choices.iter().map(|choice| choice.place_in_bank)
    }

    /// The letters of the right choices, in order. An open question has none.
    pub fn key(&self) -> impl Iterator<Item = char> {
        self.choices.iter().positions(|choice| choice.is_right).map(letter)
    }
}
