//! Text in and out.

use deck_core::{Card, Deck, Pack, ParseErrorKind as Kind, Rank, Rule, Rules, Suit};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn values_round_trip() {
    assert_eq!(Deck::standard().to_string().parse(), Ok(Deck::standard()));
    for text in ["suit,rank,sequence", "rank", "none"] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), text);
    }
    assert!(Rank::ALL.iter().all(|&rank| rank.to_string().parse() == Ok(rank)));
    assert!(Suit::ALL.iter().all(|&suit| suit.to_string().parse() == Ok(suit)));
    assert!(Rules::SUPERB.into_iter().all(|rule| rule.to_string().parse() == Ok(rule)));
    for text in ["standard", "piquet", "euchre"] {
        assert_eq!(text.to_uppercase().parse::<Pack>().unwrap().to_string(), text);
    }
}

#[test]
fn every_spelling_is_read() {
    let deck: Deck = "as th 10d Q♥ k♧ 2♠\u{fe0f} j♦ Joker jk j 🂡 🂻 🃍 🃞 🃏".parse().unwrap();
    assert_eq!(deck.to_string(), "AS 10H 10D QH KC 2S JD J J J AS JH QD KC J");
    let deck: Deck = "AsKdTh2c 10♥\u{fe0f}J♠ SA h10 ♦5 0C X1 x2".parse().unwrap();
    assert_eq!(deck.to_string(), "AS KD 10H 2C 10H JS AS 10H 5D 10C J J");
}

#[test]
fn errors_point_at_the_fault() {
    for (text, kind, span) in [
        ("AS 1S", Kind::Rank, 3..5),
        ("AS  10X", Kind::Suit, 6..7),
        ("AS 5", Kind::Suit, 4..4),
        ("ASH", Kind::Suit, 1..3),
        ("🂬", Kind::Rank, 0..4),
        ("🂠", Kind::Rank, 0..4),
    ] {
        let error = text.parse::<Deck>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (&kind, span), "{text}");
    }
    assert_eq!("suit,colour".parse::<Rules>().unwrap_err().span(), 5..11);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_text_parses_or_is_pointed_at(
        text in "([A2-9TJQK10][SDHC♠\u{fe0f}]?|[\u{1f090}-\u{1f0ef}]|suit|[ ,]|.){0,6}",
    ) {
        let errors = [
            text.parse::<Card>().err(),
            text.parse::<Deck>().err(),
            text.parse::<Rules>().err(),
            text.parse::<Pack>().err(),
            text.parse::<Rank>().err(),
            text.parse::<Suit>().err(),
            text.parse::<Rule>().err(),
        ];
        prop_assert!(errors.iter().flatten().all(|error| text.get(error.span()).is_some()));
    }
}
