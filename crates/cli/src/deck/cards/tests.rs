use proptest::prelude::*;

use crate::input::{
    LayoutFlags,
    tests::{self as input, mutations, points_into, seeded},
};

const SPELLINGS: &[&str] = &[
    "AS 10H J",
    "as,\u{a0}Th;joker,\r\n",
    "Cards\n- A♠\n- 10♥️\n- JK",
    "Friday's deck, 2026\n'AS' '10H' 'J'",
    "Spielkarte\nAs0h\nX1",
    "牌\nSA H10 J",
    "[['AS', '10H'], ['J']]",
    "[“AS”, '10H', J]",
];

fn read(text: &str) -> Result<String, String> {
    input::read(text, |source, log| {
        Ok(super::read(source, &LayoutFlags::default(), None, log)?.to_string())
    })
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
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_pointed_at(text in mutations(SPELLINGS)) {
        if let Err(error) = read(&text) {
            prop_assert!(points_into(&text, &error), "{error}");
        }
    }
}
