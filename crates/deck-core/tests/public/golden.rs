//! Seeded orders are a promise. If one of these fails, the code is wrong, not the test.

use std::convert::Infallible;

use crate::support::Design;
use deck_core::{
    Deck,
    Limit::{Gap, MaxRun},
    Rules, Shuffler, seeded,
};
use itertools::Itertools;
use rand::{Rng, SeedableRng, TryRng, rngs::ChaCha8Rng};

/// The second order from a seed, which also pins how many words the first one takes.
fn second_order<T: std::fmt::Display>(shuffler: &Shuffler<T>) -> String {
    let mut rng = ChaCha8Rng::from_seed([7; 32]);
    shuffler.shuffle(&mut rng).unwrap();
    shuffler.shuffle(&mut rng).unwrap().iter().join(" ")
}

#[test]
fn exact_counting() {
    let deck: Deck = "AS 3H 5D 7C 9S JH KD J".parse().unwrap();
    assert_eq!(second_order(&deck.shuffler(Rules::SUPERB).unwrap()), "7C AS JH KD 3H 9S J 5D");
}

#[test]
fn the_tabulated_bound() {
    assert_eq!(
        second_order(&Deck::standard().shuffler(Rules::SUPERB).unwrap()),
        "5C 7S 2D 6H AC 4D 7C 2H QD AS 7H 10S 6D 3C J AH 7D QH 9C JH 4C KH 3D 8H 10D KS 3H JS 6C 2S KC 8D 10H 8S AD 3S 10C 4H 9D 4S JD 8C J 5H QS 9H 6S QC 5D 9S JC KD 5S 2C"
    );
}

#[test]
fn the_scaled_bound() {
    let shuffler = Shuffler::new(Vec::from_iter(0..70), |a, b| (a / 9).min(4) != (b / 9).min(4));
    assert_eq!(
        second_order(&shuffler.unwrap()),
        "38 16 67 34 45 6 57 5 68 15 53 26 8 63 28 36 7 46 29 60 23 66 9 41 10 43 27 2 55 13 69 18 64 33 47 32 56 31 65 21 14 49 17 52 30 50 25 51 20 59 4 54 1 48 12 42 3 40 24 62 22 44 19 61 11 58 35 39 0 37"
    );
}

/// FNV-1a, a word at a time.
fn fingerprint(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0xcbf2_9ce4_8422_2325, |hash, word| (hash ^ word).wrapping_mul(0x100_0000_01b3))
}

/// Gives nothing but whole words, so that a draw that leans on more of rand fails.
struct WordsOnly(ChaCha8Rng);

impl TryRng for WordsOnly {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        panic!("half a word was asked for")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("bytes were asked for")
    }
}

#[test]
fn every_way_of_mixing() {
    let second_order = |design: Design| {
        let mixer = design.mix().mixer().unwrap();
        let order = mixer.orders(&mut WordsOnly(seeded(7))).nth(1).unwrap().unwrap();
        assert!(design.accepts(order.indices()));
        format!("{:016x}", fingerprint(order.indices().iter().map(|&index| index as u64)))
    };
    let ways = [
        ("neighbours", Design::crossed(&[5, 6], 4).all(Gap(1))),
        ("runs", Design::sizes(&[60, 30]).all(MaxRun(4))),
        ("plain", Design::crossed(&[20], 2).all(Gap(2))),
        ("whole layers", Design { passes: 3, ..Design::crossed(&[2, 2], 4) }.all(MaxRun(2))),
        ("stirred runs", Design::crossed(&[2, 3], 30).all(MaxRun(2))),
        ("stirred gaps", Design::skewed(200, 60).all(Gap(8))),
        ("too slow for neighbours", Design::crossed(&[3; 5], 1).all(Gap(1))),
    ];
    assert_eq!(
        ways.map(|(way, design)| format!("{way} {}", second_order(design))),
        [
            "neighbours b91bf97fa3495197",
            "runs e19837d0a5b38eb6",
            "plain db67d525d728d98f",
            "whole layers 30c4a7dff17c2573",
            "stirred runs ac46139c8d3e45a1",
            "stirred gaps b9d3a9a6443aa211",
            "too slow for neighbours 2d7e258825108228"
        ]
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

/// A new libm that rounds one of these otherwise would change an order now and then, too seldom for
/// the orders above to show it. The old functions must then be kept.
#[test]
fn libm_rounds_as_it_did() {
    let arguments = (1..=100_000).map(|step| f64::from(step) / 1_000.0);
    let results = arguments.flat_map(|x| [libm::exp(x - 50.0), libm::log(x), libm::log10(x)]);
    assert_eq!(fingerprint(results.map(f64::to_bits)), 7_359_858_040_526_159_467);
}
