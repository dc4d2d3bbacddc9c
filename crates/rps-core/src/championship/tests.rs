//! Both methods against a simulation that shares no code with them.

use alloc::string::String;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::Move;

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

/// A field drawn with replacement from a small pool, so that it holds duplicates.
fn random_field(rng: &mut ChaCha8Rng) -> Vec<String> {
    let letter = |rng: &mut ChaCha8Rng| Move::ALL.choose(rng).unwrap().letter();
    let pool: Vec<String> = (0..60).map(|_| (0..10).map(|_| letter(rng)).collect()).collect();
    (0..80).map(|_| pool.choose(rng).unwrap().clone()).collect()
}

fn entrants(field: &[String]) -> Vec<Entrant> {
    field.iter().map(|text| Entrant::new(text.parse().unwrap())).collect()
}

#[test]
fn both_methods_agree_with_a_simulation() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for count in (1..=11).chain([199]) {
        let field = random_field(&mut rng);
        let expected = simulate(&field, count);
        let field = entrants(&field);
        let championship = Championship::new(&field, Rounds::new(count).unwrap()).unwrap();
        assert_eq!(championship.records(), expected);

        let agree = |worth: &dyn Fn(u32) -> u64, of: fn(&Record) -> u64| {
            let expected: Vec<u64> = expected.iter().map(of).collect();
            championship.by_pairs(worth) == expected && championship.by_patterns(worth) == expected
        };
        assert_eq!(championship.by_patterns(u32::from), championship.by_pairs(u64::from));
        assert!(agree(&u64::from, |record| record.points));
        assert!(agree(&|points| (points > count).into(), |record| record.wins.into()));
        assert!(agree(&|points| (points == count).into(), |record| record.draws.into()));
        assert!(agree(&|points| (points < count).into(), |record| record.losses.into()));
    }
}

#[test]
fn both_methods_agree_on_the_longest_matches() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // Nine lengths in a row stop at every point of every lap.
    for short in 0..9 {
        let field = entrants(&random_field(&mut rng));
        let rounds = Rounds::new(Rounds::MAX.get() - short).unwrap();
        let championship = Championship::new(&field, rounds).unwrap();
        assert_eq!(championship.by_pairs(u64::from), championship.by_patterns(u64::from));
    }
}
