//! A question whose key has been read, and which of its choices may move.

use alloc::{string::String, vec::Vec};

use itertools::Itertools;

use super::{
    fault::RowFault,
    key::place_of_letter,
    row::{BankRow, Key},
};
use crate::fold;

/// A choice with any of these words is about the ones before it.
const OF_THE_ABOVE: [&str; 4] = ["of the above", "of above", "all the above", "all above"];

/// A question of a [`Bank`](crate::Bank). It is open, or has several choices of which some are right.
///
/// A choice that contains `of the above`, or a shorter form such as `all the above`, keeps its place,
/// and no other choice moves past it. All keep their places if one [names letters](Self::names_letters).
#[derive(Clone, Debug)]
pub struct Question {
    row: usize,
    text: String,
    passage: String,
    pub(super) spaced_passage: String,
    pub(super) choices: Vec<Choice>,
    open_answer: Option<String>,
    names_letters: bool,
    /// The places of the choices that may move. Each set is shuffled within itself.
    pub(super) free_places: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub text: String,
    /// Among all of its row's choices, the empty ones too.
    pub place_in_bank: usize,
    pub is_right: bool,
}

impl Choice {
    fn is_of_the_above(&self) -> bool {
        let folded = fold(&self.text);
        OF_THE_ABOVE.iter().any(|words| folded.contains(words))
    }
}

impl Question {
    /// `written` is the row with this `number`, and its key has named the `right` places.
    pub(super) fn new(number: usize, written: BankRow, right: &[usize]) -> Result<Self, RowFault> {
        if written.text.is_empty() {
            return Err(RowFault::NoQuestion);
        }
        let choice = |(place, text): (usize, &str)| Choice {
            text: text.into(),
            place_in_bank: place,
            is_right: right.contains(&place),
        };
        let mut choices = written.filled().map(choice).collect_vec();
        let mut pairs = choices.iter().cartesian_product(&choices);
        if pairs.any(|(one, other)| one.is_right && !other.is_right && one.text == other.text) {
            return Err(RowFault::ChoicesAlike);
        }

        let last_named = choices.iter().filter_map(|it| last_place_named(&it.text, &written)).max();
        if let Some(empty) = (0..last_named.unwrap_or(0)).find(|&it| !written.has_choice(it)) {
            return Err(RowFault::LettersWouldChange { empty });
        }
        let names_letters = last_named.is_some();
        // Where the right choice has a column of its own, the order of the columns means nothing.
        // By the alphabet, `All of the above` comes before `None of the above`.
        if matches!(written.key, Key::Place(_)) && !names_letters {
            choices.sort_by_cached_key(|it| it.is_of_the_above().then(|| fold(&it.text)));
        }
        let places = (0..choices.len()).filter(|_| !names_letters).collect_vec();
        let free_places = places.split(|&place| choices[place].is_of_the_above());
        Ok(Self {
            row: number,
            text: written.text,
            spaced_passage: evenly_spaced(&written.passage),
            passage: written.passage,
            open_answer: match written.key {
                Key::Written(answer) if choices.is_empty() => Some(answer),
                _ => None,
            },
            names_letters,
            free_places: free_places.map(Vec::from).collect(),
            choices,
        })
    }

    pub(super) fn pin(&mut self, folded_text: &str) {
        for places in &mut self.free_places {
            places.retain(|&place| !fold(&self.choices[place].text).contains(folded_text));
        }
    }

    pub(super) fn shares_passage(&self, other: &Self) -> bool {
        !self.passage.is_empty() && self.spaced_passage == other.spaced_passage
    }

    /// Its place among the rows that the bank was given, from 0.
    pub const fn row(&self) -> usize {
        self.row
    }

    /// What is asked.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The passage that it is on, which is empty if there is none.
    pub fn passage(&self) -> &str {
        &self.passage
    }

    /// Its choices, before they are shuffled.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().map(|choice| &*choice.text)
    }

    /// Those that are right.
    pub fn right_choices(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().filter(|choice| choice.is_right).map(|choice| &*choice.text)
    }

    /// The key as it was written, if this is an open question. It may be empty.
    pub fn open_answer(&self) -> Option<&str> {
        self.open_answer.as_deref()
    }

    /// Whether a choice names two of the question's letters, as `Both A and C` does.
    pub const fn names_letters(&self) -> bool {
        self.names_letters
    }

    /// How many of its choices are held in their places.
    pub fn pinned_choices(&self) -> usize {
        self.choices.len() - self.free_places.iter().map(Vec::len).sum::<usize>()
    }
}

/// What two texts agree in if they are the same. Case counts, as `CO` and `Co` are different things,
/// and so does indentation, which can change what a program does.
pub(super) fn evenly_spaced(text: &str) -> String {
    let line = |line: &str| {
        let indent = line.chars().take_while(|c| c.is_whitespace()).collect::<String>();
        indent + &line.split_whitespace().join(" ")
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(line).join("\n")
}

/// The last place that `text` names, if it has two or more of the letters of `row` as words.
///
/// `Vitamins A and C` counts too. That costs a shuffle, where a miss would cost a true key.
fn last_place_named(text: &str, row: &BankRow) -> Option<usize> {
    // Scripts without case, such as Chinese, need no space around a Latin letter.
    let is_in_word = |c: char| c.is_lowercase() || c.is_uppercase() || c.is_numeric();
    let folded = fold(text);
    let letters = folded.split(|c| !is_in_word(c)).flat_map(|word| word.chars().exactly_one());
    let places = letters.filter_map(place_of_letter).filter(|&place| row.has_choice(place));
    let (first, last) = places.minmax().into_option()?;
    (first < last).then_some(last)
}
