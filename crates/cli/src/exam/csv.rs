//! `--format csv`, and `keys.csv`.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use itertools::{Itertools, chain};

use super::versions::{Numbered, Paper, Versions};
use crate::output::{Output, Tabular, Value, write_csv};

/// The headings that both tables begin with.
const NUMBERS: [&str; 3] = ["version", "number", "row"];

impl Tabular for Versions<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let width = self.questions().map(|(_, it)| it.order().count()).max().unwrap_or(0);
        let letters = ('A'..).take(width).map(String::from).collect_vec();
        let headings = chain!(NUMBERS, ["question"], letters.iter().map(String::as_str), ["key"]);
        let rows = self.questions().map(|(paper, question)| {
            let choices = question.printed.choices().map(|it| it.1).pad_using(width, |_| "");
            let texts = chain([question.printed.question().text()], choices);
            row(paper, question, texts.map_into().chain([question.key()]))
        });
        write_csv(out, &headings.collect_vec(), rows)
    }
}

impl Versions<'_> {
    pub fn keys_csv(&self, out: impl Write) -> io::Result<()> {
        let rows = self.questions().map(|(paper, question)| {
            let order = question.order().join(" ");
            row(paper, question, [question.key(), Cow::from(&paper.code), order.into()])
        });
        write_csv(out, &[NUMBERS, ["key", "code", "order"]].concat(), rows)
    }

    fn questions(&self) -> impl Iterator<Item = (&Paper<'_>, &Numbered<'_>)> {
        self.versions.iter().flat_map(|paper| paper.questions().iter().map(move |it| (paper, it)))
    }
}

fn row<'a>(
    paper: &Paper<'_>,
    question: &Numbered<'_>,
    texts: impl IntoIterator<Item = Cow<'a, str>>,
) -> Vec<Value<'a>> {
    let numbers = [paper.number, question.number, question.row()].map(Value::count);
    chain(numbers, texts.into_iter().map(Value::Prose)).collect()
}
