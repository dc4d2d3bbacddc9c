//! Lists of trials, questions or songs.
//!
//! A [`Mix`] collects [`settings`] as text. A [`design`] has them as numbers, and a [`Mixer`] makes
//! each list of it in three steps:
//!
//! 1. [`choose`] picks its rows.
//! 2. [`group`] joins them into units, and puts the blocks in order.
//! 3. [`order`] says what a valid order is, and a [sampler](crate::sampler) draws one.
//!
//! [`check`] judges a list as it stands, and [`advice`] finds ways out of rules that cannot be kept.

mod advice;
mod builder;
mod check;
mod choose;
mod column;
mod design;
mod drawn;
pub(crate) mod group;
mod mixer;
pub(crate) mod order;
mod settings;

pub use self::{
    advice::Remedy,
    builder::Mix,
    check::{Breach, Broken, Transition},
    drawn::Order,
    group::BlockOrder,
    mixer::Mixer,
    order::OrderRule,
};
