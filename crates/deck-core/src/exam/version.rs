//! One version of an exam: its questions, and the order of each one's choices.

use alloc::{vec, vec::Vec};

use itertools::Itertools;
use rand::Rng;

use super::{
    key::letter,
    question::{Choice, Question},
};
use crate::{Fairness, draw, grouped::grouped, mix::choose::Deal};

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
            let each_alone = (0..questions.len()).map(|question| vec![question]).collect_vec();
            let dealt = Deal::new(questions.len(), &[], places.len(), rng).values(&each_alone, 0);
            for ((printed, right), place) in questions.into_iter().zip(dealt) {
                printed.choices.swap(right, places[place]);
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
        self.choices.iter().enumerate().map(|(place, &choice)| (letter(place), &*choice.text))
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
