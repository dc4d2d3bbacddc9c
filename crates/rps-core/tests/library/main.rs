//! The crate as its users see it. One test program serves all, as linking is slow.

mod equilibrium;
mod evolution;
mod history;
mod names;
mod parsing;
mod reference;
#[cfg(feature = "serde")]
mod serde;
mod support;
