//! The papers and then the keys, as plain text.

use std::io::{self, Write};

use super::versions::{Numbered, PARLOR_VERSION, Paper, SEVERAL, Versions};
use crate::{
    display::{escape, escape_all_but_layout},
    output::{Output, Report},
};

/// The lines that text leaves under an open question.
const ROOM: usize = 3;

/// A form feed, at which a printer starts a new sheet.
const NEW_SHEET: char = '\u{c}';

impl Report for Versions<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let title = escape(self.title);
        for paper @ Paper { number, code, .. } in &self.versions {
            writeln!(out, "{title}, version {number}, code {code}\nName: {}\n", "_".repeat(30))?;
            paper.questions().iter().try_for_each(|question| write_question(out, question))?;
            writeln!(out, "{NEW_SHEET}")?;
        }
        writeln!(out, "{title}: keys for seed {} in Parlor {PARLOR_VERSION}", self.seed)?;
        for paper @ Paper { number, code, .. } in &self.versions {
            writeln!(out, "\nVersion {number}, code {code}")?;
            for question in paper.questions() {
                write_labelled(out, &format!("{}. ", question.number), &question.key())?;
            }
        }
        Ok(())
    }
}

fn write_question(out: &mut Output, question: &Numbered<'_>) -> io::Result<()> {
    if let Some((caption, text)) = question.passage_above() {
        writeln!(out, "{caption}")?;
        write_labelled(out, "", text.plain())?;
        writeln!(out)?;
    }
    let label = format!("{}. ", question.number);
    let indent = " ".repeat(label.len());
    write_labelled(out, &label, question.printed.question().text())?;
    if question.has_several_right() {
        writeln!(out, "{indent}{SEVERAL}")?;
    }
    for (letter, choice) in question.printed.choices() {
        write_labelled(out, &format!("{indent}{letter}. "), choice)?;
    }
    write!(out, "{}", "\n".repeat(if question.open_answer().is_some() { ROOM } else { 1 }))
}

/// Writes `text` after a `label`, and its further lines below its first.
fn write_labelled(out: &mut Output, label: &str, text: &str) -> io::Result<()> {
    let next_line = format!("\n{}", " ".repeat(label.len()));
    let text = escape_all_but_layout(text).replace('\n', &next_line);
    writeln!(out, "{label}{text}")
}
