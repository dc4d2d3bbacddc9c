//! The library's errors, each with its cell or with a way out in terms of the flags.

use anyhow::anyhow;
use deck_core::{Error, MAX_ROWS, Remedy};
use itertools::Itertools;

use super::{rule_flags::RuleFlag, setup::MixSetup};
use crate::{diagnostic::Diagnostic, display::shorten, exit::Advice, progress};

/// How many of a column's values a message lists, and how much of each.
const VALUES_SHOWN: usize = 12;
const VALUE_LENGTH: usize = 30;

/// `error` is about a mix of the rows from `first_row` on.
pub fn explain(error: Error, setup: &MixSetup<'_>, first_row: usize) -> anyhow::Error {
    let MixSetup { table, flags, rules, .. } = setup;
    let at = |row: usize, column: usize| table.error_at(first_row + row, column, &error);
    match &error {
        Error::Impossible(_) | Error::GaveUp => match advice(&error, setup) {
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
            at(*row, table.column(name)).help(help).into()
        }
        Error::TooFewToSample { row: Some(row), .. } if let Some(name) = flags.choose.strata() => {
            at(*row, table.column(name)).into()
        }
        Error::UnevenUnit { row, .. } if let Some(name) = &flags.group.together => {
            at(*row, table.column(name)).into()
        }
        _ => error.into(),
    }
}

/// The library's remedies for `error`, as flags.
fn advice(error: &Error, setup: &MixSetup<'_>) -> Option<String> {
    let rules = &setup.rules;
    let looser = |(rule, spacing): &(usize, deck_core::Spacing)| {
        let instead_of = if rules.len() == 1 {
            "its place".into()
        } else {
            format!("place of {}", rules[*rule].as_typed())
        };
        format!(
            "{} in {instead_of}",
            RuleFlag::spaced(rules[*rule].found, spacing.limit()).as_typed()
        )
    };
    let in_words = |remedy: &Remedy| {
        Some(match remedy {
            Remedy::MatchCase => "pass --match-case, if a and A are different values".into(),
            Remedy::Replace(changes) => {
                let opening = if rules.len() == 1 { "loosen that rule: " } else { "" };
                format!("{opening}try {}", changes.iter().map(looser).join(", and "))
            }
            Remedy::Drop(rule) if *error == Error::GaveUp => {
                format!(
                    "loosen or drop {}, which was the hardest rule to keep",
                    rules[*rule].as_typed()
                )
            }
            Remedy::Drop(rule) => format!("loosen or drop {}", rules[*rule].as_typed()),
            Remedy::AllowStirring => "try without --exact".into(),
            _ => return None,
        })
    };
    let remedies = progress::during("advising", || setup.whole_mix().remedies(error));
    let mut ways = remedies.iter().filter_map(in_words).collect_vec();
    if *error != Error::GaveUp && remedies.iter().all(|it| *it == Remedy::MatchCase) {
        ways.push("loosen or drop some of the rules".into());
    }
    (!ways.is_empty()).then(|| ways.join("; or else "))
}

fn some_values(setup: &MixSetup<'_>, column: usize) -> String {
    let values = setup.table.rows.iter().map(|row| row.value(column));
    let mut values = values.filter(|value| !value.is_empty()).sorted().dedup();
    let shown = values.by_ref().take(VALUES_SHOWN).map(|it| shorten(it, VALUE_LENGTH)).join(", ");
    if values.next().is_some() { shown + ", …" } else { shown }
}
