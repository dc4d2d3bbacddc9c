//! The finished versions, numbered as every format shows them. They serialize as `--format json`.

use std::{borrow::Cow, ops::RangeInclusive};

use deck_core::{MarkedText, PrintedQuestion, Version};
use itertools::Itertools;
use serde::{Serialize, Serializer, ser::SerializeMap};

/// What a paper says of a question with more than one right choice.
pub const SEVERAL: &str = "Several choices are right.";

/// A seed makes the same exam only in the same version of Parlor, so the two are printed together.
pub const PARLOR_VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize)]
pub struct Versions<'a> {
    pub title: &'a str,
    pub seed: u64,
    pub parlor_version: &'static str,
    pub versions: Vec<Paper<'a>>,
}

/// A version as it is printed.
#[derive(Serialize)]
pub struct Paper<'a> {
    #[serde(rename = "version")]
    pub number: usize,
    pub code: String,
    questions: Vec<Numbered<'a>>,
}

/// A question at its place in a paper.
pub struct Numbered<'a> {
    pub number: usize,
    pub printed: &'a PrintedQuestion<'a>,
    passage: Option<&'a MarkedText>,
    /// The numbers of all the questions on that passage.
    on_passage: RangeInclusive<usize>,
}

impl<'a> Paper<'a> {
    /// Questions that only stay `--together` have a passage that is not for pupils to read.
    pub fn new(number: usize, version: &'a Version<'a>, shows_passages: bool) -> Self {
        let mut questions = Vec::with_capacity(version.questions().len());
        for run in version.by_passage() {
            let numbers = questions.len() + 1..=questions.len() + run.len();
            questions.extend(numbers.clone().zip(run).map(|(number, printed)| {
                let passage = Some(printed.question().marked_passage());
                let passage = passage.filter(|text| shows_passages && !text.plain().is_empty());
                Numbered { number, printed, passage, on_passage: numbers.clone() }
            }));
        }
        Self { number, code: version.code(), questions }
    }

    pub fn questions(&self) -> &[Numbered<'a>] {
        &self.questions
    }
}

impl<'a> Numbered<'a> {
    /// If it is the first on a passage, a line that says which questions are on that, and its text.
    pub fn passage_above(&self) -> Option<(String, &'a MarkedText)> {
        let text = self.passage.filter(|_| self.number == *self.on_passage.start())?;
        let caption = match self.on_passage.clone().into_inner() {
            (first, last) if first == last => format!("Read this for question {first}."),
            (first, last) => format!("Read this for questions {first} to {last}."),
        };
        Some((caption, text))
    }

    pub fn open_answer(&self) -> Option<&'a MarkedText> {
        self.printed.question().open_answer()
    }

    pub fn has_several_right(&self) -> bool {
        self.printed.key().count() > 1
    }

    /// The right letters, or an open question's answer.
    pub fn key(&self) -> Cow<'a, str> {
        let letters = || self.printed.key().join(",").into();
        self.open_answer().map_or_else(letters, |answer| answer.plain().into())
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

impl Serialize for Numbered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("number", &self.number)?;
        map.serialize_entry("row", &self.row())?;
        if let Some(passage) = self.passage {
            map.serialize_entry("passage", passage.plain())?;
        }
        map.serialize_entry("question", self.printed.question().text())?;
        map.serialize_entry("choices", &self.printed.choices().map(|it| it.1).collect_vec())?;
        map.serialize_entry("order", &self.order().collect_vec())?;
        map.serialize_entry("key", &self.printed.key().collect_vec())?;
        if let Some(answer) = self.open_answer() {
            map.serialize_entry("answer", answer.plain())?;
        }
        map.end()
    }
}
