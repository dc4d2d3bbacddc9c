//! Text in and out.

use itertools::Itertools;
use proptest::{prelude::ProptestConfig, prop_assert, proptest, test_runner::RngSeed};
use rps_core::{ParseErrorKind, Rounds, Strategy};

#[test]
fn every_strategy_round_trips_in_either_case() {
    for strategy in Strategy::all() {
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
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

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_text_parses_or_is_pointed_at(text in "[rpsRPS]{0,12}.{0,2}[rps]{0,3}") {
        match text.parse::<Strategy>() {
            Ok(strategy) => prop_assert!(strategy.to_string().eq_ignore_ascii_case(&text)),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
