//! What is stored comes back, and what is faulty does not.
#![cfg(feature = "serde")]

use deck_core::{Card, Deck, Fairness, Limit, Pack, Rank, Rule, Rules, Spacing, Suit};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn values_round_trip() {
    let values = (
        "AS 10H J".parse::<Deck>().unwrap(),
        (Rank::Queen, Suit::Clubs, Pack::Euchre, Rule::Rank, Rules::SUPERB),
        Spacing::max_run(3).only("go").split(";"),
        Fairness::Stirred,
    );
    let stored = json!([
        ["AS", "10H", "J"],
        ["Q", "C", "euchre", "rank", "suit,rank,sequence"],
        { "limit": { "max_run": 3 }, "only": "go", "separators": [";"] },
        "stirred",
    ]);
    assert_eq!(to_value(&values).unwrap(), stored);
    assert_eq!(values, from_value(stored).unwrap());
    assert_eq!(from_str::<Spacing>(r#"{"limit": {"gap": 2}}"#).unwrap(), Spacing::gap(2));
}

#[test]
fn faulty_values_are_refused() {
    assert!(from_str::<Card>(r#""11H""#).unwrap_err().to_string().contains("expected a card"));
    assert!(from_str::<Deck>(r#"["AS", "AX"]"#).is_err());
    assert!(from_str::<Rules>(r#""suit,colour""#).is_err());
    assert!(from_str::<Limit>(r#"{"gap": 0}"#).is_err());
    assert!(from_str::<Spacing>(r#"{"limit": {"gap": 1}, "olny": "go"}"#).is_err());
}
