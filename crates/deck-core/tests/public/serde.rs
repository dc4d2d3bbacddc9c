//! What is stored comes back, and what is faulty does not.
#![cfg(feature = "serde")]

use deck_core::{BlockOrder, Fairness, Limit, OrderRule, Spacing};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn values_round_trip() {
    let values = (Spacing::max_run(3).only("go").split(";"), Fairness::Stirred);
    let stored = json!([
        { "limit": { "max_run": 3 }, "only": "go", "separators": [";"] },
        "stirred",
    ]);
    assert_eq!(to_value(&values).unwrap(), stored);
    assert_eq!(values, from_value(stored).unwrap());
    assert_eq!(from_str::<Spacing>(r#"{"limit": {"gap": 2}}"#).unwrap(), Spacing::gap(2));
}

#[test]
fn a_designs_rules_round_trip() {
    let rules = [
        Spacing::gap(2).only("go").split(";").into(),
        OrderRule::balance(),
        OrderRule::never("a", "b"),
        OrderRule::n_back(2, 30),
        OrderRule::lead_in("a", 3),
    ];
    let stored = json!([
        [
            { "kind": { "spaced": { "gap": 2 } }, "values": ["go"], "separators": [";"] },
            { "kind": "balance", "values": [], "separators": [] },
            { "kind": "never", "values": ["a", "b"], "separators": [] },
            { "kind": { "n_back": { "lag": 2, "count": 30 } }, "values": [], "separators": [] },
            { "kind": { "lead_in": 3 }, "values": ["a"], "separators": [] },
        ],
        "balanced",
    ]);
    let design = (rules, BlockOrder::Balanced);
    assert_eq!(to_value(&design).unwrap(), stored);
    assert_eq!(design, from_value(stored).unwrap());
    assert!(from_value::<OrderRule>(json!({ "kind": "never", "values": ["a"] })).is_err());
    assert!(from_value::<OrderRule>(json!({ "kind": { "lead_in": 0 }, "values": ["a"] })).is_err());
}

#[test]
fn faulty_values_are_refused() {
    assert!(from_str::<Limit>(r#"{"gap": 0}"#).is_err());
    assert!(from_str::<Spacing>(r#"{"limit": {"gap": 1}, "olny": "go"}"#).is_err());
}
