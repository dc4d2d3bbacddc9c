//! Lists of trials, questions or songs.
//!
//! A [`Mix`] collects [`settings`] as text. A [`design`] has them as numbers, and a [`Mixer`] makes
//! each list of it in three steps:
//!
//! 1. [`choose`] picks its rows.
//! 2. [`group`] joins them into units, and puts the blocks in order.
//! 3. A [sampler](crate::sampler) draws a valid order of that [list](crate::list).
//!
//! A [`series`] takes the first two for list after list. [`check`] judges lists as they stand,
//! [`summary`] and [`lopsided`] show what they hold, and [`advice`] finds ways out of rules that
//! cannot be kept.

mod advice;
mod builder;
mod check;
mod choose;
mod design;
mod group;
mod lopsided;
mod mixer;
mod order;
mod predictable;
mod redraw;
mod series;
mod settings;
mod summary;

pub use self::{
    advice::Remedy,
    builder::Mix,
    check::{Audit, Breach, Constraint, Transition},
    choose::{Outline, Slip, Square},
    lopsided::Lopsided,
    mixer::Mixer,
    order::Order,
    settings::BlockOrder,
    summary::Summary,
};
