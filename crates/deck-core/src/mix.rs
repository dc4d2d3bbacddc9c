//! Lists of trials, questions or songs, made in three steps.
//!
//! A [`Mix`] collects [`settings`] as text. A [`design`] has them as numbers, and makes each list:
//!
//! 1. [`choose`] picks its rows, by a Latin square, a sample and weights.
//! 2. [`group`] joins them into units and puts the blocks in order. The result is a [`draft`].
//! 3. A [`sampler`] orders the draft under the [`rules`].
//!
//! Every rule says which [`window`]s to count, and how many there may be. A [`scoreboard`] keeps
//! those counts for the samplers, for a last check of each drawn order, and for [`check`].
//!
//! A new rule is a file in `rules/` that lists its windows, an arm in [`rules`] that makes it, and
//! a constructor and a kind in [`order_rule`]. The kind says whether the rule holds across blocks, and
//! whether it needs one value for each row.

mod breach;
mod builder;
mod check;
mod choose;
mod column;
mod counts;
mod crowd;
mod design;
mod draft;
mod group;
mod mixer;
mod order;
mod order_rule;
mod predictable;
mod reason;
mod regroup;
mod rules;
mod sampler;
mod scoreboard;
mod settings;
mod tally;
mod transition;
mod window;

pub use self::{
    breach::{Breach, Broken},
    builder::Mix,
    group::BlockOrder,
    mixer::Mixer,
    order::Order,
    order_rule::OrderRule,
    transition::Transition,
};
