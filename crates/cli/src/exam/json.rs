//! `--format json`.

use serde::{Serialize, Serializer};

use super::versions::{Numbered, PARLOR_VERSION, Versions};
use crate::output::Streamed;

#[derive(Serialize)]
struct ExamJson<'a, V> {
    title: &'a str,
    seed: u64,
    parlor_version: &'a str,
    versions: V,
}

#[derive(Serialize)]
struct VersionJson<'a> {
    version: usize,
    code: &'a str,
    questions: Vec<QuestionJson<'a>>,
}

#[derive(Serialize)]
struct QuestionJson<'a> {
    number: usize,
    row: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    passage: Option<&'a str>,
    question: &'a str,
    choices: Vec<&'a str>,
    order: Vec<usize>,
    key: Vec<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
}

impl Serialize for Versions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let versions = self.papers().map(|paper| VersionJson {
            version: paper.number,
            code: paper.code,
            questions: paper.questions.iter().map(|it| it.json(self.shows_passages)).collect(),
        });
        let Self { title, seed, .. } = *self;
        ExamJson { title, seed, parlor_version: PARLOR_VERSION, versions: Streamed(versions) }
            .serialize(serializer)
    }
}

impl<'a> Numbered<'a> {
    fn json(&self, shows_passage: bool) -> QuestionJson<'a> {
        let question = self.printed.question();
        QuestionJson {
            number: self.number,
            row: self.row(),
            passage: Some(question.passage()).filter(|text| shows_passage && !text.is_empty()),
            question: question.text(),
            choices: self.printed.choices().map(|(_, text)| text).collect(),
            order: self.order().collect(),
            key: self.printed.key().collect(),
            answer: question.open_answer(),
        }
    }
}
