//! A question whose key has been read.

use alloc::vec::Vec;

use itertools::Itertools;

use super::{
    fault::RowFault,
    hold::Arrangement,
    row::{BankRow, Key},
    text::MarkedText,
};

/// A question of a [`Bank`](crate::Bank). It is open, or has several choices of which some are right.
///
/// A choice that speaks of the others, as `All of the above` does, keeps its place, and no other
/// moves past it. Such phrases are known in about 50 languages. If a choice names others, as
/// `Both 1 and 3`, `Same as B` and `The first two` do, all keep their places.
#[derive(Clone, Debug)]
pub struct Question {
    row: usize,
    text: MarkedText,
    passage: MarkedText,
    spaced_passage: MarkedText,
    pub(super) choices: Vec<Choice>,
    open_answer: Option<MarkedText>,
    /// The places of the choices that may move. Each set is shuffled within itself.
    pub(super) free_places: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub text: MarkedText,
    /// Among all of its row's choices, the empty ones too.
    pub place_in_bank: usize,
    pub is_right: bool,
}

impl Question {
    /// `written` is the row with this `number`, and its key has named the `right` places.
    pub(super) fn new(
        number: usize,
        mut written: BankRow,
        right: &[usize],
        Arrangement { order, free_places }: Arrangement,
    ) -> Result<Self, RowFault> {
        let choice = |place: usize| Choice {
            text: core::mem::take(&mut written.choices[place]),
            place_in_bank: place,
            is_right: right.contains(&place),
        };
        let choices = order.into_iter().map(choice).collect_vec();
        let mut pairs = choices.iter().cartesian_product(&choices);
        if pairs.any(|(one, other)| one.is_right && !other.is_right && one.text == other.text) {
            return Err(RowFault::ChoicesAlike);
        }
        Ok(Self {
            row: number,
            text: written.text,
            spaced_passage: written.passage.evenly_spaced(),
            passage: written.passage,
            open_answer: match written.key {
                Key::Written(answer) if choices.is_empty() => Some(answer),
                _ => None,
            },
            choices,
            free_places,
        })
    }

    pub(super) fn shares_passage(&self, other: &Self) -> bool {
        !self.passage.is_empty() && self.spaced_passage == other.spaced_passage
    }

    /// What two questions agree in if they could be printed alike.
    pub(super) fn wording(&self) -> Vec<MarkedText> {
        let mut texts = self.choices.iter().map(|it| it.text.evenly_spaced()).collect_vec();
        for places in &self.free_places {
            if let (Some(&first), Some(&last)) = (places.first(), places.last()) {
                texts[first..=last].sort();
            }
        }
        texts.extend([self.text.evenly_spaced(), self.spaced_passage.clone()]);
        texts
    }

    /// What two such questions agree in if their keys do.
    pub(super) fn answers(&self) -> Vec<MarkedText> {
        let right = self.choices.iter().filter(|it| it.is_right).map(|it| &it.text);
        right.chain(&self.open_answer).map(MarkedText::evenly_spaced).sorted().collect()
    }

    /// Its place among the rows that the bank was given, from 0.
    pub const fn row(&self) -> usize {
        self.row
    }

    /// What is asked, as [plain](MarkedText::plain) text.
    pub fn text(&self) -> &str {
        self.text.plain()
    }

    /// What is asked, with its marks.
    pub const fn marked_text(&self) -> &MarkedText {
        &self.text
    }

    /// The passage that it is on, which is empty if there is none.
    pub fn passage(&self) -> &str {
        self.passage.plain()
    }

    /// That passage, with its marks.
    pub const fn marked_passage(&self) -> &MarkedText {
        &self.passage
    }

    /// Its choices, before they are shuffled.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().map(|choice| choice.text.plain())
    }

    /// Those that are right.
    pub fn right_choices(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().filter(|choice| choice.is_right).map(|choice| choice.text.plain())
    }

    /// The key as it was written, if this is an open question. It may be empty.
    pub const fn open_answer(&self) -> Option<&MarkedText> {
        self.open_answer.as_ref()
    }

    /// How many of its choices are held in their places.
    pub fn pinned_choices(&self) -> usize {
        self.choices.len() - self.free_places.iter().map(Vec::len).sum::<usize>()
    }
}
