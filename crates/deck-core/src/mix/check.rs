//! Judging lists as they stand.
//!
//! [`rules`] judges the order of one list. An [`audit`] judges how several were chosen and grouped,
//! by their [`turns`], their [`counts`], their [`balance`] and their [`blocks`].

mod audit;
mod balance;
mod blocks;
mod breach;
mod counts;
mod lists;
mod regroup;
mod rules;
mod transition;
mod turns;

pub use self::{
    audit::Audit,
    breach::{Breach, Constraint},
    transition::Transition,
};
pub(super) use self::{rules::breaches, transition::transitions};
