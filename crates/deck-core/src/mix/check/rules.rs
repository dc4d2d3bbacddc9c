//! Whether one list keeps its rules, and its blocks and units are unbroken.

use alloc::{format, string::String, vec, vec::Vec};

use itertools::Itertools;

use super::{
    breach::{Breach, Constraint, times},
    regroup::regroup,
};
use crate::{
    Error, Limit,
    list::{
        Quota, RuleKind, Score, Scoreboard, UnorderedList, Window,
        column::{Column, ValueId},
    },
    mix::design::Design,
};

/// Every breach, from the top.
pub(crate) fn breaches(design: &Design) -> Result<Vec<Breach>, Error> {
    let (grouping, in_groups) = regroup(design)?;
    let list = design.unordered(&grouping);
    let scores = Scoreboard::uncounted(list, &list.blocks.concat()).scores;
    let in_order = scores.into_iter().flat_map(|score| {
        let named = score.windows.breaches(score.counts.sequence());
        let score = if named.is_some() { score } else { score.counted() };
        let finder = BreachFinder { list, score: &score, quotas: score.quotas().collect() };
        finder.breaches(&named.unwrap_or_else(|| finder.banned_windows()))
    });
    Ok(in_order.chain(in_groups).sorted_by(|one, other| one.rows.cmp(&other.rows)).collect())
}

/// A score of a list in which each unit stands at the place of its own number.
struct BreachFinder<'a> {
    list: UnorderedList<'a>,
    score: &'a Score,
    quotas: Vec<(Quota, usize)>,
}

impl BreachFinder<'_> {
    /// Where a quota allows no window, each one is a breach. Otherwise the count is.
    fn breaches(&self, banned: &[Window]) -> Vec<Breach> {
        let mut breaches = banned.iter().map(|it| self.in_window(it)).collect_vec();
        for (quota, count) in &self.quotas {
            if quota.most > 0 && quota.distance(*count) > 0 {
                breaches
                    .push(self.in_stretch(self.text(quota, None), self.miscount(*count, quota)));
            }
        }
        if breaches.is_empty()
            && let Some(reason) = self.score.refute(self.list)
        {
            breaches.push(self.in_stretch(String::new(), reason));
        }
        breaches
    }

    fn banned_windows(&self) -> Vec<Window> {
        let mut banned = Vec::new();
        self.score.for_each_window(|window| {
            if self.quotas[window.quota as usize].0.most == 0 {
                banned.push(window);
            }
        });
        banned
    }

    fn in_window(&self, window: &Window) -> Breach {
        let units = &self.list.units[self.score.places.clone()][window.first..=window.last];
        let is_run = matches!(self.list.rules[self.score.rule].limit(), Some(Limit::MaxRun(_)));
        let rows = match units {
            [first, .., last] if !is_run => vec![first[first.len() - 1], last[0]],
            [only] => vec![only[0]],
            run => run.concat(),
        };
        let value = self.text(&self.quotas[window.quota as usize].0, Some(window.value));
        self.breach(rows, is_run, value, self.score.windows.describe(window, self.column()))
    }

    fn in_stretch(&self, value: String, reason: String) -> Breach {
        let mut rows = self.list.units[self.score.places.clone()].iter().flatten().copied();
        let ends = rows.next().into_iter().chain(rows.next_back()).collect();
        self.breach(ends, true, value, reason)
    }

    fn breach(&self, rows: Vec<usize>, is_stretch: bool, value: String, reason: String) -> Breach {
        let rule = &self.list.rules[self.score.rule];
        let constraint = Constraint::Rule(self.score.rule);
        let column = rule.column.name.clone();
        Breach { rows, is_stretch, constraint, column, value, limit: rule.limit(), reason }
    }

    fn text(&self, quota: &Quota, value: Option<ValueId>) -> String {
        let column = self.column();
        match quota.transition {
            Some([from, to]) => format!("{} then {}", column.text(from), column.text(to)),
            None => value.map_or("", |value| column.text(value)).into(),
        }
    }

    fn column(&self) -> &Column {
        &self.list.rules[self.score.rule].column
    }

    fn miscount(&self, count: usize, quota: &Quota) -> String {
        let column = self.column();
        let due = [quota.least, quota.most].iter().dedup().join(" or ");
        if let RuleKind::NBack { lag, .. } = self.list.rules[self.score.rule].stated.kind {
            let name = &column.name;
            return format!(
                "the number of {lag}-back repeats of {name:.60} is {count}, but should be {due}"
            );
        }
        let pair = quota
            .transition
            .into_iter()
            .flatten()
            .map(|value| column.label(value))
            .join(" is followed by ");
        format!("{pair} {} instead of {due}", times(count))
    }
}
