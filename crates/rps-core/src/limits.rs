//! The largest sizes. Types make them public, and errors quote them.

pub(crate) const ENTRANTS: usize = 10_000_000;
pub(crate) const ENTRANTS_IN_CROSS_TABLE: usize = 2_000;
pub(crate) const ROUNDS: u32 = 1_000_000_000;
