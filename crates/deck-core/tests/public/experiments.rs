//! Designs that experimenters ask for, which the tests and the benchmark share.

use deck_core::{Mix, OrderRule, Spacing};

/// A level of each factor.
pub type Trial = Vec<String>;

/// Every combination of factors with these numbers of `levels`, each `times` times.
pub fn crossed(levels: &[usize], times: usize) -> Mix<Trial> {
    let mut trials = vec![Trial::new()];
    for &levels in levels {
        let extended = |trial: &Trial, level: usize| [&trial[..], &[level.to_string()]].concat();
        trials =
            trials.iter().flat_map(|it| (0..levels).map(|level| extended(it, level))).collect();
    }
    Mix::new(trials).repeat(times)
}

pub fn on(mix: Mix<Trial>, factor: usize, rule: impl Into<OrderRule>) -> Mix<Trial> {
    mix.rule(&format!("factor {factor}"), rule, |trial| &trial[factor])
}

fn all(mix: Mix<Trial>, rules: impl IntoIterator<Item = OrderRule>) -> Mix<Trial> {
    rules.into_iter().fold(mix, |mix, rule| on(mix, 0, rule))
}

pub fn task_switching() -> Mix<Trial> {
    all(crossed(&[2], 100), [OrderRule::balance(), Spacing::max_run(3).into()])
}

/// The lists in the manual's table of figures.
pub fn typical() -> Vec<(&'static str, Mix<Trial>)> {
    let balance = OrderRule::balance;
    let three_factors =
        (0..3).fold(crossed(&[2; 3], 24), |mix, it| on(mix, it, Spacing::max_run(4)));
    let n_back = [(2, 30), (1, 0), (3, 0)].map(|(lag, count)| OrderRule::n_back(lag, count));
    let oddball = crossed(&[2], 1).weights(|trial| if trial[0] == "0" { 340 } else { 60 });
    let oddball_rules =
        [Spacing::gap(3).only("1").into(), Spacing::max_run(9).into(), OrderRule::lead_in("0", 6)];
    vec![
        ("2 × 100, balance, runs of 3", task_switching()),
        ("4 × 48, balance", all(crossed(&[4], 48), [balance()])),
        ("12 × 12, balance", all(crossed(&[12], 12), [balance()])),
        ("8 × 28, balance, apart", all(crossed(&[8], 28), [balance(), Spacing::gap(1).into()])),
        ("2^3 × 24, balance in two, runs of 4", on(on(three_factors, 0, balance()), 1, balance())),
        ("8 × 12, thirty 2-backs, no lures", all(crossed(&[8], 12), n_back)),
        ("60 deviants in 400", all(oddball, oddball_rules)),
    ]
}

/// Songs in which artist k has a share of about 1 ÷ (k + 3), with 10 others between two of one.
pub fn playlist(songs: usize) -> Mix<Trial> {
    let artists = songs as f64 / 5.0;
    let artist = |song: usize| 4.0 * (artists / 4.0).powf(song as f64 / songs as f64);
    let songs = (0..songs).map(|song| vec![(artist(song) as usize).to_string()]);
    on(songs.collect(), 0, Spacing::gap(10))
}
