//! Each method on its own against all the valid orders, on lists that a mixer would not give it.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    Mix, OrderRule, Spacing,
    list::UnorderedList,
    sampler::{Sampler, enumeration::Enumeration, metropolis::Chain, plain_rejection::PilotRun},
    seeded,
};

/// A list of letters, and a plain test of a valid order that shares no code with the rules.
struct Case {
    letters: &'static str,
    rules: Vec<OrderRule>,
    is_valid: fn(&[u8]) -> bool,
}

fn count(order: &[u8], part: &[u8]) -> usize {
    order.windows(part.len()).filter(|&window| window == part).count()
}

fn repeats(order: &[u8], lag: usize) -> usize {
    order.windows(lag + 1).filter(|window| window[0] == window[lag]).count()
}

fn pair_counts(order: &[u8]) -> Vec<usize> {
    order.windows(2).counts().into_values().collect()
}

fn cases() -> Vec<Case> {
    let case =
        |letters, rules: &[OrderRule], is_valid| Case { letters, rules: rules.into(), is_valid };
    let balance = OrderRule::balance;
    vec![
        case("AAABBBCCC", &[balance()], |it| pair_counts(it) == [1; 8]),
        case("AAAAAABBB", &[balance()], |it| {
            let [aa, ab, ba, bb] = [b"AA", b"AB", b"BA", b"BB"].map(|pair| count(it, pair));
            matches!((aa, ab, ba, bb), (3 | 4, 1 | 2, 1 | 2, 0 | 1))
        }),
        case("AAABBBCCC", &[OrderRule::never("A", "B")], |it| count(it, b"AB") == 0),
        case("AAABBBCC", &[OrderRule::n_back(2, 2)], |it| repeats(it, 2) == 2),
        case("AAAABBCC", &[OrderRule::lead_in("A", 2)], |it| it.starts_with(b"AA")),
        case("AAAAAABBBBBB", &[balance(), Spacing::max_run(3).into()], |it| {
            let counts = pair_counts(it);
            counts.len() == 4
                && counts.iter().all(|count| (2..=3).contains(count))
                && count(it, b"AAAA") + count(it, b"BBBB") == 0
        }),
        case("AAABBBCCC", &[balance(), Spacing::gap(1).into()], |it| {
            let counts = pair_counts(it);
            repeats(it, 1) == 0 && counts.len() == 6 && counts.iter().all(|&count| count <= 2)
        }),
        case("AAABBBCCC", &[OrderRule::n_back(2, 3), OrderRule::n_back(1, 0)], |it| {
            repeats(it, 2) == 3 && repeats(it, 1) == 0
        }),
        case("SSSSSSSSSDDD", &[OrderRule::lead_in("S", 3), Spacing::max_run(2).into()], |it| {
            it.starts_with(b"SSS") && count(&it[3..], b"SSS") + count(it, b"DDD") == 0
        }),
    ]
}

/// Every distinct order of `letters`.
pub(super) fn all_orders(letters: &[u8]) -> Vec<Vec<u8>> {
    let starting_with = |at: usize| {
        let rest = all_orders(&[&letters[..at], &letters[at + 1..]].concat());
        rest.into_iter().map(move |rest| [&[letters[at]], &rest[..]].concat())
    };
    let firsts = (0..letters.len()).unique_by(|&at| letters[at]);
    if letters.is_empty() { vec![vec![]] } else { firsts.flat_map(starting_with).collect() }
}

/// By how many standard deviations the chi-square of some draws is above its mean.
pub(super) fn bias(valid: Vec<Vec<u8>>, mut draw: impl FnMut() -> Vec<u8>) -> f64 {
    let mut times = BTreeMap::from_iter(valid.into_iter().map(|it| (it, 0.0)));
    let draws = 2_000.max(10 * times.len());
    for _ in 0..draws {
        *times.get_mut(&draw()).unwrap() += 1.0;
    }
    let expected = draws as f64 / times.len() as f64;
    let chi_square: f64 = times.values().map(|it: &f64| (it - expected).powi(2) / expected).sum();
    let freedom = (times.len() - 1) as f64;
    (chi_square - freedom) / (2.0 * freedom).sqrt()
}

impl Case {
    fn valid_orders(&self) -> Vec<Vec<u8>> {
        let all = all_orders(self.letters.as_bytes()).into_iter();
        all.filter(|order| (self.is_valid)(order)).collect()
    }

    fn bias(&self, method: impl Fn(UnorderedList<'_>) -> Sampler) -> f64 {
        let letters = self.letters.as_bytes();
        let mix: Mix<&str> = self.letters.split_inclusive(|_| true).collect();
        let mix =
            self.rules.iter().fold(mix, |mix, rule| mix.rule("letter", rule.clone(), |it| it));
        let design = mix.design().unwrap();
        let rng = &mut seeded(1);
        let grouping = design.first_grouping().unwrap();
        let sampler = method(design.unordered(&grouping));
        bias(self.valid_orders(), || {
            let rows = sampler.draw(design.unordered(&grouping), rng).unwrap();
            rows.iter().map(|&row| letters[row]).collect()
        })
    }
}

pub(super) const TOO_BIASED: f64 = 4.0;

fn assert_fair(method: fn(UnorderedList<'_>) -> Sampler) {
    for case in cases() {
        let bias = case.bias(method);
        assert!(bias < TOO_BIASED, "{} {:?}: {bias}", case.letters, case.rules);
    }
}

#[test]
fn plain_rejection_is_fair() {
    assert_fair(|list| Sampler::PlainRejection(PilotRun::new(list).run(200_000).unwrap()));
}

#[test]
fn enumeration_is_fair() {
    assert_fair(|list| Sampler::Enumeration(Enumeration::new(list).unwrap().unwrap()));
}

#[test]
fn the_chain_is_fair() {
    assert_fair(|list| Sampler::Metropolis(Chain::pilot(list).unwrap()));
}

/// Stopping at the first valid order is what a repairing sampler does.
#[test]
fn the_same_test_catches_annealing_alone() {
    let annealing = |_: UnorderedList<'_>| {
        Sampler::Metropolis(Chain { lambda: 0.0, steps: 0, is_cut_short: true })
    };
    let biases = cases().iter().map(|case| case.bias(annealing)).collect_vec();
    assert!(biases.iter().any(|&bias| bias > TOO_BIASED), "{biases:?}");
}

/// Taking any letter next that can still lead to a valid order is what a backtracking sampler does.
#[test]
fn the_same_test_catches_a_greedy_sampler_under_each_rule() {
    let rng = &mut seeded(1);
    for case in cases() {
        let valid = case.valid_orders().into_iter().sorted().collect_vec();
        let bias = bias(valid.clone(), || {
            let mut left = &valid[..];
            for place in 0..case.letters.len() {
                let choices = left.chunk_by(|a, b| a[place] == b[place]).collect_vec();
                left = choices[crate::draw::up_to(choices.len() - 1, rng)];
            }
            left[0].clone()
        });
        assert!(bias > TOO_BIASED, "{} {:?}: {bias}", case.letters, case.rules);
    }
}
