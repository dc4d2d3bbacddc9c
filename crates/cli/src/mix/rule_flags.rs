//! The flags that say what a valid order is.

use std::borrow::Cow;

use deck_core::{Limit, OrderRule, Spacing};
use itertools::{Itertools, chain};

use super::{
    column::{Columns, Target},
    syntax::{self, ColumnAndSize, quote},
};
use crate::{input::Wanted, output::undefuse};

#[derive(clap::Args)]
#[command(next_help_heading = "3. Order them")]
pub struct RuleFlags {
    /// Neighbours differ in this column
    #[arg(long, value_name = "COLUMN", num_args = 1..)]
    pub apart: Vec<String>,
    /// At most N rows in a row share a value; COLUMN:VALUE=N is for that value alone
    #[arg(long, value_name = "COLUMN=N", num_args = 1.., value_parser = syntax::sized)]
    pub max_run: Vec<ColumnAndSize>,
    /// At least N other rows stand between two that share a value; COLUMN:VALUE=N is for that
    /// value alone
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

/// A flag's rule, and the column that it is on.
pub struct RuleFlag<'a> {
    pub rule: OrderRule,
    pub target: Target<'a>,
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

    /// The rules, column by column, in a table that was read for the [wanted](Self::wanted) ones.
    pub fn find(&self, columns: Columns<'_>) -> Vec<RuleFlag<'_>> {
        let mut all = Vec::new();
        for target in columns.find_each(&self.apart) {
            all.push(RuleFlag::new("apart", target, String::new(), Spacing::gap(1).into()));
        }
        let runs = self.max_run.iter().map(|(it, size)| (it, Limit::MaxRun(*size)));
        let gaps = self.gap.iter().map(|(it, size)| (it, Limit::Gap(*size)));
        for (name, limit) in chain(runs, gaps) {
            all.push(RuleFlag::spaced(columns.find(Wanted::ColumnOrValue(name))[0], limit));
        }
        for target in columns.find_each(&self.balance) {
            all.push(RuleFlag::new("balance", target, String::new(), OrderRule::balance()));
        }
        for (column, first, second) in self.never.iter().tuples() {
            let rest = format!(" {} {}", quote(first), quote(second));
            let values = vec![undefuse(first), undefuse(second)];
            let rule = OrderRule::never(&values[0], &values[1]);
            let target = columns.find(Wanted::Column(column))[0];
            all.push(RuleFlag { values, ..RuleFlag::new("never", target, rest, rule) });
        }
        for &(ref column, lag, count) in &self.n_back {
            let target = columns.find(Wanted::Column(column))[0];
            let rest = format!("={lag}:{count}");
            all.push(RuleFlag::new("n-back", target, rest, OrderRule::n_back(lag, count)));
        }
        for (name, rows) in &self.lead_in {
            let target = columns.find(Wanted::ColumnOrValue(name))[0];
            let rule = OrderRule::lead_in(&undefuse(target.value.unwrap_or_default()), *rows);
            all.push(RuleFlag::new("lead-in", target, format!("={rows}"), rule));
        }
        all.sort_by_key(|flag| flag.target.column);
        all.dedup_by_key(|flag| (flag.target.column, flag.rule.clone()));
        all
    }
}

impl<'a> RuleFlag<'a> {
    fn new(name: &'static str, target: Target<'a>, rest: String, rule: OrderRule) -> Self {
        Self { rule, target, values: target.value.map(undefuse).into_iter().collect(), name, rest }
    }

    /// A gap or a limit on runs.
    pub fn spaced(target: Target<'a>, limit: Limit) -> Self {
        let (name, size) = match limit {
            Limit::MaxRun(longest) => ("max-run", longest),
            Limit::Gap(gap) => ("gap", gap),
            _ => unreachable!("no flag sets another limit"),
        };
        let only = target.value.map(undefuse);
        let spacing = only.iter().fold(limit.into(), |it, only| Spacing::only(it, only));
        Self::new(name, target, format!("={size}"), spacing.into())
    }

    /// The flag as a shell takes it.
    pub fn as_typed(&self) -> String {
        let typed = [self.target.typed].into_iter().chain(self.target.value).map(quote).join(":");
        format!("--{} {typed}{}", self.name, self.rest)
    }
}
