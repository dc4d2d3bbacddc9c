//! The first step: which rows a list gets, and which values they are assigned.

mod assignment;
mod choice;
mod deal;
mod leftovers;
mod outline;
mod rotation;
mod sample;
mod shares;
mod strata;

pub use self::outline::{Outline, Slip, Square};
pub(crate) use self::{
    assignment::Assignment,
    choice::Choice,
    outline::odd_items,
    rotation::{Items, Rotation, lcm},
    sample::Stratum,
    shares::Shares,
};
