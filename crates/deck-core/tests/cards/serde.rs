//! What is stored comes back, and what is faulty does not.
#![cfg(feature = "serde")]

use deck_core::{Card, Deck, Pack, Rank, Rule, Rules, Suit};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn values_round_trip() {
    let deck = "AS 10H J".parse::<Deck>().unwrap();
    let values = (deck, Rank::Queen, Suit::Clubs, Pack::Euchre, Rule::Rank, Rules::SUPERB);
    let stored = json!([["AS", "10H", "J"], "Q", "C", "euchre", "rank", "suit,rank,sequence"]);
    assert_eq!(to_value(&values).unwrap(), stored);
    assert_eq!(values, from_value(stored).unwrap());
}

#[test]
fn faulty_values_are_refused() {
    assert!(from_str::<Card>(r#""11H""#).unwrap_err().to_string().contains("expected a card"));
    assert!(from_str::<Deck>(r#"["AS", "AX"]"#).is_err());
    assert!(from_str::<Rules>(r#""suit,colour""#).is_err());
}
