#![doc = include_str!("../README.md")]
#![cfg_attr(feature = "mix", doc = "", doc = include_str!("../LISTS.md"))]
#![cfg_attr(feature = "mix", doc = "", doc = include_str!("../METHODS.md"))]
#![cfg_attr(not(test), no_std)]
#![cfg_attr(
    not(feature = "mix"),
    allow(dead_code, reason = "the lower layers have parts that only lists use")
)]

extern crate alloc;
#[cfg(test)]
extern crate self as deck_core;

// What every layer may use.
mod count;
mod draw;
mod error;
mod grouped;
mod impossible;
mod limit;
mod maxima;
mod pilot;
mod seed;

// The layers. Each imports only from those that stand above it here.

mod shuffler;

mod cards;

#[cfg(feature = "mix")]
mod list;

#[cfg(feature = "mix")]
mod sampler;

#[cfg(feature = "mix")]
mod mix;

#[cfg(feature = "exam")]
mod exam;

#[cfg(feature = "exam")]
pub use exam::{
    Bank, BankError, BankReader, BankRow, Exam, KeyForm, MAX_CHOICES, Mark, MarkedText,
    PrintedQuestion, Question, RowFault, Version,
};

pub use self::{
    cards::{
        Card, Clash, Deck, Pack, ParseError, ParseErrorKind, Rank, Rule, Rules, Suit, Verdict,
    },
    count::Count,
    error::Error,
    impossible::Impossible,
    maxima::MAX_ITEMS,
    seed::seeded,
    shuffler::Shuffler,
};
#[cfg(feature = "mix")]
pub use self::{
    limit::Limit,
    list::{OrderRule, Spacing, fold},
    maxima::{
        MAX_BALANCED_VALUES, MAX_COMBINATIONS, MAX_ROWS, MAX_UNEQUAL_SHARES, MAX_VALUES_IN_CELL,
    },
    mix::{
        Audit, BlockOrder, Breach, Constraint, Lopsided, Mix, Mixer, Order, Outline, Remedy, Slip,
        Square, Summary, Transition,
    },
    sampler::Fairness,
};
