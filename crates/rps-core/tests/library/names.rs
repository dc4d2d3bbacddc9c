//! Names that come again.

use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rps_core::{Entrant, Keep, Strategy, repeated_entries, repeated_names};

#[test]
fn case_spacing_and_composition_do_not_make_another_name() {
    let strategy = Strategy::all().next().unwrap();
    let same = |name, other| Entrant::named(name, strategy).is_called(other);
    assert!(same("Ann Lee", " ann\u{a0} LEE"));
    assert!(same("Zoë", "ZOE\u{308}"));
    assert!(same("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"));
    assert!(same("O’Neil", "o'neil"));
    assert!(same("Strauß", "ＳＴＲＡＵＳＳ"));
    assert!(!same("Zoë", "Zoe"));
    assert!(!same("Ann Lee", "AnnLee"));
    assert!(!Entrant::new(strategy).is_called(""));
}

#[test]
fn repeats_are_those_that_comparing_every_pair_finds() {
    let names = [None, Some("Ann"), Some("ann"), Some("Bob"), Some("Zoë"), Some("zoe\u{308}")];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in (0..8).cycle().take(400) {
        let entrant = |strategy| match names.choose(&mut rng).unwrap() {
            Some(name) => Entrant::named(name, strategy),
            None => Entrant::new(strategy),
        };
        let field = Strategy::all().take(size).map(entrant).collect_vec();
        let has_namesake = |at: usize, among: &[Entrant]| {
            field[at].name().is_some_and(|name| among.iter().any(|other| other.is_called(name)))
        };
        let is_first = |&at: &usize| !has_namesake(at, &field[..at]);
        let is_last = |&at: &usize| !has_namesake(at, &field[at + 1..]);
        let kept = |keep: Keep| {
            let mut field = field.clone();
            keep.apply(&mut field);
            field
        };
        let entrant = |at: usize| field[at].clone();
        assert_eq!(kept(Keep::All), field);
        assert_eq!(kept(Keep::First), (0..size).filter(is_first).map(entrant).collect_vec());
        assert_eq!(kept(Keep::Last), (0..size).filter(is_last).map(entrant).collect_vec());

        let repeated = (0..size).filter(|at| is_first(at) && !is_last(at));
        assert_eq!(
            repeated_names(&field),
            repeated.clone().filter_map(|at| field[at].name()).collect_vec()
        );
        let namesakes =
            |at: usize| (0..size).filter(|&it| has_namesake(at, &field[it..=it])).collect_vec();
        let people = repeated_entries(size, |at| field[at].name());
        assert_eq!(people, repeated.map(namesakes).collect_vec());

        for own in people {
            let when = |entry: usize| entry * 5 % 3;
            let by_time = own.iter().copied().sorted_by_key(|&entry| when(entry)).collect_vec();
            assert_eq!(Keep::First.choose(&own, when).as_ref(), by_time.first());
            assert_eq!(Keep::Last.choose(&own, when).as_ref(), by_time.last());
            assert_eq!(Keep::All.choose(&own, when), None);
        }
    }
}
