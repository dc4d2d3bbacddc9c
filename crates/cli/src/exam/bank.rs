//! Reading a table as a bank, with each fault at its cell.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use deck_core::{Bank, BankError, BankReader, BankRow, KeyForm, MAX_CHOICES, RowFault};
use itertools::{Itertools, chain};

use super::{columns::Columns, notes};
use crate::{
    diagnostic::{Diagnostic, note},
    display::some_of,
    input::{Fault, Log, Row},
    mix::MixTable,
};

const KEY_AS: &str = "say how the keys are written with --key-as letter, number (from 1), index \
                      (from 0) or text";

/// Reads the bank, and leaves `table` with one row for each of its questions, in their order.
pub fn read(table: &mut MixTable<'_>, columns: &Columns, reader: BankReader) -> Result<Bank> {
    table.rows.retain(|row| !has_only_a_number(row));
    ensure!(!table.rows.is_empty(), "the bank has no questions");
    // An empty row stands in for one that cannot be read, so that the others keep their numbers.
    let mut faults = Faults { table, columns, unreadable: BTreeMap::new() };
    let rows = table.rows.iter().enumerate().map(|(index, row)| {
        let read = table.ensure_width(row).and_then(|()| columns.bank_row(table.source, row));
        read.unwrap_or_else(|fault| {
            faults.unreadable.insert(index, fault);
            BankRow::new("", &[], "")
        })
    });
    let rows = rows.collect();
    // No picture can be skipped, as it may as well belong to the question next to its row.
    let pictures =
        table.source.worksheet().map(|it| it.picture_faults(table.header.as_ref(), &table.rows));
    if let Some(pictures) = pictures.filter(|pictures| !pictures.is_empty()) {
        let mut log = Log::default();
        chain(pictures, faults.unreadable.into_values()).for_each(|fault| log.check(Err(fault)));
        bail!(table.source.errors(log));
    }
    let reader = reader.key_form(columns.key_form).headings(&columns.choice_headings(table));
    let bank = reader.read(rows).map_err(|error| table.source.errors(faults.log(&error)))?;
    if bank.key_form().is_some_and(|form| form != KeyForm::Text) {
        ensure_choices_in_turn(table, columns)?;
    }
    let skipped = bank.skipped().iter().map(|(row, fault)| faults.at_its_cell(*row, fault));
    table.source.skipped(skipped).iter().for_each(note);
    notes::repeats(&bank, table, columns);
    notes::open_without_answer(&bank);

    let mut is_kept = vec![false; table.rows.len()];
    bank.questions().iter().for_each(|question| is_kept[question.row()] = true);
    table.rows = table.rows.drain(..).zip(is_kept).filter(|it| it.1).map(|it| it.0).collect();
    Ok(bank)
}

/// The templates of quiz sites number more rows than a teacher fills.
fn has_only_a_number(row: &Row<'_>) -> bool {
    let only = row.values().exactly_one();
    only.is_ok_and(|value| {
        value.trim_end_matches(['.', ')']).parse::<f64>().is_ok_and(f64::is_finite)
    })
}

/// Puts the faults of a bank at their places in its table.
struct Faults<'a> {
    table: &'a MixTable<'a>,
    columns: &'a Columns,
    /// The faults of the rows that never reached the bank.
    unreadable: BTreeMap<usize, Fault>,
}

impl Faults<'_> {
    fn log(&self, error: &BankError) -> Log {
        let mut log = Log::default();
        // One flag settles all the keys that have two readings, so the first speaks for the rest.
        let has_two_readings = |fault: &RowFault| matches!(fault, RowFault::TwoReadings { .. });
        let faults = error.faults().iter();
        for (row, fault) in faults.unique_by(|(row, it)| (!has_two_readings(it)).then_some(row)) {
            log.check(Err(self.at_its_cell(*row, fault)));
        }
        if error.may_be_skipped() {
            log.offer_to_skip();
        }
        log
    }

    fn at_its_cell(&self, row: usize, fault: &RowFault) -> Fault {
        let Self { table, columns, unreadable } = self;
        let at = |column| Fault::new(&table.rows[row].place(column), fault);
        match fault {
            RowFault::NoQuestion => {
                unreadable.get(&row).cloned().unwrap_or_else(|| at(columns.question))
            }
            RowFault::OneChoice => at(columns.choice_at(0)),
            RowFault::TooManyChoices => at(columns.choice_at(MAX_CHOICES)),
            RowFault::LettersWouldChange { empty, .. } => at(columns.choice_at(*empty))
                .help("fill this choice, or move the others up and mend the letters and the key"),
            RowFault::Zero => at(columns.key).help("if the keys count from 0, pass --key-as index"),
            RowFault::TwoReadings { .. } => at(columns.key).help(KEY_AS),
            RowFault::LabelsOutOfTurn => at(columns.key).help(
                "put the choices in the order of their labels, or pass --key-as letter or number \
                 if the keys count the places",
            ),
            RowFault::NoSuchChoice(_) => {
                at(columns.key).help(format!("mend this key, or {KEY_AS}"))
            }
            RowFault::KeysDiffer { other, .. } => {
                let line = table.source.line(table.rows[*other].span.start);
                at(columns.key).help(format!("the other row is at {line}"))
            }
            _ => at(columns.key),
        }
    }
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
