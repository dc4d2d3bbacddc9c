//! The table of transitions in a balanced column.

use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use super::regroup::regroup;
use crate::{
    Error,
    list::{RuleKind, Scoreboard},
    mix::design::Design,
};

/// How often one value is directly followed by another, and how often it should be.
///
/// ```
/// use deck_core::{Mix, OrderRule};
///
/// let mix = Mix::new(vec!["a", "a", "a", "b"]).rule("task", OrderRule::balance(), |it| it);
/// let repeats = &mix.transitions()?[0];
/// assert_eq!((repeats.values(), repeats.count(), repeats.allowed()), (["a", "a"], 2, 1..=2));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transition {
    rule: usize,
    rows: RangeInclusive<usize>,
    values: [String; 2],
    count: usize,
    allowed: RangeInclusive<usize>,
}

impl Transition {
    /// The [number](crate::Mix::rule) of the rule.
    pub const fn rule(&self) -> usize {
        self.rule
    }

    /// The places, from 0, of the rows that were counted: a block, or the whole list.
    pub fn rows(&self) -> RangeInclusive<usize> {
        self.rows.clone()
    }

    /// The value that comes first and the one that follows it, as they were first spelt.
    pub fn values(&self) -> [&str; 2] {
        self.values.each_ref().map(String::as_str)
    }

    /// How often the one follows the other.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The counts that keep the rule.
    pub fn allowed(&self) -> RangeInclusive<usize> {
        self.allowed.clone()
    }
}

pub(crate) fn transitions(design: &Design) -> Result<Vec<Transition>, Error> {
    let (grouping, _) = regroup(design)?;
    let list = design.unordered(&grouping);
    let mut transitions = Vec::new();
    for score in Scoreboard::uncounted(list, &list.blocks.concat()).scores {
        let rule = &list.rules[score.rule];
        if rule.stated.kind != RuleKind::Balance {
            continue;
        }
        let score = score.counted();
        let rows = list.units[score.places.clone()].concat();
        for (quota, count) in score.quotas() {
            transitions.extend(quota.transition.map(|values| Transition {
                rule: score.rule,
                rows: rows[0]..=rows[rows.len() - 1],
                values: values.map(|value| rule.column.text(value).into()),
                count,
                allowed: quota.least..=quota.most,
            }));
        }
    }
    Ok(transitions)
}
