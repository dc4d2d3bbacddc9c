//! The third step: what a valid order is.
//!
//! Every rule says which [`window`]s to count, and how many there may be. A [`scoreboard`] keeps
//! those counts for the samplers, and for a last check of each drawn order.
//!
//! A new rule is a file in `rules/` that lists its windows, an arm in [`rules`] that makes it, and
//! a constructor and a kind in [`order_rule`]. The kind says whether the rule holds across blocks, and
//! whether it needs one value for each row.

mod order_rule;
mod pigeonhole;
pub(crate) mod predictable;
mod prefix;
pub(crate) mod reason;
pub(crate) mod rules;
mod score;
mod scoreboard;
mod window;
mod window_counts;

pub use self::order_rule::OrderRule;
pub(crate) use self::{
    order_rule::RuleKind,
    prefix::OrderPrefix,
    rules::ColumnRule,
    score::Score,
    scoreboard::Scoreboard,
    window::{Quota, Window},
    window_counts::Swap,
};
