//! The finished versions, numbered as every format shows them.

use std::borrow::Cow;

use deck_core::{PrintedQuestion, Version};
use itertools::Itertools;

/// What a paper says of a question with more than one right choice.
pub const SEVERAL: &str = "Several choices are right.";

pub struct Versions<'a> {
    pub title: &'a str,
    pub seed: u64,
    /// Questions that only stay `--together` have a passage that is not for pupils to read.
    pub shows_passages: bool,
    pub versions: Vec<Version<'a>>,
}

/// A question at its place in a paper.
pub struct Numbered<'a> {
    pub number: usize,
    /// What is printed above it, if it is the first on a passage.
    pub passage: Option<Passage<'a>>,
    pub printed: &'a PrintedQuestion<'a>,
}

pub struct Passage<'a> {
    /// The line that says which questions are on it.
    pub caption: String,
    pub text: &'a str,
}

impl Numbered<'_> {
    pub fn has_several_right(&self) -> bool {
        self.printed.key().count() > 1
    }

    /// The right letters, or an open question's answer.
    pub fn key(&self) -> Cow<'_, str> {
        let letters = || self.printed.key().join(",").into();
        self.printed.question().open_answer().map_or_else(letters, Cow::from)
    }

    /// Its row in the bank, from 1.
    pub fn row(&self) -> usize {
        self.printed.question().row() + 1
    }
}

impl Versions<'_> {
    /// Each version's number and questions.
    pub fn papers(&self) -> impl Iterator<Item = (usize, Vec<Numbered<'_>>)> + Clone {
        (1..).zip(self.versions.iter().map(|version| self.numbered(version)))
    }

    fn numbered<'v>(&self, version: &'v Version<'_>) -> Vec<Numbered<'v>> {
        let mut questions = Vec::new();
        for run in version.by_passage() {
            let first = questions.len() + 1;
            let text = run[0].question().passage();
            let mut passage = (self.shows_passages && !text.is_empty()).then(|| {
                let caption = match first + run.len() - 1 {
                    last if last == first => format!("Read this for question {first}."),
                    last => format!("Read this for questions {first} to {last}."),
                };
                Passage { caption, text }
            });
            for (number, printed) in (first..).zip(run) {
                questions.push(Numbered { number, passage: passage.take(), printed });
            }
        }
        questions
    }
}
