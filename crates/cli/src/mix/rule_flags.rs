//! The flags that say what a valid order is.

use std::borrow::Cow;

use deck_core::{Limit, OrderRule, Spacing};
use itertools::{Itertools, chain};

use super::{
    syntax::{self, ColumnAndSize, quote},
    table::{Found, MixTable},
};
use crate::{input::Wanted, output::undefuse};

#[derive(clap::Args)]
#[command(next_help_heading = "3. Order them")]
pub struct RuleFlags {
    /// Neighbours differ in this column
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    pub apart: Vec<String>,
    /// At most N rows in a row share a value; COLUMN:VALUE=N binds only that value
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = syntax::sized)]
    pub max_run: Vec<ColumnAndSize>,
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

/// A flag's rule, on a column of the table.
pub struct RuleFlag<'a> {
    pub rule: OrderRule,
    pub found: Found<'a>,
    /// The values that it names.
    pub values: Vec<Cow<'a, str>>,
    /// The flag without its dashes, and what follows its column.
    pub name: &'static str,
    rest: String,
}

impl RuleFlags {
    /// Every column that a rule names.
    pub fn wanted(&self) -> impl Iterator<Item = Wanted<'_>> {
        let several = chain(&self.apart, &self.balance).map(|it| Wanted::Columns(it));
        let sized = chain!(&self.max_run, &self.gap, &self.lead_in);
        let single = chain(self.never.iter().step_by(3), self.n_back.iter().map(|it| &it.0));
        chain!(
            several,
            sized.map(|it| Wanted::ColumnOrValue(&it.0)),
            single.map(|it| Wanted::Column(it))
        )
    }

    /// The rules, column by column, in a `table` that was read for the [wanted](Self::wanted) ones.
    pub fn find(&self, table: &MixTable<'_>) -> Vec<RuleFlag<'_>> {
        let mut all = Vec::new();
        for found in table.find_each(&self.apart) {
            all.push(RuleFlag::new("apart", found, String::new(), Spacing::gap(1).into()));
        }
        let runs = self.max_run.iter().map(|(it, size)| (it, Limit::MaxRun(*size)));
        let gaps = self.gap.iter().map(|(it, size)| (it, Limit::Gap(*size)));
        for (target, limit) in chain(runs, gaps) {
            all.push(RuleFlag::spaced(table.find(Wanted::ColumnOrValue(target))[0], limit));
        }
        for found in table.find_each(&self.balance) {
            all.push(RuleFlag::new("balance", found, String::new(), OrderRule::balance()));
        }
        for (column, first, second) in self.never.iter().tuples() {
            let rest = format!(" {} {}", quote(first), quote(second));
            let values = vec![undefuse(first), undefuse(second)];
            let rule = OrderRule::never(&values[0], &values[1]);
            let found = table.find(Wanted::Column(column))[0];
            all.push(RuleFlag { values, ..RuleFlag::new("never", found, rest, rule) });
        }
        for &(ref column, lag, count) in &self.n_back {
            let found = table.find(Wanted::Column(column))[0];
            let rest = format!("={lag}:{count}");
            all.push(RuleFlag::new("n-back", found, rest, OrderRule::n_back(lag, count)));
        }
        for (target, rows) in &self.lead_in {
            let found = table.find(Wanted::ColumnOrValue(target))[0];
            let rule = OrderRule::lead_in(&undefuse(found.value.unwrap_or_default()), *rows);
            all.push(RuleFlag::new("lead-in", found, format!("={rows}"), rule));
        }
        all.sort_by_key(|flag| flag.found.column);
        all.dedup_by_key(|flag| (flag.found.column, flag.rule.clone()));
        all
    }
}

impl<'a> RuleFlag<'a> {
    fn new(name: &'static str, found: Found<'a>, rest: String, rule: OrderRule) -> Self {
        Self { rule, found, values: found.value.map(undefuse).into_iter().collect(), name, rest }
    }

    /// A gap or a limit on runs.
    pub fn spaced(found: Found<'a>, limit: Limit) -> Self {
        let (name, size) = match limit {
            Limit::MaxRun(longest) => ("max-run", longest),
            Limit::Gap(gap) => ("gap", gap),
            _ => unreachable!("no flag sets another limit"),
        };
        let only = found.value.map(undefuse);
        let spacing = only.iter().fold(limit.into(), |it, only| Spacing::only(it, only));
        Self::new(name, found, format!("={size}"), spacing.into())
    }

    /// The flag as a shell takes it.
    pub fn as_typed(&self) -> String {
        let target = [self.found.typed].into_iter().chain(self.found.value).map(quote).join(":");
        format!("--{} {target}{}", self.name, self.rest)
    }
}
