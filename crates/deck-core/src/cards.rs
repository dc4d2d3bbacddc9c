//! Playing cards, and the Superb Shuffle's rules for them.

mod card;
mod deck;
mod pack;
mod parse_error;
mod rank;
mod rules;
#[cfg(feature = "serde")]
mod stored;
mod suit;
mod verdict;

pub use self::{
    card::Card,
    deck::Deck,
    pack::Pack,
    parse_error::{ParseError, ParseErrorKind},
    rank::Rank,
    rules::{Rule, Rules},
    suit::Suit,
    verdict::{Clash, Verdict},
};
