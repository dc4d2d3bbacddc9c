use proptest::prelude::*;

use crate::input::tests::{mutations, seeded, source};

const SPELLINGS: &[&str] = &[
    "AS 10H J",
    "as,\u{a0}Th;joker,\r\n",
    "Cards\n- A♠\n- 10♥️\n- JK",
    "Friday's deck, 2026\n'AS' '10H' 'J'",
    "[“AS”, '10H', J]",
];

fn read(text: &str) -> Result<String, String> {
    super::read(&source(text)).map(|deck| deck.to_string()).map_err(|error| error.to_string())
}

#[test]
fn every_spelling_gives_the_same_cards() {
    for text in SPELLINGS {
        assert_eq!(read(text).as_deref(), Ok("AS 10H J"), "{text:?}");
    }
}

#[test]
fn a_mistyped_first_card_is_no_title() {
    for first in ["AX", "1S 11H", "Jokre", "King of Herts", "Ten H 1S", "XX YY"] {
        assert!(
            read(&format!("{first}\n5D 9H")).unwrap_err().starts_with("f:1:1: card 1: "),
            "{first}"
        );
    }
    assert_eq!(
        read("['AS', ['2S', '3S']]").unwrap_err(),
        "f:1:8: expected a card, found a list or an object"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_pointed_at(text in mutations(SPELLINGS)) {
        if let Err(error) = read(&text) {
            prop_assert!(error.starts_with("f:"), "{error}");
        }
    }
}
