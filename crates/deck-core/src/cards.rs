//! Playing cards, and the Superb Shuffle's rules for them.

mod card;
mod deck;
mod pack;
mod rank;
mod rules;
mod suit;
mod verdict;

pub use self::{
    card::Card,
    deck::Deck,
    pack::Pack,
    rank::Rank,
    rules::{Rule, Rules},
    suit::Suit,
    verdict::{Clash, Verdict},
};
