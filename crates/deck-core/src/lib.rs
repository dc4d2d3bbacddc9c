#![doc = include_str!("../README.md")]

mod cards;
mod count;
mod engine;
mod error;
mod impossible;
mod mix;
mod seed;
mod shuffler;

pub use cards::{Card, Clash, Deck, Pack, Rank, Rule, Rules, Suit, Verdict};
pub use count::Count;
pub use error::{Error, ParseError, ParseErrorKind};
pub use impossible::Impossible;
pub use mix::Mix;
pub use seed::seeded;
pub use shuffler::{MAX_ITEMS, Shuffler};
