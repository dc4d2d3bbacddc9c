//! What a teacher should know about a bank before printing it.

use deck_core::{Bank, MarkedText, PrintedQuestion, Question, Version, fold};
use itertools::{Itertools, chain};

use super::columns::Columns;
use crate::{
    diagnostic::note,
    display::{plural, shorten, some_of},
    mix::{MixSetup, MixTable},
};

/// How many characters of a text a note quotes. With their quotes, `some_of` leaves so many whole.
const QUOTED: usize = 28;

/// `table` has all the rows that the `bank` was read from.
pub fn repeats(bank: &Bank, table: &MixTable<'_>, columns: &Columns) {
    if bank.repeats().is_empty() {
        return;
    }
    let rows = plural(bank.repeats().len(), "repeated question is", "repeated questions are");
    let line = |row: usize| table.source.line_number(table.rows[row].span.start);
    let pairs = bank.repeats().iter();
    let pairs =
        pairs.map(|&(row, earlier)| format!("line {} repeats {}", line(row), line(earlier)));
    let differs = |column| {
        let value = |row: usize| table.rows[row].value(column);
        bank.repeats().iter().any(|&(row, earlier)| value(row) != value(earlier))
    };
    let unprinted = (0..table.width()).filter(|&it| !columns.is_read(it) && differs(it));
    let names = some_of(unprinted.map(|column| table.name(column)));
    let mut message = format!("{rows} left out: {}", some_of(pairs));
    if !names.is_empty() {
        message += &format!("; they differ only in {names}, which the papers do not show");
    }
    note(message);
}

/// Such a row may be the title of a section, or a question whose choices were forgotten.
pub fn open_without_answer(bank: &Bank) {
    let is_no_answer = |key: &MarkedText| matches!(key.plain().as_bytes(), [] | [b'A'..=b'E']);
    let is_bare = |it: &&Question| it.open_answer().is_some_and(is_no_answer);
    let bare = bank.questions().iter().filter(is_bare).map(|it| quoted(it.text())).collect_vec();
    if !bare.is_empty() {
        let rows = plural(
            bare.len(),
            "row has no choices and no written answer, and is printed as an open question",
            "rows have no choices and no written answer, and are printed as open questions",
        );
        note(format!("{rows}: {}", some_of(bare)));
    }
}

/// `table` has one row for each question of the `bank`.
pub fn held(bank: &Bank, table: &MixTable<'_>) {
    let held = bank.questions().iter().positions(|it| it.pinned_choices() > 0).collect_vec();
    if !held.is_empty() {
        let questions = plural(held.len(), "question keeps", "questions keep");
        let line = |&row: &usize| table.source.line_number(table.rows[row].span.start).to_string();
        note(format!(
            "{questions} some or all choices in place, as a move might change their meaning \
             (line{} {})",
            if held.len() == 1 { "" } else { "s" },
            some_of(held.iter().map(line)),
        ));
    }
}

/// Only the pages show underlining and the like. Plain text has its own way to raise and lower.
pub fn marks_lost(versions: &[Version<'_>]) {
    let loses_marks = |printed: &&PrintedQuestion<'_>| {
        let question = printed.question();
        let texts =
            chain([question.marked_passage(), question.marked_text()], printed.marked_choices());
        let mut marks = texts.flat_map(|text| text.runs()).flat_map(|(_, marks)| marks);
        marks.any(|mark| !mark.is_script())
    };
    let printed = versions.iter().flat_map(Version::questions);
    if let count @ 1.. = printed.filter(loses_marks).unique_by(|it| it.question().row()).count() {
        let questions = plural(count, "question has", "questions have");
        note(format!(
            "{questions} words that are underlined, bold, italic or struck out, which only the \
             pages of --out-dir show"
        ));
    }
}

/// A passage comes with all its questions or not at all.
pub fn passages_past_quota(bank: &Bank, setup: &MixSetup<'_>) {
    let quota = |row: usize| {
        let sizes = setup.samples().filter_map(|(found, size)| {
            let Some((column, value)) = found.and_then(|it| Some((it.column, it.value?))) else {
                return Some((false, size));
            };
            (fold(value) == fold(setup.table.rows[row].value(column))).then_some((true, size))
        });
        // The quota for one value overrides that for all.
        sizes.max().map(|(_, size)| size)
    };
    let on_passages = bank.questions().iter().enumerate().filter(|it| !it.1.passage().is_empty());
    let passages = on_passages.map(|(row, it)| (fold(it.passage()), row)).into_group_map();
    let is_too_long =
        |rows: &Vec<_>| quota(rows[0]).is_some_and(|it| (1..rows.len()).contains(&it));
    let name = |rows: &Vec<usize>| quoted(bank.questions()[rows[0]].passage());
    let too_long = passages.into_values().filter(is_too_long).sorted().collect_vec();
    if let [first, others @ ..] = &too_long[..] {
        let (passage, length) = (name(first), first.len());
        let mut message = format!(
            "the passage {passage} is never drawn, as it has {length} questions and --sample allows fewer"
        );
        if !others.is_empty() {
            message += &format!("; the same goes for {}", some_of(others.iter().map(name)));
        }
        note(message);
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", shorten(text, QUOTED))
}
