//! Drawing and counting orders under limits on runs and gaps. Here items are numbers, and text is
//! gone. `METHODS.md`, beside the crate's README, explains the methods, and each module cites its
//! source.
//!
//! # Neighbours
//!
//! When the rule is only which items may touch, it is a graph, and an order is a Hamiltonian path.
//! A [`NeighbourSampler`] looks for an [`Obstacle`], groups the items into classes of twins, and
//! takes one of three methods. All are exactly uniform.
//!
//! | Method | Module | Serves | Because |
//! |---|---|---|---|
//! | recursive method | `recursive` | Few classes, or few neighbours each | The states fit in memory, and rejection is at its worst on sparse graphs |
//! | Huber | `huber` | Up to 64 items, well balanced | The bound is close as it is, and a set is one word |
//! | Huber-Law | `huber_law` | All the rest | Sinkhorn scaling brings the bound close for any size and imbalance |
//!
//! # Runs, gaps and stages
//!
//! Rules that reach further are for a [`SpacedSampler`]. So are the lists that a
//! [`NeighbourSampler`] gives up on, or would take seconds over. The first method that fits is
//! taken.
//!
//! | Method | Module | Serves | Because | Uniform |
//! |---|---|---|---|---|
//! | compositions | `compositions` | Two classes, up to 1,000 rows | Each class can be cut into runs on its own | Exactly |
//! | rejection | `plain` | Loose rules | One shuffle in some dozens is valid anyway | Exactly |
//! | transfer matrix | `trellis`, `sweep` | Short lists, few classes, or rules that force most places | The states fit in memory | Exactly |
//! | particle filter | `sweep`, `resample`, then `metropolis` | All the rest | The work grows only with rows × classes | By test |
//!
//! # Seeds
//!
//! Seeded orders are fixed for good, so these samplers take no new rules and are not tuned again.
//! The promise covers the order of draws and of floating-point operations, and the constants at the
//! top of these modules. A budget counts *steps* of a few nanoseconds instead of time, so what each
//! piece of work is charged decides where a budget ends, and belongs to the promise too.
//!
//! | The constants that decide | In [`neighbours`] | In [`spaced`] |
//! |---|---|---|
//! | Which method is taken | The module itself, `rejection`, `huber` | The module itself, `method`, `compositions`, `plain` |
//! | When a method gives up | The module itself, `recursive` | `method`, `plain`, `search`, `sweep` |
//! | What work is charged | `huber`, `huber_law`, `recursive`, `sinkhorn` | `checker`, `metropolis`, `search` |
//! | The chance of each choice | `sinkhorn` | `automaton`, `tilt`, `sweep` |
//! | How many words a draw takes | `huber` | `method`, `metropolis`, `search` |
//! | An estimate of the count | The module itself | `estimate` |
//!
//! Every pilot run has the seed in [`pilot`]. `tests/public/golden.rs` pins an order for each
//! method, and checks its name in the `Debug` output of the public type.

mod neighbours;
mod order_count;
mod pilot;
mod spaced;

pub(crate) use self::{
    neighbours::{NeighbourSampler, obstacle::Obstacle},
    order_count::OrderCount,
    spaced::{NoOrder, SpacedList, SpacedSampler},
};
