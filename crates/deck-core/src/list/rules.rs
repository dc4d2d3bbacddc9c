//! An order rule on its column, and the file that lists its windows.

mod balance;
mod gap;
mod lead_in;
mod n_back;
mod never;
mod run;

use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

use itertools::{Itertools, iproduct};

use self::{balance::Balance, gap::Gap, lead_in::LeadIn, n_back::NBack, never::Never, run::Run};
use super::{
    column::{Column, TextColumn, ValueId},
    order_rule::{OrderRule, RuleKind},
    window::Sequence,
    window_counts::AnyWindows,
};
use crate::{Error, Limit, MAX_BALANCED_VALUES};

#[derive(Clone)]
pub(crate) struct ColumnRule {
    pub stated: OrderRule,
    pub column: Column,
    pub named: Vec<ValueId>,
    /// The place of the first rule on the same column, by which rules know each other.
    pub column_id: usize,
}

/// Numbers the values of each rule's column. A value that a rule names must be there, unless the
/// rows are `partial`, which means that they were chosen from a larger table.
pub(crate) fn resolve(
    stated: &[(&TextColumn, &OrderRule)],
    match_case: bool,
    partial: bool,
) -> Result<Vec<ColumnRule>, Error> {
    let mut rules = Vec::new();
    for (rule, &(cells, order_rule)) in stated.iter().enumerate() {
        let name = || cells.name.clone();
        let mut column = (cells.split(&order_rule.separators, match_case))
            .map_err(|row| Error::TooManyValues { column: name(), row, rule })?;
        if let Some(value) = order_rule.named.iter().find(|value| !partial && !column.has(value)) {
            return Err(Error::UnknownValue { column: name(), value: value.clone(), rule });
        }
        if order_rule.kind == RuleKind::Balance && column.variety() > MAX_BALANCED_VALUES {
            return Err(Error::TooManyToBalance { column: name(), rule });
        }
        let named = order_rule.named.iter().map(|value| column.number(value)).collect();
        let is_same = |&(other_cells, other): &(&TextColumn, &OrderRule)| {
            other.separators == order_rule.separators && other_cells == cells
        };
        let column_id = stated[..rule].iter().position(is_same).unwrap_or(rule);
        rules.push(ColumnRule { stated: order_rule.clone(), column, named, column_id });
    }
    Ok(rules)
}

impl ColumnRule {
    pub const fn limit(&self) -> Option<Limit> {
        self.stated.limit()
    }

    /// Whether it is a gap, or a limit on runs that comes to the same.
    pub fn keeps_apart(&self) -> bool {
        self.limit().is_some_and(|limit| limit.gap() > 0)
    }

    /// Whether all that it asks is that neighbours differ.
    pub fn is_apart(&self) -> bool {
        self.limit().is_some_and(|limit| limit.gap() == 1)
    }

    /// Whether the rule sees this value at all.
    pub fn binds(&self, value: ValueId) -> bool {
        self.named.is_empty() || self.named.contains(&value)
    }

    /// Makes the rule ready for a `sequence`, which may be a block that `is_pinned` first or last.
    /// It may take account of `all` the rules, and of the `scopes` within which the others apply.
    pub fn windows(
        &self,
        sequence: Sequence<'_>,
        is_pinned: bool,
        all: &[Self],
        scopes: &[Range<usize>],
    ) -> Box<dyn AnyWindows> {
        match self.stated.kind {
            RuleKind::Spaced(Limit::Gap(gap)) => Box::new(Gap(gap)),
            RuleKind::Spaced(Limit::MaxRun(longest)) => {
                let places = |((value, rows), scope): ((ValueId, usize), &Range<usize>)| {
                    (value, scope.start..scope.start + rows.min(scope.len()))
                };
                let lead_ins = iproduct!(self.lead_ins(all), scopes).map(places);
                let lead_ins = lead_ins.sorted_by_key(|(value, places)| (*value, places.end));
                Box::new(Run { longest, lead_ins: lead_ins.collect() })
            }
            RuleKind::Balance => {
                let forbids = |pair| self.on_same_column(all).any(|other| other.forbids(pair));
                Box::new(Balance::new(sequence, forbids))
            }
            RuleKind::Never => Box::new(Never([self.named[0], self.named[1]])),
            RuleKind::NBack { lag, count } => Box::new(NBack { lag, count }),
            RuleKind::LeadIn(rows) => {
                Box::new(LeadIn::new(self.named[0], rows, sequence, is_pinned))
            }
        }
    }

    /// The value and the length of each lead-in that `all` the rules put on this column.
    pub fn lead_ins(&self, all: &[Self]) -> impl Iterator<Item = (ValueId, usize)> {
        self.on_same_column(all).filter_map(|other| match other.stated.kind {
            RuleKind::LeadIn(rows) => Some((other.named[0], rows)),
            _ => None,
        })
    }

    /// How many rows may have the value of the row `lag` before them, if the rule settles that.
    pub fn repeats_at(&self, lag: usize) -> Option<usize> {
        match self.stated.kind {
            RuleKind::NBack { lag: own, count } if own == lag => Some(count),
            RuleKind::Spaced(limit) if limit.gap() >= lag && self.named.is_empty() => Some(0),
            _ => None,
        }
    }

    pub fn on_same_column<'a>(&self, all: &'a [Self]) -> impl Iterator<Item = &'a Self> {
        all.iter().filter(|other| other.column_id == self.column_id)
    }

    /// Whether the one value may never be followed by the other.
    fn forbids(&self, [from, to]: [ValueId; 2]) -> bool {
        match self.stated.kind {
            RuleKind::Spaced(_) => self.keeps_apart() && from == to && self.binds(from),
            RuleKind::Never => self.named == [from, to],
            _ => false,
        }
    }
}
