//! `mix --check`.

mod breach;
mod design;

use std::io::{self, Write};

use anyhow::Result;
use deck_core::{OrderRule, fold};
use itertools::Itertools;
use serde::Serialize;

use self::breach::{BreachReport, ListRows};
use super::{errors::explain, notes, numbered::Numbered, setup::MixSetup};
use crate::{
    diagnostic,
    display::{escape, plural, shorten},
    output::{Output, Value},
};

#[derive(Serialize)]
pub struct Checked {
    pub valid: bool,
    breaches: Vec<BreachReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    transitions: Vec<Transitions>,
    /// The flags that the lists cannot show. It is there if any flag is about more than the order.
    #[serde(skip_serializing_if = "Option::is_none")]
    unjudged: Option<Vec<&'static str>>,
    #[serde(skip)]
    rows: usize,
    #[serde(skip)]
    is_numbered: bool,
}

/// How often each of the `values` is followed by each, in one balanced column of one block.
#[derive(Serialize)]
struct Transitions {
    #[serde(flatten)]
    rows: ListRows,
    column: String,
    values: Vec<String>,
    counts: Vec<Vec<usize>>,
}

impl Checked {
    /// Judges the table's `lists`. No list could show the `unseen` flags.
    pub fn new(
        setup: &MixSetup<'_>,
        lists: &[Numbered<'_>],
        unseen: &[&'static str],
        is_counted: bool,
    ) -> Result<Self> {
        notes::made(setup, None, &lists.iter().map(|list| list.rows.len()).collect_vec());
        note_absent_values(setup);
        let is_balanced = setup.rules.iter().any(|flag| flag.rule == OrderRule::balance());
        let mut breaches = Vec::new();
        let mut transitions = Vec::new();
        for list in lists {
            let mix = setup.mix(list.rows.clone());
            let explained = |error| explain(error, setup, list.rows.start);
            for breach in mix.check().map_err(explained)? {
                let rows = ListRows::new(list, breach.rows(), breach.is_stretch());
                breaches.push(BreachReport::new(&breach, rows, setup));
            }
            // Counting them goes through the whole list again.
            let all = if is_balanced { mix.transitions().map_err(explained)? } else { Vec::new() };
            let squares = all.chunk_by(|a, b| (a.rule(), a.rows()) == (b.rule(), b.rows()));
            transitions.extend(squares.map(|square| Transitions::new(square, setup, list)));
        }
        let verdict = design::judge(setup, lists, is_counted)?;
        breaches.extend(verdict.breaches);
        breaches.sort_by_key(|breach| breach.rows.rows.first().copied());
        let unjudged = [&verdict.unjudged, unseen].concat();
        if !unjudged.is_empty() {
            let flags = unjudged.iter().map(|flag| format!("--{flag}")).join(", ");
            diagnostic::note(format!("these rows do not show enough to check {flags} in full"));
        }
        let unjudged = (setup.flags.has_a_design() || !unjudged.is_empty()).then_some(unjudged);
        let is_numbered = lists.iter().any(|list| list.name.is_some());
        let rows = setup.table.rows.len();
        Ok(Self { valid: breaches.is_empty(), breaches, transitions, unjudged, rows, is_numbered })
    }

    pub const fn breaches(&self) -> usize {
        self.breaches.len()
    }

    pub fn text(&self, out: &mut Output) -> io::Result<()> {
        let answer = if self.valid { "valid" } else { "not valid" };
        let found = plural(self.breaches.len(), "breach", "breaches");
        writeln!(out, "{answer}: {}, {found}", plural(self.rows, "row", "rows"))?;
        for BreachReport { rows, rule, reason, .. } in &self.breaches {
            writeln!(out, "{}", escape(&format!("{}: {reason} (--{rule})", rows.in_words())))?;
        }
        self.transitions.iter().try_for_each(|square| square.text(out))
    }

    pub fn csv(&self, out: &mut Output) -> io::Result<()> {
        let header = ["rows", "rule", "column", "value", "list"];
        let rows =
            self.breaches.iter().map(|BreachReport { rows, rule, column, value, .. }| {
                let places = Value::text(rows.rows.iter().join(" "));
                let cells = [places, Value::text(*rule), Value::text(column), Value::text(value)];
                cells.into_iter().chain(rows.list_name().map(Value::text)).collect()
            });
        out.csv(&header[..header.len() - usize::from(!self.is_numbered)], rows)
    }
}

/// A list that was chosen from a larger table may lack a value, but so would any list a mistyped one.
fn note_absent_values(setup: &MixSetup<'_>) {
    for rule in setup.rules.iter().filter(|_| setup.flags.choose.leave_rows_out()) {
        for value in &rule.values {
            let mut cells = setup.columns.cells(rule.target.column);
            if !cells.any(|cell| fold(cell).contains(&fold(value))) {
                diagnostic::note(format!(
                    "{} names the value {value}, but no row has it",
                    rule.as_typed()
                ));
            }
        }
    }
}

impl Transitions {
    fn new(square: &[deck_core::Transition], setup: &MixSetup<'_>, list: &Numbered<'_>) -> Self {
        let lines = square.chunks(square.len().isqrt());
        let (first, last) = square[0].rows().into_inner();
        Self {
            rows: ListRows::new(list, &[first, last], true),
            column: setup.columns.name(setup.rules[square[0].rule()].target.column),
            values: lines.clone().map(|line| line[0].values()[0].to_owned()).collect(),
            counts: lines.map(|line| line.iter().map(|it| it.count()).collect()).collect(),
        }
    }

    fn text(&self, out: &mut Output) -> io::Result<()> {
        let title = format!("{}, transitions of {}:", self.rows.in_words(), self.column);
        writeln!(out, "\n{}", escape(&title))?;
        let after =
            self.values.iter().map(|it| format!("then {}", escape(&shorten(it, 20)))).collect_vec();
        let header = ["first"].into_iter().chain(after.iter().map(String::as_str)).collect_vec();
        let lines = self.values.iter().zip(&self.counts).map(|(value, counts)| {
            let counts = counts.iter().map(|&count| Value::Number(count as u64));
            [Value::text(value)].into_iter().chain(counts).collect()
        });
        out.grid(&header, lines)
    }
}
