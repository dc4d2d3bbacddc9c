//! Lists that are large, lopsided, tight or impossible.

use deck_core::{Deck, Error, MAX_ITEMS, Pack, Rules, Shuffler, Verdict};
use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::from_seed([1; 32])
}

fn kinds(sizes: &[usize]) -> Vec<usize> {
    sizes.iter().enumerate().flat_map(|(kind, &size)| vec![kind; size]).collect()
}

/// Artist k has a share in proportion to about 1/k.
fn skewed(len: usize, artists: f64) -> Vec<usize> {
    let mut rng = ChaCha8Rng::seed_from_u64(artists.to_bits());
    (0..len).map(|_| artists.powf(rng.random()) as usize).collect()
}

/// Rows, by their numbers, that must differ from their neighbours in each column.
fn mix(columns: &[Vec<usize>]) -> Result<Shuffler<usize>, Error> {
    let rows = (0..columns[0].len()).collect();
    Shuffler::new(rows, |&a, &b| columns.iter().all(|column| column[a] != column[b]))
}

fn check_mixes(columns: &[Vec<usize>]) {
    let shuffler = mix(columns).unwrap();
    let order = shuffler.shuffle(&mut rng()).unwrap();
    for column in columns {
        assert!(order.iter().tuple_windows().all(|(&&a, &&b)| column[a] != column[b]));
    }
    assert!(order.into_iter().sorted().eq(shuffler.items()));
}

fn reason<T: std::fmt::Debug>(result: Result<Shuffler<T>, Error>) -> String {
    match result {
        Err(Error::Impossible(proof)) => proof.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn unbalanced_and_tight_kinds() {
    for sizes in [[100, 60, 60], [101, 50, 50], [2_500, 1_250, 1_249]] {
        check_mixes(&[kinds(&sizes)]);
    }
}

#[test]
fn one_artist_with_45_percent_or_half() {
    check_mixes(&[[vec![0; 450], skewed(550, 200.0)].concat()]);
    check_mixes(&[[vec![0; 501], skewed(500, 200.0)].concat()]);
}

#[test]
fn two_columns() {
    check_mixes(&[skewed(600, 100.0), skewed(600, 12.0)]);
    check_mixes(&[2, 3].map(|levels| (0..240).map(|trial| trial % levels).collect()));
}

#[test]
fn the_longest_list() {
    check_mixes(&[skewed(MAX_ITEMS, 2_000.0)]);
    assert_eq!(mix(&[skewed(MAX_ITEMS + 1, 2_000.0)]).err(), Some(Error::TooManyItems));
    assert_eq!(Deck::new(Pack::Standard, usize::MAX, None), Err(Error::TooManyItems));
    assert_eq!(Deck::new(Pack::Euchre, 1, Some(usize::MAX)), Err(Error::TooManyItems));
}

#[test]
fn eight_packs() {
    let deck = Deck::new(Pack::Standard, 8, None).unwrap();
    let order = Deck::from_iter(deck.shuffler(Rules::SUPERB).unwrap().shuffle(&mut rng()).unwrap());
    assert_eq!(order.len(), 432);
    assert!(Verdict::new(&order, Some(&deck), Rules::SUPERB).is_superb());
}

#[test]
fn a_large_sparse_graph_is_counted() {
    let ring =
        Shuffler::new(Vec::from_iter(0..100_u32), |a, b| matches!(a.abs_diff(*b), 1 | 99)).unwrap();
    assert_eq!(ring.count(&mut rng()).unwrap().exact(), Some("200"));
}

#[test]
fn a_lopsided_rule_must_hold_both_ways() {
    assert_eq!(
        reason(Shuffler::new(vec![1, 2], |a, b| a < b)),
        "1 of 2 items (index 0) may stand beside none of the others"
    );
}

#[test]
fn the_impossible_is_explained() {
    let cards = |deck: &str| reason(deck.parse::<Deck>().unwrap().shuffler(Rules::SUPERB));
    assert_eq!(
        cards(&("3S ".repeat(14) + &"9H ".repeat(11))),
        "14 of 25 cards are spades; at most 13 fit"
    );
    assert_eq!(cards("AS AH"), "2 of 2 cards have the rank A; at most 1 fits");
    assert_eq!(cards("KS AH"), "1 of 2 cards (KS) may stand beside none of the others");
    assert_eq!(
        cards("5S 6H 5D 6C J"),
        "4 of 5 cards (5D, 5S, 6C, 6H) all clash with each other; at most 3 fit"
    );
    assert!(reason(mix(&[kinds(&[102, 50, 50])])).ends_with("each other; at most 101 fit"));

    // The 0s fit between the 1s exactly, which leaves no way on to the 2s.
    let chain = Shuffler::new(kinds(&[101, 100, 50]), |a, b| a.abs_diff(*b) == 1 || a + b == 4);
    assert!(
        reason(chain).ends_with("they need 101 others that may stand beside them, and have 100")
    );
    // Three rooms that open on one corridor cell.
    let star = Shuffler::new(kinds(&[1, 3, 3, 3]), |a, b| a == b || a * b == 0);
    assert_eq!(reason(star), "every order of these 10 items has a clash");
}

#[test]
fn what_can_be_neither_drawn_nor_refuted_gives_up() {
    let shuffler = Shuffler::new(Vec::from_iter(0..2_000_u32), |a, b| a.abs_diff(*b) <= 5).unwrap();
    assert_eq!(shuffler.shuffle(&mut rng()), Err(Error::GaveUp));
}
