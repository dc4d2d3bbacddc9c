//! Stored values come back as they were, and invalid ones do not come back.

use std::fmt::Debug;

use rps_core::{
    Championship, Entrant, Equilibrium, Keep, Match, Move, Population, Round, Rounds, Strategy,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json, to_value};

fn copycat() -> Strategy {
    "rrpsrpsrps".parse().unwrap()
}

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, stored: Value) {
    assert_eq!(to_value(&value).unwrap(), stored);
    assert_eq!(from_value::<T>(stored).unwrap(), value);
}

#[test]
fn values_round_trip() {
    assert_stored_as(Keep::Last, json!("last"));
    assert_stored_as(
        Round { own: Move::Rock, other: Move::Paper },
        json!({ "own": "rock", "other": "paper" }),
    );
    assert_stored_as(
        Entrant::named("Ann", copycat()),
        json!({ "name": "Ann", "strategy": "rrpsrpsrps" }),
    );
    assert_stored_as(
        Match::new(copycat(), copycat(), Rounds::default()),
        json!({ "first": "rrpsrpsrps", "second": "rrpsrpsrps", "rounds": 7 }),
    );
    // Ten tenths do not add up to exactly 1.
    assert_stored_as(
        Population::new([(copycat(), 1.0); 10]).unwrap(),
        json!(vec![("rrpsrpsrps", 0.1); 10]),
    );
}

#[test]
fn values_are_checked_as_they_are_read() {
    let error = from_value::<Entrant>(json!({ "strategy": "rrpsxpsrps" })).unwrap_err();
    assert_eq!(error.to_string(), "expected r, p or s, found 'x'");
    assert!(from_value::<Rounds>(json!(0)).is_err());
    assert!(from_value::<Population>(json!([["rrpsrpsrps", 2], ["rrpsrpsrps", -1]])).is_err());
    let scaled = from_value::<Population>(json!([["rrpsrpsrps", 5]])).unwrap();
    assert_eq!(scaled.members(), [(copycat(), 1.0)]);
}

#[test]
fn an_equilibrium_is_stored_and_its_form_is_checked() {
    let field =
        ["pppppppppp", "rrrrrrrrrr", "pppppppppp"].map(|it| Entrant::new(it.parse().unwrap()));
    let stored = json!({
        "shares": [0.5, 0.0, 0.5],
        "edges": [0.0, -7.0, 0.0],
        "has_converged": true,
        "mix": [["rrrrrrrrrr", 0.0], ["pppppppppp", 1.0]],
        "rounds": 7,
    });
    assert_stored_as(Equilibrium::new(&field, Rounds::default()).unwrap(), stored.clone());
    for (key, wrong) in [
        ("shares", json!([0.5, 0.5, 0.5])),
        ("shares", json!([1.5, -1.0, 0.5])),
        ("edges", json!([0.0])),
        ("mix", json!([])),
    ] {
        let mut damaged = stored.clone();
        damaged[key] = wrong;
        assert!(from_value::<Equilibrium>(damaged).is_err(), "{key}");
    }
}

#[test]
fn results_can_be_written() {
    let field = [Entrant::new(copycat()), Entrant::new(copycat())];
    let standings = Championship::new(&field, Rounds::default()).unwrap().standings();
    let expected = json!({
        "rank": 1,
        "index": 1,
        "entrant": { "name": null, "strategy": "rrpsrpsrps" },
        "record": { "points": 7, "wins": 0, "draws": 1, "losses": 0 },
    });
    assert_eq!(to_value(standings[1]).unwrap(), expected);
}
