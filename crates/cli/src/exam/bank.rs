//! Reading a table as a bank: its faults, each at its cell, and the notes on how it was read.

use anyhow::{Result, bail, ensure};
use deck_core::{Bank, KeyForm, MAX_CHOICES, Question, RowFault};
use itertools::Itertools;

use super::columns::Columns;
use crate::{
    diagnostic::{Diagnostic, note},
    display::{plural, shorten, some_of},
    input::{Fault, Log},
    mix::MixTable,
};

/// How much of a question or an answer a note quotes.
const QUOTED: usize = 60;

const KEY_AS: &str = "say how the keys are written with --key-as letter, number (from 1), index \
                      (from 0) or text";

/// A choice keeps its place if it contains one of the `pins`.
pub fn read(table: &MixTable<'_>, columns: &Columns, pins: &[String]) -> Result<Bank> {
    ensure!(!table.rows.is_empty(), "the bank has no questions");
    let rows = table.source.read(|log| {
        let mut rows = Vec::new();
        for row in &table.rows {
            log.check(columns.bank_row(row).map(|row| rows.push(row)));
        }
        Ok(rows)
    })?;
    let bank = Bank::new(rows, columns.key_form).map_err(|error| {
        let mut log = Log::default();
        for (row, fault) in error.faults() {
            log.check(Err(at_its_cell(*row, fault, table, columns)));
        }
        table.source.errors(log)
    })?;
    if bank.key_form().is_some_and(|form| form != KeyForm::Text) {
        ensure_choices_in_turn(table, columns)?;
    }
    let bank = pins.iter().fold(bank, |bank, text| bank.pin(text));
    if columns.key_form.is_none() {
        note_key_form(&bank);
    }
    note_repeats(&bank, table);
    note_unshuffled(bank.questions());
    Ok(bank)
}

/// Leaves `table` with one row for each question of the `bank` that was read from it.
pub fn drop_repeats(table: &mut MixTable<'_>, bank: &Bank) {
    let is_repeat = |row| bank.repeats().binary_search_by_key(&row, |repeat| repeat.0).is_ok();
    let rows = table.rows.drain(..).enumerate();
    table.rows = rows.filter(|&(number, _)| !is_repeat(number)).map(|(_, row)| row).collect();
}

fn at_its_cell(row: usize, fault: &RowFault, table: &MixTable<'_>, columns: &Columns) -> Fault {
    let at = |column| Fault::new(&table.rows[row].place(column), fault);
    match fault {
        RowFault::NoQuestion => at(columns.question),
        RowFault::OneChoice => at(columns.of_choice(0)),
        RowFault::TooManyChoices => at(columns.of_choice(MAX_CHOICES)),
        RowFault::LettersWouldChange { empty, .. } => at(columns.of_choice(*empty))
            .help("fill this choice, or move the others up and mend the letters and the key"),
        RowFault::Zero => at(columns.key).help("if the keys count from 0, pass --key-as index"),
        RowFault::TwoReadings { .. } => at(columns.key).help(KEY_AS),
        RowFault::NoSuchChoice(_) if columns.key_form.is_none() => {
            at(columns.key).help(format!("no one form fits every key; mend this one, or {KEY_AS}"))
        }
        RowFault::KeysDiffer { earlier, .. } => {
            at(columns.key).help(format!("the earlier one is at {}", line(table, *earlier)))
        }
        _ => at(columns.key),
    }
}

fn line(table: &MixTable<'_>, row: usize) -> String {
    table.source.line(table.rows[row].span.start)
}

/// Under `--choices A C B`, the key `B` could mean the second column or the one headed `B`.
fn ensure_choices_in_turn(table: &MixTable<'_>, columns: &Columns) -> Result<()> {
    let stem_and_label = |&column: &usize| {
        let mut stem = table.heading(column)?.to_lowercase();
        let label = stem.pop().filter(char::is_ascii_alphanumeric)?;
        Some((stem, label))
    };
    let labelled: Option<(Vec<_>, String)> = columns.choices.iter().map(stem_and_label).collect();
    let Some((stems, labels)) = labelled else { return Ok(()) };
    let is_in_turn = ['a', '0', '1'].iter().any(|&it| labels.chars().eq((it..).take(labels.len())));
    if stems.len() > 1 && stems.iter().all_equal() && !is_in_turn {
        let named = some_of(columns.choices.iter().map(|&column| table.name(column)));
        let message = format!("the keys count the choices, and {named} are not in turn");
        bail!(
            Diagnostic::new(message)
                .help("give --choices all of them from the first on, or change their headings")
        );
    }
    Ok(())
}

fn note_key_form(bank: &Bank) {
    let form = match bank.key_form() {
        Some(KeyForm::Letter) => "letters",
        Some(KeyForm::Number) => "numbers from 1",
        Some(_) => "the text of the choices",
        None => return,
    };
    let Some(first) = bank.questions().iter().find(|it| it.open_answer().is_none()) else { return };
    note(format!(
        "the keys are read as {form}, unless you pass --key-as: the answer to \"{}\" is \"{}\"",
        shorten(first.text(), QUOTED),
        shorten(&first.right_choices().join("; "), QUOTED),
    ));
}

fn note_repeats(bank: &Bank, table: &MixTable<'_>) {
    let number = |row: usize| table.source.line_number(table.rows[row].span.start);
    let pairs = bank.repeats().iter();
    let pairs =
        pairs.map(|&(row, earlier)| format!("line {} repeats {}", number(row), number(earlier)));
    if let count @ 1.. = bank.repeats().len() {
        let rows = plural(count, "repeated question is", "repeated questions are");
        note(format!("{rows} left out: {}", some_of(pairs)));
    }
}

fn note_unshuffled(questions: &[Question]) {
    let open = questions.iter().filter(|it| it.open_answer().is_some()).count();
    let (naming, others): (Vec<&Question>, Vec<_>) =
        questions.iter().partition(|it| it.names_letters());
    let pinned = others.iter().map(|it| it.pinned_choices()).sum();
    if open > 0 {
        note(plural(
            open,
            "question has no choices, and is open",
            "questions have no choices, and are open",
        ));
    }
    let pinned =
        (pinned > 0).then(|| plural(pinned, "choice keeps its place", "choices keep their places"));
    let naming = (!naming.is_empty()).then(|| {
        let questions = plural(naming.len(), "question keeps all its", "questions keep all their");
        format!("{questions} choices in place, as one of them names others by their letters")
    });
    if pinned.is_some() || naming.is_some() {
        note(pinned.into_iter().chain(naming).join(", and "));
    }
}
