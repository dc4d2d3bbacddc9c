//! The library's errors, each with its cell or with a way out in terms of the flags.

use std::path::Path;

use anyhow::anyhow;
use deck_core::{Error, MAX_ROWS, Remedy, fold};
use itertools::{Itertools, chain};

use super::{
    column::Column,
    design_flags::DesignFlags,
    rule_flags::RuleFlag,
    setup::MixSetup,
    syntax::{assignment_as_typed, quote},
    table::Found,
};
use crate::{diagnostic::Diagnostic, display::some_of, exit::Advice, progress};

/// A column with more values than this is hardly a factor of a design.
const FACTOR_VALUES: usize = 12;

/// `error` is about a mix of the rows from `first_row` on.
pub fn explain(error: Error, setup: &MixSetup<'_>, first_row: usize) -> anyhow::Error {
    let MixSetup { table, flags, rules, .. } = setup;
    let at = |row: usize, column: usize| table.error_at(first_row + row, column, &error);
    let at_rule = |row: usize, rule: usize| match rules[rule].target.column {
        Column::Table(column) => at(row, column),
        Column::Assigned => Diagnostic::new(&error),
    };
    match &error {
        Error::Impossible(_) | Error::GaveUp => match advice(&error, setup) {
            Some(advice) => anyhow!(error).context(Advice(advice)),
            None => error.into(),
        },
        Error::TooManyItems => {
            anyhow!("with these flags a list would be too long; the limit is {MAX_ROWS} rows")
        }
        Error::UnknownValue { rule, .. } => with_values(&error, setup, rules[*rule].target.column),
        Error::MissingValue { column: name, .. } => {
            let lists = setup.lists_column().map(|found| found.column);
            let in_table = chain(lists, setup.sample_column()).map(Column::Table);
            let mut columns = chain(setup.blocks_column(), in_table);
            match columns.find(|&column| setup.columns.name(column) == *name) {
                Some(column) => with_values(&error, setup, column),
                None => error.into(),
            }
        }
        Error::NoRowsLeft if let Some(name) = &flags.choose.weight => {
            at(0, table.column(name)).into()
        }
        Error::TooManyValues { row, rule, .. } => at_rule(*row, *rule).into(),
        Error::SeveralValues { row, rule, .. } => {
            let help = format!("that rule is {}", rules[*rule].as_typed());
            at_rule(*row, *rule).help(help).into()
        }
        Error::RepeatedCondition { row, .. } if let Some(columns) = setup.rotated_columns() => {
            at(*row, columns[1][0].column)
                .help(for_repeated_condition(setup, &columns, *row))
                .into()
        }
        Error::UnevenItem { row, differ_in, .. } => {
            let mut columns = table.find_each(&flags.choose.within).into_iter().map(|it| it.column);
            let help = "with --rotate, a column for --within must be the same in all the rows of an \
                        item, as its block or its length may be";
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
        let looser = RuleFlag::spaced(rules[*rule].target, spacing.limit());
        format!("{} instead of {}", looser.as_typed(), rules[*rule].as_typed())
    };
    let in_words = |remedy: &Remedy| {
        Some(match remedy {
            Remedy::MatchCase => {
                "pass --match-case, if values such as a and A are meant to differ".into()
            }
            Remedy::Replace(changes) => {
                format!("try {}", changes.iter().map(looser).join(", and "))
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
    if let Some(Column::Table(blocks)) = setup.blocks_column()
        && setup.flags.choose.within.is_empty()
        && rules.iter().any(|rule| rule.target.column == Column::Assigned)
    {
        let name = setup.table.as_typed(blocks);
        ways.insert(0, format!("pass --within {name}, so that each block gets the values evenly"));
    }
    if *error == Error::GaveUp && setup.flags.choose.spread {
        let way = "try another seed or drop --spread, as the rows that are still unused may \
                   have no valid order";
        ways.insert(0, way.into());
    }
    (!ways.is_empty()).then(|| ways.join("; or else "))
}

fn with_values(error: &Error, setup: &MixSetup<'_>, column: Column) -> anyhow::Error {
    let values =
        some_of(setup.columns.cells(column).filter(|value| !value.is_empty()).sorted().dedup());
    let help = if values.is_empty() {
        "the table has no rows".into()
    } else {
        format!("the values of {} are {values}", setup.columns.name(column))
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
        "{rule}, but these two rows differ in {name}. If {name} is a second factor, pass --rotate \
         {items}={conditions},{name}. If it is a kind of item, pass --rotate \
         {name},{items}={conditions}. If it says which list a row is in, pass --lists {name} instead"
    )
}

/// The pipe in which each copy of a row gets a value of its own. `input` is the table's file, and
/// `lists` is the number that `-n` asks for.
pub fn copy_then_assign(
    setup: &MixSetup<'_>,
    input: Option<&Path>,
    lists: Option<usize>,
) -> String {
    let MixSetup { table, flags, .. } = setup;
    let DesignFlags { choose, group, .. } = flags;
    let mut copying =
        Vec::from_iter(input.map(|it| format!("-i {}", quote(&it.to_string_lossy()))));
    let mut assigning = Vec::new();
    match &table.header {
        None => {
            copying.push("--no-header".into());
            assigning.push("--no-header".into());
        }
        // A list of one column must be told its header, as no flag of this command names it.
        Some(header) if table.width() == 1 => {
            copying.push(format!("--header-row {}", table.source.line_number(header.span.start)));
        }
        Some(_) => {}
    }
    copying
        .extend(choose.rotate.iter().map(|(a, b)| format!("--rotate {}={}", quote(a), quote(b))));
    copying.extend(choose.lists.iter().map(|name| format!("--lists {}", quote(name))));
    copying.extend(choose.sample.iter().map(|(by, size)| {
        format!("--sample {}{size}", by.iter().map(|by| quote(by) + "=").join(""))
    }));
    copying.extend(choose.spread.then(|| "--spread".into()));
    if let Some(count) = lists {
        assigning.push(format!("-n {count}"));
        // Lists that have different rows must all be made by the first command.
        if choose.rotate.is_some() || choose.lists.is_some() || !choose.sample.is_empty() {
            copying.push(format!("-n {count} --list-column turn"));
            assigning
                .push(format!("--lists {}", if table.header.is_some() { "turn" } else { "1" }));
        }
    }
    copying.extend(choose.weight.iter().map(|name| format!("--weight {}", quote(name))));
    copying.extend((choose.repeat > 1).then(|| format!("--repeat {}", choose.repeat)));
    assigning
        .extend(choose.assign.iter().map(|it| format!("--assign {}", assignment_as_typed(it))));
    let conditions = choose.rotate.iter().map(|(_, conditions)| conditions);
    let strata = chain(&choose.within, conditions).unique().map(|name| quote(name)).join(" ");
    assigning.extend((!strata.is_empty()).then(|| format!("--within {strata}")));
    if group.passes > 1 {
        copying.push(format!("--passes {} --number", group.passes));
        let pass = table.header.as_ref().map_or((table.width() + 2).to_string(), |_| "pass".into());
        assigning.push(format!("--blocks {pass}"));
    }
    format!(
        "make the copies first and assign second, with any rules on the order in the second \
         command: parlor mix {} | parlor mix {}",
        copying.join(" "),
        assigning.join(" ")
    )
}
