//! The first step: which rows a list gets.

mod rotation;
mod sample;

pub(crate) use self::{rotation::Rotation, sample::Sample};
