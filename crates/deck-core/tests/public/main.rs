//! The crate, used through its public items alone.

mod any_mix;
mod golden;
mod hard_lists;
mod mixing;
mod parsing;
mod reference;
mod serde;
mod support;
