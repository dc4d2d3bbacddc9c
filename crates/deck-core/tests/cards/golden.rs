//! Seeded shuffles, against changes that nobody meant.

use std::fmt::{Debug, Display};

use deck_core::{Deck, Rules, Shuffler, seeded};
use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// The second order from a seed, which also pins how many words the first one takes.
#[track_caller]
fn second_order<T: Debug + Display>(method: &str, shuffler: &Shuffler<T>) -> String {
    assert!(format!("{shuffler:?}").contains(&format!("method: {method:?}")), "{shuffler:?}");
    let mut rng = ChaCha8Rng::from_seed([7; 32]);
    shuffler.shuffle(&mut rng).unwrap();
    shuffler.shuffle(&mut rng).unwrap().iter().join(" ")
}

#[test]
fn the_recursive_method() {
    let deck: Deck = "AS 3H 5D 7C 9S JH KD J".parse().unwrap();
    assert_eq!(
        second_order("recursive method", &deck.shuffler(Rules::SUPERB).unwrap()),
        "7C AS JH KD 3H 9S J 5D"
    );
}

#[test]
fn the_recursive_method_where_rejection_fails() {
    let ring = Shuffler::new(Vec::from_iter(0..60_u32), |a, b| matches!(a.abs_diff(*b), 1 | 59));
    assert_eq!(second_order("recursive method", &ring.unwrap()), (6..60).chain(0..6).join(" "));
}

#[test]
fn hubers_sampler() {
    assert_eq!(
        second_order("Huber", &Deck::standard().shuffler(Rules::SUPERB).unwrap()),
        "5C 7S 2D 6H AC 4D 7C 2H QD AS 7H 10S 6D 3C J AH 7D QH 9C JH 4C KH 3D 8H 10D KS 3H JS 6C 2S KC 8D 10H 8S AD 3S 10C 4H 9D 4S JD 8C J 5H QS 9H 6S QC 5D 9S JC KD 5S 2C"
    );
}

#[test]
fn huber_and_laws_sampler() {
    let shuffler = Shuffler::new(Vec::from_iter(0..70), |a, b| (a / 9).min(4) != (b / 9).min(4));
    assert_eq!(
        second_order("Huber-Law", &shuffler.unwrap()),
        "38 16 67 34 45 6 57 5 68 15 53 26 8 63 28 36 7 46 29 60 23 66 9 41 10 43 27 2 55 13 69 18 64 33 47 32 56 31 65 21 14 49 17 52 30 50 25 51 20 59 4 54 1 48 12 42 3 40 24 62 22 44 19 61 11 58 35 39 0 37"
    );
}

/// The first bytes of ChaCha8's stream for a key and a nonce of zeros, as its test vectors give them.
#[test]
fn the_generator_is_chacha8() {
    assert_eq!(
        seeded(0).next_u64().to_le_bytes(),
        [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]
    );
}
