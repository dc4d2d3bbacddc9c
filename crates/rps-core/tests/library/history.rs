//! Long runs, their summary, and each entrant's best and worst match.

use std::cmp::Reverse;

use itertools::{Itertools, izip};
use rps_core::{CrossTable, Entrant, Evolution, Matchups, Rounds};

use crate::support::{CLUB, assert_near, field, played, random_field, rounds};

/// ln(Σ e^term), without leaving the range of an `f64`.
fn log_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = terms.clone().fold(f64::MIN, f64::max);
    largest + terms.map(|term| (term - largest).exp()).sum::<f64>().ln()
}

/// The rule of evolution in logarithms, where no share is too small.
fn log_shares(field: &[Entrant], rounds: Rounds) -> impl Iterator<Item = Vec<f64>> {
    let log_points = |own: &Entrant| {
        field.iter().map(|it| played(own.strategy(), it.strategy(), rounds).ln()).collect_vec()
    };
    let matrix = field.iter().map(log_points).collect_vec();
    let start = vec![-(field.len() as f64).ln(); field.len()];
    std::iter::successors(Some(start), move |shares| {
        let fitness = |row: &[f64]| log_sum(izip!(row, shares).map(|(a, b)| a + b));
        let bred = izip!(shares, &matrix).map(|(share, row)| share + fitness(row)).collect_vec();
        let total = log_sum(bred.iter().copied());
        Some(bred.iter().map(|share| share - total).collect())
    })
}

/// Returns how often a share came back from being too small to show.
#[track_caller]
fn assert_follows_logarithms(field: &[Entrant], rounds: Rounds, generations: usize) -> usize {
    let evolution = Evolution::new(field, rounds).unwrap();
    let mut comebacks = 0;
    let mut was_tiny = vec![false; field.len()];
    for (generation, logs) in
        evolution.generations().zip(log_shares(field, rounds)).take(generations)
    {
        let number = generation.number();
        for (share, log, was_tiny) in izip!(generation.shares(), &logs, &mut was_tiny) {
            let is_near = (share.max(1e-300).ln() - log.max(1e-300_f64.ln())).abs() < 1e-3;
            assert!(is_near, "generation {number}: {share} is not e^{log}");
            comebacks += usize::from(*was_tiny && share > 0.0);
            *was_tiny = share == 0.0;
        }
        // The ranking shows the shares that are given as 0, down to where the exponent ends.
        let ranked = generation.ranking().into_iter().map(|entrant| logs[entrant].max(-1e18));
        let is_ranked = ranked.tuple_windows().all(|(a, b)| b - a < 1e-3 + 1e-6 * a.abs());
        assert!(is_ranked, "generation {number}: {logs:?}");
    }
    comebacks
}

#[test]
fn the_club_s_tiny_shares_come_back() {
    assert!(assert_follows_logarithms(&field(CLUB), rounds(7), 10_001) >= 2);
    let evolution = Evolution::new(&field(CLUB), rounds(7)).unwrap();
    let leader = |number| evolution.generations().nth(number).unwrap().ranking()[0];
    assert_eq!([2_000, 3_000, 5_000, 10_000].map(leader), [2, 9, 3, 4]);
}

/// In short matches many take no points from the leader, and so live on tiny shares alone.
#[test]
fn random_fields_follow_the_rule_in_logarithms() {
    let run =
        |(seed, count)| assert_follows_logarithms(&random_field(8, seed), rounds(count), 4_000);
    assert!((0..).zip([1, 1, 2, 2, 3, 3, 7, 7, 7, 7]).map(run).sum::<usize>() > 0);
}

#[test]
fn the_club_s_highest_mean_is_backpedal_s() {
    let evolution = Evolution::new(&field(CLUB), rounds(7)).unwrap();
    let history = evolution.history(100, |_| {});
    let highest = history.strategies().into_iter().max_by(|a, b| a.mean().total_cmp(&b.mean()));
    assert_eq!(highest.map(|strategy| strategy.first_entrant()), Some(3));
    assert_near(&[history.mean(3).unwrap()], &[0.219594], 5e-7);
    assert_eq!(history.mean(11), None);
}

#[test]
fn a_history_is_what_keeping_every_generation_gives() {
    for (seed, last) in (0..).zip([0, 1, 50, 100, 100, 300]) {
        let field = random_field(12, seed);
        let evolution = Evolution::new(&field, rounds(7)).unwrap();
        let mut kept = Vec::new();
        let history = evolution.history(last, |it| kept.push(it.shares().collect_vec()));
        let bred = evolution.generations().take(last as usize + 1);
        assert_eq!(kept, bred.map(|it| it.shares().collect_vec()).collect_vec());

        // The last three entrants repeat the first three.
        let size = |first: usize| if first < 3 { 2.0 } else { 1.0 };
        let whole = |number: u64, first: usize| kept[number as usize][first] * size(first);
        let leader =
            |number| (0..9).min_by_key(|&it| Reverse(whole(number, it).to_bits())).unwrap();
        let led = (last.min(1)..=last).map(|number| (number, leader(number)));
        let leads = history.leads().iter().map(|lead| (lead.since(), lead.entrant()));
        assert_eq!(leads.collect_vec(), led.clone().dedup_by(|a, b| a.1 == b.1).collect_vec());

        let strategies = history.strategies();
        assert_eq!(strategies.len(), 9);
        assert!(strategies.is_sorted_by(|a, b| a.share() >= b.share()));
        for strategy in strategies {
            let first = strategy.first_entrant();
            let mean =
                (0..=last).map(|number| whole(number, first)).sum::<f64>() / kept.len() as f64;
            assert_eq!(strategy.entrants() as f64, size(first));
            assert_near(&[strategy.share(), strategy.mean()], &[whole(last, first), mean], 1e-14);
            let leads = |&number: &u64| whole(number, first) == whole(number, leader(number));
            let own_leads = (last.min(1)..=last).filter(leads).map(|number| whole(number, first));
            assert_eq!(strategy.best_lead(), own_leads.reduce(f64::max));
        }
    }
}

#[test]
fn best_and_worst_matches_are_the_extremes_of_the_cross_table() {
    let field = [random_field(20, 1), random_field(8, 1)].concat();
    let matchups = Matchups::new(&field, rounds(7)).unwrap();
    for (entrant, row) in CrossTable::new(&field, rounds(7)).unwrap().rows().enumerate() {
        let (fewest, most) = row.iter().flatten().minmax().into_option().unwrap();
        for (found, &points) in [(matchups.best(entrant), most), (matchups.worst(entrant), fewest)]
        {
            let opponent = row.iter().position(|&cell| cell == Some(points)).unwrap();
            let found = found.map(|matchup| (matchup.opponent(), matchup.score()));
            assert_eq!(found, Some((opponent, [points, 14 - points])));
        }
    }
    assert_eq!(matchups.best(field.len()), None);
}
