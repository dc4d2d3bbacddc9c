//! Drawing and counting the valid orders of a list. Here rows are numbers, and text is gone.
//!
//! The [`plan`] says which list gets which [`method`], and each method has a file or a folder of
//! its own that cites its source. A method sees the rules in one of three forms:
//!
//! | Form | Says | Methods |
//! |---|---|---|
//! | A graph | Which items may touch | Those of the [shuffler](crate::shuffler) |
//! | A [`spaced`] list | Gaps and runs | [`compositions`], [`transfer_matrix`], [`particle_filter`] |
//! | An [unordered list](crate::list::UnorderedList) | Any rule | [`euler`], [`plain_rejection`], [`enumeration`], [`metropolis`] |
//!
//! A budget counts *steps* of a few nanoseconds instead of time, so that a seed gives the same order
//! on every machine. To change a constant or the order of the draws is to change seeded orders.

mod compositions;
mod counting;
mod enumeration;
mod euler;
mod fairness;
mod method;
mod metropolis;
mod particle_filter;
mod plain_rejection;
pub(crate) mod plan;
mod proof;
mod spaced;
mod transfer_matrix;

pub use self::fairness::Fairness;
pub(crate) use self::{method::Sampler, metropolis::tightest_rule, spaced::SpacedList};

#[cfg(test)]
mod tests {
    mod any_rule;
    mod euler;
    mod gaps_and_runs;
}
