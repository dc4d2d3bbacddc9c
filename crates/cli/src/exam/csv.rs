//! `--format csv`, and `keys.csv`.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use deck_core::Version;
use itertools::{Itertools, chain};

use super::versions::{Numbered, Paper, Versions};
use crate::output::{Output, Tabular, Value, write_csv};

impl Tabular for Versions<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let questions = self.versions.iter().flat_map(Version::questions);
        let widest = questions.max_by_key(|printed| printed.order().count());
        let letters =
            widest.iter().flat_map(|it| it.choices()).map(|it| it.0.to_string()).collect_vec();
        let headings = chain!(["question"], letters.iter().map(String::as_str), ["key"]);
        self.table(out, &headings.collect_vec(), |_, question| {
            let choices = question.printed.choices().map(|(_, text)| text);
            let texts = chain([question.printed.question().text()], choices);
            texts.pad_using(1 + letters.len(), |_| "").map_into().chain([question.key()]).collect()
        })
    }
}

impl Versions<'_> {
    pub fn keys_csv(&self, out: impl Write) -> io::Result<()> {
        self.table(out, &["key", "code", "order"], |paper, question| {
            vec![question.key(), paper.code.into(), question.order().join(" ").into()]
        })
    }

    /// A table with a row for each question, which has its numbers, and then the `cells` under the
    /// `headings`.
    fn table<'v>(
        &'v self,
        out: impl Write,
        headings: &[&str],
        cells: impl Fn(&Paper<'v>, &Numbered<'v>) -> Vec<Cow<'v, str>>,
    ) -> io::Result<()> {
        let rows = self.papers().flat_map(|paper| {
            let row = |question: &Numbered<'v>| {
                let numbers = [paper.number, question.number, question.row()].map(Value::count);
                chain(numbers, cells(&paper, question).into_iter().map(value)).collect()
            };
            paper.questions.iter().map(row).collect_vec()
        });
        write_csv(out, &[&["version", "number", "row"], headings].concat(), rows)
    }
}

/// A number such as `-5` is no formula, so it needs no apostrophe.
fn value(text: Cow<'_, str>) -> Value<'_> {
    let is_number = text.replace(',', ".").parse().is_ok_and(f64::is_finite);
    if is_number { Value::Decimal(text.into()) } else { Value::Prose(text) }
}
