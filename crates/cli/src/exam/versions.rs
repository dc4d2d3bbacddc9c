//! The finished versions, numbered as every format shows them.

use std::borrow::Cow;

use deck_core::{MarkedText, PrintedQuestion, Version};
use itertools::{Itertools, izip};

/// What a paper says of a question with more than one right choice.
pub const SEVERAL: &str = "Several choices are right.";

/// A seed makes the same exam only in the same version of Parlor, so the two are printed together.
pub const PARLOR_VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Versions<'a> {
    pub title: &'a str,
    pub seed: u64,
    /// Questions that only stay `--together` have a passage that is not for pupils to read.
    pub shows_passages: bool,
    pub versions: Vec<Version<'a>>,
    /// Each version's code, which takes a pass over all its text to find.
    pub codes: Vec<String>,
}

/// A version as it is printed.
pub struct Paper<'a> {
    pub number: usize,
    pub code: &'a str,
    pub questions: Vec<Numbered<'a>>,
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
    pub text: &'a MarkedText,
}

impl<'a> Numbered<'a> {
    pub fn has_several_right(&self) -> bool {
        self.printed.key().count() > 1
    }

    /// The right letters, or an open question's answer.
    pub fn key(&self) -> Cow<'a, str> {
        let letters = || self.printed.key().join(",").into();
        self.printed.question().open_answer().map_or_else(letters, Cow::from)
    }

    /// Each printed choice's place in the bank, from 1.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.printed.order().map(|place| place + 1)
    }

    /// Its row in the bank, from 1.
    pub fn row(&self) -> usize {
        self.printed.question().row() + 1
    }
}

impl Versions<'_> {
    pub fn papers<'v>(&'v self) -> impl Iterator<Item = Paper<'v>> + Clone {
        let paper = |(number, version, code): (_, _, &'v String)| Paper {
            number,
            code,
            questions: self.numbered(version),
        };
        izip!(1.., &self.versions, &self.codes).map(paper)
    }

    fn numbered<'v>(&self, version: &'v Version<'_>) -> Vec<Numbered<'v>> {
        let mut questions = Vec::new();
        for run in version.by_passage() {
            let first = questions.len() + 1;
            let text = run[0].question().marked_passage();
            let mut passage = (self.shows_passages && !text.plain().is_empty()).then(|| {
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
