//! The flags that say what a valid order is.

use std::borrow::Cow;

use deck_core::{Limit, OrderRule, Spacing};
use itertools::Itertools;

use super::{
    sheet::{Found, Sheet},
    syntax::{self, ColumnAndSize},
    wanted::Wanted,
};
use crate::output::undefuse;

#[derive(clap::Args)]
#[command(next_help_heading = "3. Order them")]
pub struct RuleFlags {
    /// Neighbours differ in this column
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    pub apart: Vec<String>,
    /// At most N rows in a row share a value; COLUMN:VALUE=N binds only that value
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = syntax::sized)]
    max_run: Vec<ColumnAndSize>,
    /// At least N other rows stand between two that share a value; or COLUMN:VALUE=N
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = syntax::sized)]
    gap: Vec<ColumnAndSize>,
    /// Each value follows each value equally often
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    balance: Vec<String>,
    /// The value A is never directly followed by B
    #[arg(long, value_names = ["COLUMN", "A", "B"], num_args = 3, allow_hyphen_values = true)]
    never: Vec<String>,
    /// Exactly COUNT rows have the value of the row LAG before them
    #[arg(long, value_name = "COLUMN=LAG:COUNT", num_args = 1.., value_parser = syntax::n_back)]
    n_back: Vec<(String, usize, usize)>,
    /// The first N rows have this value, and a limit on its runs starts after them
    #[arg(long, value_name = "COLUMN:VALUE=N", num_args = 1.., value_parser = syntax::lead_in)]
    lead_in: Vec<ColumnAndSize>,
}

/// A flag's rule, before its column is known.
#[derive(Clone, Copy)]
enum Asked<'a> {
    Apart,
    Limit(Limit),
    Balance,
    Never(&'a str, &'a str),
    NBack { lag: usize, count: usize },
    LeadIn(usize),
}

/// A flag's rule, on a column of the table.
#[derive(Clone, Copy)]
pub struct RuleFlag<'a> {
    asked: Asked<'a>,
    pub found: Found<'a>,
}

impl RuleFlags {
    fn asked(&self) -> Vec<(Wanted<'_>, Asked<'_>)> {
        use Wanted::{Column, ColumnOrValue, Columns};
        let mut all = Vec::from_iter(self.apart.iter().map(|it| (Columns(it), Asked::Apart)));
        for (target, size) in &self.max_run {
            all.push((ColumnOrValue(target), Asked::Limit(Limit::MaxRun(*size))));
        }
        for (target, size) in &self.gap {
            all.push((ColumnOrValue(target), Asked::Limit(Limit::Gap(*size))));
        }
        all.extend(self.balance.iter().map(|columns| (Columns(columns), Asked::Balance)));
        for (column, first, second) in self.never.iter().tuples() {
            all.push((Column(column), Asked::Never(first, second)));
        }
        for &(ref column, lag, count) in &self.n_back {
            all.push((Column(column), Asked::NBack { lag, count }));
        }
        all.extend(self.lead_in.iter().map(|(it, rows)| (ColumnOrValue(it), Asked::LeadIn(*rows))));
        all
    }

    /// Every column that a rule names.
    pub fn wanted(&self) -> impl Iterator<Item = Wanted<'_>> {
        self.asked().into_iter().map(|(wanted, _)| wanted)
    }

    /// The rules, column by column, in a `sheet` that was read for the [wanted](Self::wanted) ones.
    pub fn find(&self, sheet: &Sheet<'_>) -> Vec<RuleFlag<'_>> {
        let mut all = Vec::new();
        for (wanted, asked) in self.asked() {
            all.extend(sheet.find(wanted).into_iter().map(|found| RuleFlag { asked, found }));
        }
        all.sort_by_key(|flag| flag.found.column);
        all.dedup_by_key(|flag| (flag.found.column, flag.rule()));
        all
    }
}

impl RuleFlag<'_> {
    pub fn rule(&self) -> OrderRule {
        let values = self.values();
        let spaced =
            |limit: Limit| values.iter().fold(limit.into(), |it, only| Spacing::only(it, only));
        match self.asked {
            Asked::Apart => Spacing::gap(1).into(),
            Asked::Limit(limit) => spaced(limit).into(),
            Asked::Balance => OrderRule::balance(),
            Asked::Never(..) => OrderRule::never(&values[0], &values[1]),
            Asked::NBack { lag, count } => OrderRule::n_back(lag, count),
            Asked::LeadIn(rows) => OrderRule::lead_in(values.first().map_or("", |it| it), rows),
        }
    }

    /// The values that it names.
    pub fn values(&self) -> Vec<Cow<'_, str>> {
        match self.asked {
            Asked::Never(first, second) => vec![undefuse(first), undefuse(second)],
            _ => self.found.value.map(undefuse).into_iter().collect(),
        }
    }

    /// Its name without the dashes, and what follows the column.
    fn words(&self) -> (&'static str, String) {
        match self.asked {
            Asked::Apart => ("apart", String::new()),
            Asked::Limit(Limit::MaxRun(longest)) => ("max-run", format!("={longest}")),
            Asked::Limit(Limit::Gap(gap)) => ("gap", format!("={gap}")),
            Asked::Limit(_) => unreachable!("no flag sets another limit"),
            Asked::Balance => ("balance", String::new()),
            Asked::Never(first, second) => {
                ("never", format!(" {} {}", quote(first), quote(second)))
            }
            Asked::NBack { lag, count } => ("n-back", format!("={lag}:{count}")),
            Asked::LeadIn(rows) => ("lead-in", format!("={rows}")),
        }
    }

    pub fn name(&self) -> &'static str {
        self.words().0
    }

    /// The flag as a shell takes it.
    pub fn as_typed(&self) -> String {
        let (name, rest) = self.words();
        let target = [self.found.typed].into_iter().chain(self.found.value).map(quote).join(":");
        format!("--{name} {target}{rest}")
    }

    pub const fn limit(&self) -> Option<Limit> {
        match self.asked {
            Asked::Apart => Some(Limit::Gap(1)),
            Asked::Limit(limit) => Some(limit),
            _ => None,
        }
    }

    /// A flag for the same column and value.
    pub const fn with_limit(self, limit: Limit) -> Self {
        Self { asked: Asked::Limit(limit), ..self }
    }
}

fn quote(word: &str) -> Cow<'_, str> {
    shlex::try_quote(word).unwrap_or(word.into())
}
