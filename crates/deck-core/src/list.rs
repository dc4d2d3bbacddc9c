//! Rows, rules, and what a valid order is.
//!
//! A [`column`](mod@column) turns text into numbered values, and an [`UnorderedList`] is one
//! list's rows with their rules. Every rule says which [`window`]s to count, and how many there may
//! be. A [`scoreboard`] keeps those counts for the samplers, and for a last check of each order.
//!
//! A new rule is a file in `rules/` that lists its windows, an arm in [`rules`] that makes it, and
//! a constructor and a kind in [`order_rule`]. The kind says whether the rule holds across blocks,
//! and whether it needs one value for each row.

pub(crate) mod column;
mod fold;
mod order_rule;
mod pigeonhole;
mod prefix;
pub(crate) mod reason;
pub(crate) mod rules;
mod score;
mod scoreboard;
mod spacing;
mod unordered;
mod window;
mod window_counts;

pub use self::{fold::fold, order_rule::OrderRule, spacing::Spacing};
pub(crate) use self::{
    order_rule::RuleKind,
    prefix::OrderPrefix,
    rules::ColumnRule,
    score::Score,
    scoreboard::Scoreboard,
    unordered::{UnorderedList, end_to_end},
    window::{Quota, Window},
    window_counts::Swap,
};
