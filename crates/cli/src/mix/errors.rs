//! The library's errors, each with its cell or with a way out in terms of the flags.

use anyhow::anyhow;
use deck_core::{Error, MAX_ROWS};
use itertools::Itertools;

use super::{advice, setup::MixSetup};
use crate::{diagnostic::Diagnostic, display::shorten, exit::Advice, progress};

/// How many of a column's values a message lists, and how much of each.
const VALUES_SHOWN: usize = 12;
const VALUE_LENGTH: usize = 30;

/// `error` is about a mix of the rows from `first_row` on.
pub fn explain(error: Error, setup: &MixSetup<'_>, first_row: usize) -> anyhow::Error {
    let MixSetup { sheet, flags, rules, .. } = setup;
    let at = |row: usize, column: usize| sheet.error_at(first_row + row, column, &error);
    match &error {
        Error::Impossible(proof) => {
            let advice = progress::during("advising", || advice::for_impossible(setup, proof));
            anyhow!(error).context(Advice(advice))
        }
        Error::GaveUp => match progress::during("advising", || advice::for_giving_up(setup)) {
            Some(advice) => anyhow!(error).context(Advice(advice)),
            None => error.into(),
        },
        Error::TooManyItems => {
            anyhow!("those flags make too long a list; the limit is {MAX_ROWS} rows")
        }
        Error::UnknownValue { rule, .. } => {
            let values = some_values(setup, rules[*rule].found.column);
            Diagnostic::new(&error)
                .help(if values.is_empty() {
                    "the table has no rows".into()
                } else {
                    format!("its values are {values}")
                })
                .into()
        }
        Error::TooManyValues { row, rule, .. } => at(*row, rules[*rule].found.column).into(),
        Error::SeveralValues { row, rule, .. } => {
            let help = format!("that rule is {}", rules[*rule].as_typed());
            at(*row, rules[*rule].found.column).help(help).into()
        }
        Error::RepeatedCondition { row, .. } if let Some((_, name)) = &flags.choose.rotate => {
            let help = "--rotate takes one row for each item in each condition";
            at(*row, sheet.column(name)).help(help).into()
        }
        Error::TooFewToSample { row: Some(row), .. } if let Some(name) = flags.choose.strata() => {
            at(*row, sheet.column(name)).into()
        }
        Error::UnevenUnit { row, .. } if let Some(name) = &flags.group.together => {
            at(*row, sheet.column(name)).into()
        }
        _ => error.into(),
    }
}

fn some_values(setup: &MixSetup<'_>, column: usize) -> String {
    let values = setup.sheet.rows.iter().map(|row| row.value(column));
    let mut values = values.filter(|value| !value.is_empty()).sorted().dedup();
    let shown = values.by_ref().take(VALUES_SHOWN).map(|it| shorten(it, VALUE_LENGTH)).join(", ");
    if values.next().is_some() { shown + ", …" } else { shown }
}
