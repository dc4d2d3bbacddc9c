//! Results that are known independently of this crate.

use itertools::Itertools;
use rps_core::{Best, Championship, CrossTable, Entrant, Error, Match, Rounds, Strategy};

use crate::support::{EXAMPLE, everyone, field, rounds};

fn points(field: &[Entrant], count: u32) -> Vec<u64> {
    Championship::new(field, rounds(count)).unwrap().points()
}

fn published_match(count: u32) -> Match {
    Match::new("rrpsrpsrps".parse().unwrap(), "rpppsprrpr".parse().unwrap(), rounds(count))
}

#[test]
fn example_totals() {
    assert_eq!(points(&field(EXAMPLE)[..2], 7), [5, 9]);
    assert_eq!(points(&field(EXAMPLE), 7), [13, 17, 12]);
    assert_eq!(points(&field(EXAMPLE), 3), [5, 9, 4]);
    assert_eq!(points(&field(EXAMPLE), 1_000), [2000, 2001, 1999]);
}

#[test]
fn example_matches() {
    let field = field(EXAMPLE);
    let championship = Championship::new(&field, rounds(7)).unwrap();
    assert_eq!(championship.records().iter().map(|record| record.wins()).collect_vec(), [1, 2, 0]);
    assert_eq!(
        CrossTable::new(&field, rounds(7)).unwrap().rows().collect_vec(),
        [[None, Some(5), Some(8)], [Some(9), None, Some(8)], [Some(6), Some(6), None]]
    );
    assert_eq!(
        CrossTable::new(&field, rounds(7)).unwrap().rows_with_self_play().collect_vec(),
        [[7, 5, 8], [9, 7, 8], [6, 6, 7]]
    );
}

#[test]
fn example_rounds() {
    let turns = published_match(7).turns().collect_vec();
    assert_eq!(turns.iter().map(|turn| turn.round()).join(" "), "rvr rvp pvs svp pvr rvp pvs");
    assert_eq!(
        turns[..3].iter().map(|turn| turn.letters()).collect_vec(),
        [[0, 0], [1, 1], [2, 4]]
    );
    assert_eq!(turns[6].score(), [5, 9]);
}

#[test]
fn a_cycle_shows_once_a_round_repeats() {
    let cycle =
        |count| published_match(count).cycle().map(|cycle| (cycle.lead_in(), cycle.length()));
    assert_eq!([cycle(5), cycle(6), cycle(1_000_000_000)], [None, Some((1, 4)), Some((1, 4))]);
}

#[test]
fn equal_points_share_a_rank_and_keep_entry_order() {
    let table = |strategies| {
        let field = field(strategies);
        let championship = Championship::new(&field, rounds(7)).unwrap();
        championship
            .standings()
            .iter()
            .map(|line| (line.rank(), line.index(), line.record().points()))
            .collect_vec()
    };
    assert_eq!(table("rrrrrrrrrr rrrrrrrrrr ssssssssss"), [(1, 0, 21), (1, 1, 21), (3, 2, 0)]);
    assert_eq!(table("ssssssssss rrrrrrrrrr rrrrrrrrrr"), [(1, 1, 21), (1, 2, 21), (3, 0, 0)]);
}

#[test]
fn best_against_the_example() {
    let field = field(EXAMPLE);
    let best = Best::new(&field, rounds(7)).unwrap();
    assert_eq!((best.points(), best.strategies().len()), (35, 171));
    assert_eq!(best.strategies()[0].to_string(), "rprrssrrrr");

    let played = |&own: &Strategy| -> u32 {
        field.iter().map(|other| Match::new(own, other.strategy(), rounds(7)).score()[0]).sum()
    };
    assert_eq!(best.strategies(), Strategy::all().max_set_by_key(played));
}

#[test]
fn the_full_field() {
    let field = everyone();
    let totals = points(&field, 7);
    let winners = totals.iter().positions(|&points| points == 484_616).collect_vec();
    assert_eq!(totals.iter().minmax().into_option(), Some((&342_056, &484_616)));
    assert_eq!(winners.len(), 12);
    assert_eq!(field[winners[0]].strategy().to_string(), "rrprppsrss");
    assert_eq!(totals.iter().sum::<u64>(), 24_407_077_464);
}

#[test]
fn the_full_field_over_the_longest_matches() {
    assert_eq!(points(&everyone(), 1_000_000_000).into_iter().max_set(), [77_536_014_228_119; 6]);
}

#[test]
fn the_largest_total_does_not_overflow() {
    let [rock, paper] = field("rrrrrrrrrr pppppppppp").try_into().unwrap();
    let mut field = vec![rock.clone(); Championship::MAX_ENTRANTS];
    field[0] = paper;
    let winner = Championship::new(&field, Rounds::MAX).unwrap().records()[0];
    assert_eq!((winner.points(), winner.wins()), (19_999_998_000_000_000, 9_999_999));

    field.push(rock);
    assert_eq!(Championship::new(&field, Rounds::MAX).err(), Some(Error::TooManyEntrants));
    assert_eq!(Best::new(&field, Rounds::MAX), Err(Error::TooManyEntrants));
}

#[test]
fn totals_are_exact_on_both_sides_of_32_bits() {
    let [rock, paper] = field("rrrrrrrrrr pppppppppp").try_into().unwrap();
    let mut field = vec![rock; 1 << 11];
    field[0] = paper;
    for count in [(1 << 20) - 1, 1 << 20, 1 << 21] {
        assert_eq!(points(&field, count)[0], 2 * u64::from(count) * (field.len() as u64 - 1));
    }
}

#[test]
fn fields_out_of_range_are_refused() {
    let all = everyone();
    assert_eq!(Championship::new(&all[..1], rounds(7)).err(), Some(Error::TooFewEntrants(1)));
    assert_eq!(Best::new(&[], rounds(7)), Err(Error::NoOpponents));
    assert!(CrossTable::new(&all[..2_000], rounds(7)).is_ok());
    assert_eq!(CrossTable::new(&all[..2_001], rounds(7)).err(), Some(Error::TableTooLarge(2_001)));
}
