//! The library's errors, each with its cell or with a way out in terms of the flags.

use anyhow::anyhow;
use deck_core::{Error, MAX_ROWS, Remedy, fold};
use itertools::Itertools;

use super::{
    rule_flags::RuleFlag,
    setup::MixSetup,
    syntax::quote,
    table::{ASSIGNED, Found},
};
use crate::{diagnostic::Diagnostic, display::some_of, exit::Advice, progress};

/// A column with more values than this is hardly a factor of a design.
const FACTOR_VALUES: usize = 12;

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
        Error::UnknownValue { rule, .. } => with_values(&error, setup, rules[*rule].found.column),
        Error::MissingValue { column: name, .. } => {
            let blocks = flags.group.blocks.as_ref().map(|name| table.column(name));
            let lists = setup.lists_column().map(|found| found.column);
            let mut columns = [blocks, lists, setup.sample_column()].into_iter().flatten();
            match columns.find(|&column| table.name(column) == *name) {
                Some(column) => with_values(&error, setup, column),
                None => error.into(),
            }
        }
        Error::NoRowsLeft if let Some(name) = &flags.choose.weight => {
            at(0, table.column(name)).into()
        }
        Error::TooManyValues { row, rule, .. } => at(*row, rules[*rule].found.column).into(),
        Error::SeveralValues { row, rule, .. } => {
            let help = format!("that rule is {}", rules[*rule].as_typed());
            at(*row, rules[*rule].found.column).help(help).into()
        }
        Error::RepeatedCondition { row, .. } if let Some(columns) = setup.rotated_columns() => {
            at(*row, columns[1][0].column)
                .help(for_repeated_condition(setup, &columns, *row))
                .into()
        }
        Error::UnevenItem { row, differ_in, .. } => {
            let mut columns = table.find_each(&flags.choose.within).into_iter().map(|it| it.column);
            let help = "beside --rotate, --within takes only a property of the items, which is the \
                        same in all their conditions";
            at(*row, columns.find(|&it| table.name(it) == *differ_in).unwrap_or(0))
                .help(help)
                .into()
        }
        Error::TooFewToSample { row: Some(row), available, stratum: Some((_, value)), .. }
            if let Some(column) = setup.sample_column() =>
        {
            let quota = format!("--sample {}:{}={available}", table.as_typed(column), quote(value));
            at(*row, column).help(format!("to take all of these, pass {quota}")).into()
        }
        Error::NoSampleAddsUp { row: Some(row), .. }
            if let Some(column) = setup.sample_column() =>
        {
            at(*row, column).into()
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
    // An assignment is not drawn again, so it can leave a block with no valid order.
    let blocks = setup.flags.group.blocks.as_ref().map(|name| setup.table.column(name));
    if let Some(blocks) =
        blocks.filter(|&it| it != ASSIGNED && setup.flags.choose.within.is_empty())
        && rules.iter().any(|rule| rule.found.column == ASSIGNED)
    {
        let name = setup.table.as_typed(blocks);
        ways.insert(0, format!("pass --within {name}, so that each block gets the values evenly"));
    }
    if *error == Error::GaveUp && setup.flags.choose.spread {
        let way = "try another seed or drop --spread, as the rows that it has left for a later \
                   list may have no valid order";
        ways.insert(0, way.into());
    }
    (!ways.is_empty()).then(|| ways.join("; or else "))
}

fn with_values(error: &Error, setup: &MixSetup<'_>, column: usize) -> anyhow::Error {
    let values = some_of(setup.cells(column).filter(|value| !value.is_empty()).sorted().dedup());
    let help = if values.is_empty() {
        "the table has no rows".into()
    } else {
        format!("its values are {values}")
    };
    Diagnostic::new(error).help(help).into()
}

/// Names the column of the fewest values that tells `row` from the earlier row of its item and
/// condition, in each flag that could be meant.
fn for_repeated_condition(
    setup: &MixSetup<'_>,
    rotated: &[Vec<Found<'_>>; 2],
    row: usize,
) -> String {
    let table = setup.table;
    let agree = |other: usize, column| {
        fold(table.rows[other].value(column)) == fold(table.rows[row].value(column))
    };
    let earlier =
        (0..row).find(|&other| rotated.iter().flatten().all(|it| agree(other, it.column)));
    let differing = (0..table.width()).filter(|&it| earlier.is_some_and(|other| !agree(other, it)));
    let factors = differing.map(|column| (table.spellings(column).count(), column));
    let rule = "--rotate takes one row for each item in each condition";
    let Some((_, column)) = factors.filter(|&(values, _)| values <= FACTOR_VALUES).min() else {
        return rule.into();
    };
    let [items, conditions] =
        rotated.each_ref().map(|it| it.iter().map(|it| table.as_typed(it.column)).join(","));
    let name = table.as_typed(column);
    format!(
        "{rule}, and these two differ in {name}: if that is a second factor, pass --rotate \
         {items}={conditions},{name}; if it is a kind of item, --rotate {name},{items}={conditions}; \
         if it holds the table's own lists, --lists {name}"
    )
}
