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
mod afresh;
mod builder;
mod check;
pub(crate) mod choose;
mod design;
mod drawn;
mod group;
mod lopsided;
mod mixer;
mod predictable;
mod series;
mod settings;
mod summary;

pub use self::{
    advice::Remedy,
    builder::Mix,
    check::{Audit, Breach, Broken, Transition},
    choose::{Outline, Slip, Square},
    drawn::Order,
    group::BlockOrder,
    lopsided::Lopsided,
    mixer::Mixer,
    summary::Summary,
};
