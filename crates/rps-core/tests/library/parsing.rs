//! Text in and out.

use std::{env, str::FromStr};

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rps_core::{Move, ParseError, ParseErrorKind, Rounds, Strategy};

#[test]
fn every_strategy_round_trips_in_either_case() {
    for strategy in Strategy::all() {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
        assert_eq!(Strategy::from(<[Move; 10]>::from(strategy)), strategy);
    }
    assert!(Strategy::all().tuple_windows().all(|(earlier, later)| earlier < later));
}

#[test]
fn errors_point_at_the_fault() {
    for (text, kind, span) in [
        ("rrpsxpsrps", ParseErrorKind::Letter('x'), 4..5),
        ("rré", ParseErrorKind::Letter('é'), 2..4),
        ("rrpsrpsrp", ParseErrorKind::Length(9), 0..9),
        ("rrpsrpsrpsr", ParseErrorKind::Length(11), 0..11),
        ("", ParseErrorKind::Length(0), 0..0),
    ] {
        let error = text.parse::<Strategy>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span));
    }
}

#[test]
fn rounds_stay_within_the_limit() {
    assert_eq!(Rounds::MAX.to_string().parse(), Ok(Rounds::MAX));
    for text in ["0", "-1", "1000000001", "99999999999999999999", "7.5", ""] {
        assert_eq!(text.parse::<Rounds>().unwrap_err().kind(), &ParseErrorKind::Rounds);
    }
}

/// A few characters of `text` are replaced, inserted or removed.
fn mutate(text: &str, rng: &mut ChaCha8Rng) -> String {
    let likely = "rpsRPSqtv0159+- \0é\u{212a}ſ🪨".chars().collect_vec();
    let mut letters = text.chars().collect_vec();
    for _ in 0..rng.random_range(0..4) {
        let start = rng.random_range(0..=letters.len());
        let end = letters.len().min(start + rng.random_range(0..2));
        let new = match rng.random_range(0..4) {
            0 => None,
            1 => Some(rng.random()),
            _ => likely.choose(rng).copied(),
        };
        letters.splice(start..end, new);
    }
    String::from_iter(letters)
}

/// `FUZZ_CASES=1000000` makes a long run of it.
#[test]
fn mutated_text_is_read_rightly_or_pointed_at() {
    let cases = env::var("FUZZ_CASES").map_or(5_000, |cases| cases.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..cases {
        let text = mutate("rrpsrpsrps", &mut rng);
        let is_valid = text.len() == 10 && text.chars().all(|letter| "rpsRPS".contains(letter));
        let expected = is_valid.then(|| text.to_lowercase());
        assert_eq!(read::<Strategy>(&text), expected, "{text:?}");

        let text = mutate(["r", "Paper", "scissors"].choose(&mut rng).unwrap(), &mut rng);
        let is_meant = |name: &String| [name, &name[..1]].contains(&&*text.to_ascii_lowercase());
        let expected = ["rock", "paper", "scissors"].map(String::from).into_iter().find(is_meant);
        assert_eq!(read::<Move>(&text), expected, "{text:?}");

        let text = mutate("100000000", &mut rng);
        let count = text.parse::<u64>().ok().filter(|count| (1..=1_000_000_000).contains(count));
        assert_eq!(read::<Rounds>(&text), count.map(|count| count.to_string()), "{text:?}");
    }
}

/// The value as it is written back, or `None` for an error that points into `text`.
fn read<T: FromStr<Err = ParseError> + ToString>(text: &str) -> Option<String> {
    let parsed = text.parse::<T>();
    assert!(parsed.as_ref().err().is_none_or(|error| text.get(error.span()).is_some()), "{text:?}");
    parsed.ok().map(|value| value.to_string())
}
