//! `--format csv`, and `keys.csv`.

use std::io::{self, Write};

use deck_core::{PrintedQuestion, Version};
use itertools::{Itertools, chain};

use super::versions::{Numbered, Versions};
use crate::output::{Output, Tabular, Value, write_csv};

impl Tabular for Versions<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let questions = self.versions.iter().flat_map(Version::questions);
        let widest = questions.max_by_key(|printed| printed.order().count());
        let letters =
            widest.iter().flat_map(|it| it.choices()).map(|it| it.0.to_string()).collect_vec();
        let headings = chain(["question"], letters.iter().map(String::as_str)).collect_vec();
        self.table(out, &headings, |printed| {
            chain([printed.question().text()], printed.choices().map(|(_, text)| text)).collect()
        })
    }
}

impl Versions<'_> {
    /// A table with a row for each question, which has the `cells` under the `headings` before its key.
    fn table<'v>(
        &'v self,
        out: impl Write,
        headings: &[&str],
        cells: impl Fn(&'v PrintedQuestion<'v>) -> Vec<&'v str>,
    ) -> io::Result<()> {
        let header = [&["version", "number", "row"], headings, &["key"]].concat();
        let row = |version, question: Numbered<'v>| {
            let numbers = [version, question.number, question.row()].map(Value::count);
            let texts = cells(question.printed).into_iter().pad_using(headings.len(), |_| "");
            let key = Value::Prose(question.key().into_owned().into());
            chain!(numbers, texts.map(|text| Value::Prose(text.into())), [key]).collect()
        };
        let rows = self.papers().flat_map(|(version, questions)| {
            questions.into_iter().map(move |question| row(version, question))
        });
        write_csv(out, &header, rows)
    }

    pub fn keys_csv(&self, out: impl Write) -> io::Result<()> {
        self.table(out, &[], |_| Vec::new())
    }
}
