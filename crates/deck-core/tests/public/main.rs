//! The crate, used through its public items alone.

mod any_design;
mod any_mix;
mod any_study;
mod chi_square;
mod dealing;
mod designing;
mod exams;
mod experiments;
mod golden;
mod hard_lists;
mod mixing;
mod parsing;
mod reference;
mod serde;
mod study;
mod support;
