//! Judging a list as it stands.

mod audit;
mod blocks;
mod breach;
mod counts;
mod regroup;
mod transition;
mod turns;

use alloc::{format, string::String, vec, vec::Vec};

use itertools::Itertools;

use self::regroup::regroup;
pub(super) use self::transition::transitions;
pub use self::{
    audit::Audit,
    breach::{Breach, Broken},
    transition::Transition,
};
use super::design::Design;
use crate::{
    Error, Limit,
    list::{Quota, Score, Scoreboard, UnorderedList, Window, column::ValueId},
};

/// Every breach, from the top.
pub(crate) fn breaches(design: &Design) -> Result<Vec<Breach>, Error> {
    let (grouping, of_groups) = regroup(design)?;
    let list = design.unordered(&grouping);
    let scores = Scoreboard::uncounted(list, &list.blocks.concat()).scores;
    let of_rules = scores.into_iter().flat_map(|score| {
        let named = score.windows.breaches(score.counts.sequence());
        let score = if named.is_some() { score } else { score.counted() };
        let finder = BreachFinder { list, score: &score, quotas: score.quotas().collect() };
        finder.breaches(&named.unwrap_or_else(|| finder.banned_windows()))
    });
    Ok(of_rules.chain(of_groups).sorted_by(|one, other| one.rows.cmp(&other.rows)).collect())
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
        let mut breaches = banned.iter().map(|it| self.of_window(it)).collect_vec();
        for (quota, count) in &self.quotas {
            if quota.most > 0 && quota.distance(*count) > 0 {
                let reason =
                    format!("{} {}", self.score.windows.describe(2), miscount(*count, quota));
                breaches.push(self.of_stretch(self.text(quota, None), reason));
            }
        }
        if breaches.is_empty()
            && let Some(reason) = self.score.refute()
        {
            breaches.push(self.of_stretch(String::new(), reason));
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

    fn of_window(&self, window: &Window) -> Breach {
        let units = &self.list.units[self.score.places.clone()][window.first..=window.last];
        let is_run = matches!(self.list.rules[self.score.rule].limit(), Some(Limit::MaxRun(_)));
        let rows = match units {
            [first, .., last] if !is_run => vec![first[first.len() - 1], last[0]],
            [only] => vec![only[0]],
            run => run.concat(),
        };
        let value = self.text(&self.quotas[window.quota as usize].0, Some(window.value));
        self.breach(rows, is_run, value, self.score.windows.describe(units.len()))
    }

    fn of_stretch(&self, value: String, reason: String) -> Breach {
        let mut rows = self.list.units[self.score.places.clone()].iter().flatten().copied();
        let ends = rows.next().into_iter().chain(rows.next_back()).collect();
        self.breach(ends, true, value, reason)
    }

    fn breach(&self, rows: Vec<usize>, is_stretch: bool, value: String, reason: String) -> Breach {
        let rule = &self.list.rules[self.score.rule];
        let broken = Broken::Rule(self.score.rule);
        let column = rule.column.name.clone();
        Breach { rows, is_stretch, broken, column, value, limit: rule.limit(), reason }
    }

    fn text(&self, quota: &Quota, value: Option<ValueId>) -> String {
        let column = &self.list.rules[self.score.rule].column;
        match quota.transition {
            Some([from, to]) => format!("{} then {}", column.text(from), column.text(to)),
            None => value.map_or("", |value| column.text(value)).into(),
        }
    }
}

fn miscount(count: usize, quota: &Quota) -> String {
    let times = if count == 1 { "time" } else { "times" };
    let wanted = [quota.least, quota.most].iter().dedup().join(" or ");
    format!("{count} {times}, where it must be {wanted}")
}
