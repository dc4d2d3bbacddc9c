//! Both methods against a simulation that shares no code with them.

use alloc::string::String;

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::*;

/// The least number of rounds that laps of every length, 1 to 9, divide.
const EVERY_LAP: u32 = 2_520;

/// Plays every round of every match from the letters alone.
fn simulate(field: &[String], rounds: u32) -> Vec<Record> {
    let play = |own: &str, other: &str| {
        let letter = |strategy: &str, at: usize| "rps".find(&strategy[at..=at]).unwrap();
        let (mut a, mut b) = (letter(own, 0), letter(other, 0));
        let mut points = 0;
        for _ in 0..rounds {
            points += u32::from(a == b) + 2 * u32::from(a == (b + 1) % 3);
            (a, b) = (letter(own, 1 + 3 * a + b), letter(other, 1 + 3 * b + a));
        }
        points
    };
    let record = |own: usize| {
        let mut record = Record { points: 0, wins: 0, draws: 0, losses: 0 };
        for other in (0..field.len()).filter(|&other| other != own) {
            let ours = play(&field[own], &field[other]);
            let theirs = play(&field[other], &field[own]);
            record.points += u64::from(ours);
            record.wins += u32::from(ours > theirs);
            record.draws += u32::from(ours == theirs);
            record.losses += u32::from(ours < theirs);
        }
        record
    };
    (0..field.len()).map(record).collect()
}

/// Fields drawn with replacement from a small pool, so that most hold duplicates.
fn fields() -> impl proptest::strategy::Strategy<Value = Vec<String>> {
    (vec("[rps]{10}", 1..30), vec(any::<Index>(), 2..40))
        .prop_map(|(pool, picks)| picks.iter().map(|pick| pick.get(&pool).clone()).collect())
}

fn entrants(field: &[String]) -> Vec<Entrant> {
    field.iter().map(|text| Entrant::new(text.parse().unwrap())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn both_methods_agree_with_a_simulation(
        field in fields(),
        count in prop_oneof![1..12_u32, 12..200_u32],
    ) {
        let expected = simulate(&field, count);
        let field = entrants(&field);
        let championship = Championship::new(&field, Rounds::new(count).unwrap()).unwrap();
        prop_assert_eq!(&championship.records(), &expected);

        let agree = |worth: &dyn Fn(u32) -> u64, of: fn(&Record) -> u64| {
            let expected: Vec<u64> = expected.iter().map(of).collect();
            championship.by_pairs(worth) == expected && championship.by_patterns(worth) == expected
        };
        prop_assert_eq!(championship.by_patterns(u32::from), championship.by_pairs(u64::from));
        prop_assert!(agree(&u64::from, |record| record.points));
        prop_assert!(agree(&|points| (points > count).into(), |record| record.wins.into()));
        prop_assert!(agree(&|points| (points == count).into(), |record| record.draws.into()));
        prop_assert!(agree(&|points| (points < count).into(), |record| record.losses.into()));
    }

    #[test]
    fn both_methods_agree_on_the_longest_matches(field in fields(), short in 0..EVERY_LAP) {
        let field = entrants(&field);
        let rounds = Rounds::new(Rounds::MAX.get() - short).unwrap();
        let championship = Championship::new(&field, rounds).unwrap();
        prop_assert_eq!(championship.by_pairs(u64::from), championship.by_patterns(u64::from));
    }
}
