//! Results that are known independently of this crate.

use deck_core::{Card, Count, Deck, Error, Pack, Rules, Shuffler, Verdict};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::from_seed([1; 32])
}

fn count(deck: &Deck) -> Result<Count, Error> {
    deck.shuffler(Rules::SUPERB)?.count(&mut rng())
}

fn is_superb(order: &[Card]) -> bool {
    Verdict::new(order, None, Rules::SUPERB).is_superb()
}

#[test]
fn small_decks_are_counted_exactly() {
    for (deck, orders) in [
        ("AS 2S J", "2"),
        ("AS 2S 3S J J", "6"),
        ("AS 3S 5H 7H", "8"),
        ("AS 3S 5S 7H 9H", "12"),
        ("AS 2H 4S 4D 7C KD", "56"),
        ("AS 3H 5D 7C 9S JH KD J", "12336"),
        ("AS", "1"),
        ("", "1"),
    ] {
        assert_eq!(count(&deck.parse().unwrap()).unwrap().exact(), Some(orders), "{deck}");
    }
    for deck in ["AS AH", "KS AH", "AS 2S"] {
        assert!(matches!(count(&deck.parse().unwrap()), Err(Error::Impossible(_))), "{deck}");
    }
}

#[test]
fn equal_items_are_interchangeable() {
    let shuffler = Shuffler::new("aaaabbccd".chars().collect(), |a, b| a != b).unwrap();
    let count = shuffler.count(&mut rng()).unwrap();
    assert_eq!(count.exact(), Some("336"));
    assert!((10_f64.powf(count.log10_odds()) - 3_780.0 / 336.0).abs() < 1e-9);
}

#[test]
fn large_decks_are_estimated() {
    for (pack, jokers, orders) in [
        (Pack::Standard, None, 5.87e59_f64),
        (Pack::Standard, Some(0), 1.50e56),
        (Pack::Piquet, None, 1.72e26),
        (Pack::Euchre, None, 1.92e15),
    ] {
        let count = count(&Deck::new(pack, 1, jokers).unwrap()).unwrap();
        let (low, high) = count.interval().into_inner();
        assert!((count.log10() - orders.log10()).abs() < 1.02_f64.log10(), "{pack}: {count:?}");
        assert!(low < count.log10() && count.log10() < high && high - low < 1.021_f64.log10());
    }
}

#[test]
fn a_joker_is_first_or_last_as_often_as_it_should_be() {
    let shuffler = Deck::standard().shuffler(Rules::SUPERB).unwrap();
    let mut rng = rng();
    let orders =
        (0..20_000).map(|_| Deck::from_iter(shuffler.shuffle(&mut rng).unwrap())).collect_vec();
    assert!(
        orders
            .iter()
            .all(|order| Verdict::new(order, Some(shuffler.items()), Rules::SUPERB).is_superb())
    );
    for end in [0, 53] {
        // 2.24% is 448, with a standard deviation of 21.
        let jokers = orders.iter().filter(|order| order[end] == Card::Joker).count();
        assert!(jokers.abs_diff(448) < 63, "{jokers}");
    }
}

#[test]
fn the_new_deck_has_51_clashes() {
    let deck = Deck::standard();
    assert_eq!(Deck::new(Pack::Standard, 1, None).as_ref(), Ok(&deck));
    assert_eq!(Verdict::new(&deck, Some(&deck), Rules::SUPERB).clashes().len(), 51);
}

#[test]
fn a_verdict_names_clashes_and_wrong_cards() {
    let deck = |text: &str| text.parse::<Deck>().unwrap();
    let verdict =
        Verdict::new(&deck("5D 9H 9C J 9C 9C"), Some(&deck("9C 9H 5D J J KS")), Rules::SUPERB);
    let clashes =
        verdict.clashes().iter().map(|clash| format!("{} {}", clash.index(), clash.broken()));
    assert_eq!(clashes.collect_vec(), ["1 rank", "4 suit,rank"]);
    assert_eq!(
        [verdict.missing(), verdict.surplus()].map(Deck::from_iter),
        [deck("KS J"), deck("9C 9C")]
    );
}

#[test]
fn rules_can_be_switched_off() {
    let allowed = |rules: &str| {
        let rules: Rules = rules.parse().unwrap();
        ["AS 5S", "AS AH", "AS KH"]
            .map(|pair| Verdict::new(&pair.parse::<Deck>().unwrap(), None, rules).is_superb())
    };
    assert_eq!(allowed("suit"), [false, true, true]);
    assert_eq!(allowed("rank"), [true, false, true]);
    assert_eq!(allowed("sequence,rank"), [true, false, false]);
    assert_eq!(allowed("none"), [true; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn small_decks_agree_with_brute_force(
        cards in vec(select("AS 2S 5S 7S AH 5H 6H KD 9D 9C J".split(' ').collect_vec()), 1..8),
    ) {
        let deck: Deck = cards.join(" ").parse()?;
        let orders = deck.iter().copied().permutations(deck.len()).filter(|order| is_superb(order));
        match (count(&deck), orders.sorted().dedup().count()) {
            (Err(Error::Impossible(_)), 0) => {}
            (count, orders) => prop_assert_eq!(count?.exact().map(str::parse), Some(Ok(orders))),
        }
    }
}
