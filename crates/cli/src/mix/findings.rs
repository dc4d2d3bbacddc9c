//! `mix --check` and `mix --count`.

use std::io::{self, Write};

use deck_core::{Error, Limit};
use itertools::Itertools;
use serde::Serialize;

use super::rules::Rules;
use crate::{
    count::Counted,
    input::Row,
    output::{Output, Report, Tabular, Value, escape, plural, shorten},
};

/// How much of a value the text shows.
const VALUE_LENGTH: usize = 60;

#[derive(Serialize)]
pub struct Findings {
    #[serde(flatten)]
    pub checked: Option<Checked>,
    #[serde(flatten)]
    pub counted: Option<Counted>,
}

#[derive(Serialize)]
pub struct Checked {
    pub valid: bool,
    breaches: Vec<Breach>,
    #[serde(skip)]
    rows: usize,
}

#[derive(Serialize)]
struct Breach {
    /// From 1, below the header.
    rows: Vec<usize>,
    rule: &'static str,
    column: String,
    value: String,
    #[serde(skip)]
    limit: Option<Limit>,
}

impl Checked {
    /// Judges each of `lists`, which follow each other in one table.
    pub fn new(lists: &[&[Row<'_>]], rules: &Rules<'_>) -> Result<Self, Error> {
        let mut breaches = Vec::new();
        let mut rows = 0;
        for list in lists {
            for breach in rules.mix(rows..rows + list.len()).check()? {
                let limit = breach.limit();
                let rule = rules.on(breach.column()).find(|it| Some(it.spacing.limit()) == limit);
                breaches.push(Breach {
                    rows: breach.rows().iter().map(|row| rows + row + 1).collect(),
                    rule: rule.map_or("blocks", |rule| rule.flag),
                    column: breach.column().to_owned(),
                    value: breach.value().to_owned(),
                    limit,
                });
            }
            rows += list.len();
        }
        Ok(Self { valid: breaches.is_empty(), breaches, rows })
    }
}

impl Breach {
    fn sentence(&self) -> String {
        let first = self.rows[0];
        let last = self.rows[self.rows.len() - 1];
        let shared = format!("{} {}", self.column, shorten(&self.value, VALUE_LENGTH));
        match self.limit {
            Some(Limit::MaxRun(longest)) => format!(
                "rows {first} to {last}, {shared}: {} in a row, where at most {longest} may be",
                self.rows.len()
            ),
            Some(Limit::Gap(gap @ 2..)) => format!(
                "rows {first} and {last}, {shared}: {} between them, where at least {gap} must be",
                plural(last - first - 1, "row", "rows")
            ),
            Some(_) => format!("rows {first} and {last}, {shared}: neighbours"),
            None => format!("rows {first} and {last}, {shared}: another block stands between them"),
        }
    }
}

impl Report for Findings {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        if let Some(Checked { valid, breaches, rows }) = &self.checked {
            let answer = if *valid { "valid" } else { "not valid" };
            let found = plural(breaches.len(), "breach", "breaches");
            writeln!(out, "{answer}: {}, {found}", plural(*rows, "row", "rows"))?;
            for breach in breaches {
                writeln!(out, "{}", escape(&breach.sentence()))?;
            }
        }
        self.counted.iter().try_for_each(|counted| counted.write("valid", out))
    }
}

impl Tabular for Findings {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        if let Some(checked) = &self.checked {
            let rows =
                checked.breaches.iter().map(|Breach { rows, rule, column, value, .. }| {
                    let rows = Value::text(rows.iter().join(" "));
                    vec![rows, Value::text(*rule), Value::text(column), Value::text(value)]
                });
            out.csv(&["rows", "rule", "column", "value"], rows)?;
        }
        self.counted.iter().try_for_each(|counted| counted.csv(out))
    }
}
