#![doc = include_str!("../README.md")]
#![doc = ""]
#![doc = include_str!("../METHODS.md")]
#![cfg_attr(not(test), no_std)]

extern crate alloc;
#[cfg(test)]
extern crate self as deck_core;

mod cards;
mod count;
mod draw;
mod error;
mod exam;
mod fairness;
mod fold;
mod grouped;
mod impossible;
mod limit;
mod maxima;
mod mix;
mod sampler;
mod seed;
#[cfg(feature = "serde")]
mod serde_impls;
mod shuffler;
mod spacing;

pub use cards::{Card, Clash, Deck, Pack, Rank, Rule, Rules, Suit, Verdict};
pub use count::Count;
pub use error::{Error, ParseError, ParseErrorKind};
pub use exam::{
    Bank, BankError, BankRow, Exam, KeyForm, PrintedQuestion, Question, RowFault, Version,
};
pub use fairness::Fairness;
pub use fold::fold;
pub use impossible::Impossible;
pub use limit::Limit;
pub use maxima::{
    MAX_BALANCED_VALUES, MAX_CHOICES, MAX_COMBINATIONS, MAX_ITEMS, MAX_ROWS, MAX_VALUES_IN_CELL,
};
pub use mix::{
    Audit, BlockOrder, Breach, Broken, Lopsided, Mix, Mixer, Order, OrderRule, Outline, Remedy,
    Slip, Square, Summary, Transition,
};
pub use seed::seeded;
pub use shuffler::Shuffler;
pub use spacing::Spacing;

// Everything public can go to another thread, if its items can.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Deck, Pack, Rules, Verdict, Shuffler<Card>, Count)>();
    is_send_and_sync::<(Mix<u8>, Mixer<u8>, Order<'_, u8>, Spacing, Breach)>();
    is_send_and_sync::<(OrderRule, BlockOrder, Transition, Remedy)>();
    is_send_and_sync::<(Audit<u8>, Outline, Lopsided, Summary)>();
    is_send_and_sync::<(Bank, BankRow, BankError, Exam, Version<'_>)>();
    is_send_and_sync::<(Error, ParseError)>();
};
