//! What `mix` says beside its result, in terms of its own flags.

use deck_core::{Error, Fairness, Limit, Order, Spacing};
use itertools::Itertools;

use super::rules::{Rule, Rules};
use crate::{
    diagnostic::{self, Diagnostic},
    exit::Advice,
    mix::sheet::Sheet,
    output::{plural, shorten},
};

/// How many of a column's values a message lists, and how much of each.
const VALUES_SHOWN: usize = 12;
const VALUE_LENGTH: usize = 30;

/// The library's `error`, with its place or a way out.
pub fn explain(error: Error, rules: &Rules<'_>, sheet: &Sheet<'_>) -> anyhow::Error {
    let rule = |name| rules.on(name).next();
    match &error {
        Error::Impossible(proof) => {
            let remedy = proof.remedy().and_then(|(name, looser)| Some(flag(rule(name)?, looser)));
            let advice = match remedy {
                Some(flag) => format!("loosen that rule: try {flag} in its place"),
                None => "loosen or drop one of those rules".to_owned(),
            };
            anyhow::Error::new(error).context(Advice(advice))
        }
        Error::UnknownValue { column, .. } if let Some(rule) = rule(column) => {
            let values = sheet.rows.iter().map(|row| row.value(rule.column));
            let mut values = values.filter(|value| !value.is_empty()).sorted().dedup();
            let shown = values.by_ref().take(VALUES_SHOWN).map(|it| shorten(it, VALUE_LENGTH));
            let shown = shown.collect_vec().join(", ");
            let more = if values.next().is_some() { ", …" } else { "" };
            let shown = if shown.is_empty() { "all empty" } else { &shown };
            Diagnostic::new(&error).help(format!("its values are {shown}{more}")).into()
        }
        Error::TooManyValues { column, row, .. } if let Some(rule) = rule(column) => {
            sheet.error_at(*row, rule.column, &error).into()
        }
        _ => error.into(),
    }
}

/// The flag that puts `spacing` on the column of `rule`, as a shell takes it.
fn flag(rule: &Rule<'_>, spacing: &Spacing) -> String {
    let (name, size) = match spacing.limit() {
        Limit::Gap(size) => ("--gap", size),
        Limit::MaxRun(size) => ("--max-run", size),
        _ => return "a looser one".to_owned(),
    };
    let target = [rule.typed].into_iter().chain(spacing.value());
    let target = target.map(|part| shlex::try_quote(part).unwrap_or(part.into())).join(":");
    format!("{name} {target}={size}")
}

/// Notes what is not as the user may expect of these `orders`.
pub fn note_orders<T>(orders: &[Order<'_, T>], rules: &Rules<'_>) {
    let stirred = orders.iter().filter(|order| order.fairness() == Fairness::Stirred).count();
    let which = match orders.len() {
        1 => "this order is".to_owned(),
        all if all == stirred => format!("these {all} orders are"),
        all => format!("of these {all} orders, {}", plural(stirred, "is", "are")),
    };
    if stirred > 0 {
        diagnostic::note(format!(
            "{which} stirred: valid, and fair in every test, but not provably uniform"
        ));
    }
    let Some(name) = orders.first().and_then(Order::predictable) else { return };
    let Some(rule) = rules.on(name).next() else { return };
    let advice = match rule.spacing.limit() {
        Limit::MaxRun(longest) => flag(rule, &Spacing::max_run(longest + 1)),
        Limit::Gap(2..) => format!("a shorter gap, or {}", flag(rule, &Spacing::max_run(2))),
        _ => flag(rule, &Spacing::max_run(3)),
    };
    diagnostic::note(format!(
        "the order is predictable, as the rules leave little choice of {name}; try {advice} instead"
    ));
}
