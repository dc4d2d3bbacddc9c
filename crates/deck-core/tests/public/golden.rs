//! Seeded lists, against changes that nobody meant. A change that is meant goes in the changelog.

use std::{convert::Infallible, fmt::Debug};

use crate::experiments::{self, Trial, crossed, on};
use deck_core::{
    Limit::{Gap, MaxRun},
    Mix, OrderRule, Spacing, seeded,
};
use rand::{Rng, TryRng, rngs::ChaCha8Rng};

use crate::support::Design;

/// A case that drifted to another method would leave its own unguarded.
#[track_caller]
fn assert_method(sampler: &impl Debug, method: &str) {
    let debug = format!("{sampler:?}");
    let (_, rest) = debug.rsplit_once("method: ").expect("a field `method`");
    assert_eq!(rest.split('"').nth(1), Some(method));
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

/// The fingerprint of a mix's second order from a seed.
#[track_caller]
fn second_mix(method: &str, design: &Design) -> String {
    let mixer = design.mix().mixer().unwrap();
    assert_method(&mixer, method);
    let order = mixer.orders(&mut WordsOnly(seeded(7))).nth(1).unwrap().unwrap();
    assert!(design.accepts(order.indices()));
    format!("{:016x}", fingerprint(order.indices().iter().map(|&index| index as u64)))
}

#[test]
fn a_mix_that_only_keeps_neighbours_apart() {
    let design = Design::crossed(&[5, 6], 4).all(Gap(1));
    assert_eq!(second_mix("Huber-Law", &design), "b91bf97fa3495197");
}

#[test]
fn compositions() {
    let design = Design::sizes(&[60, 30]).all(MaxRun(4));
    assert_eq!(second_mix("compositions", &design), "e19837d0a5b38eb6");
}

#[test]
fn plain_rejection() {
    let design = Design::crossed(&[20], 2).all(Gap(2));
    assert_eq!(second_mix("rejection", &design), "db67d525d728d98f");
}

#[test]
fn the_transfer_matrix_method() {
    let design = Design { passes: 3, ..Design::crossed(&[2, 2], 4) }.all(MaxRun(2));
    assert_eq!(second_mix("transfer matrix", &design), "30c4a7dff17c2573");
}

#[test]
fn a_particle_filter_on_runs() {
    let design = Design::crossed(&[2, 3], 30).all(MaxRun(2));
    assert_eq!(second_mix("particle filter", &design), "ac46139c8d3e45a1");
}

#[test]
fn a_particle_filter_on_gaps() {
    let design = Design::skewed(200, 60).all(Gap(8));
    assert_eq!(second_mix("particle filter", &design), "b9d3a9a6443aa211");
}

#[test]
fn a_particle_filter_where_rejection_would_be_slow() {
    let design = Design::crossed(&[3; 5], 1).all(Gap(1));
    assert_eq!(second_mix("particle filter", &design), "2d7e258825108228");
}

#[test]
fn a_particle_filter_where_hardly_a_move_is_accepted() {
    let design = Design::crossed(&[20], 10).all(Gap(18));
    assert_eq!(second_mix("particle filter", &design), "fb8253d026bdba93");
}

/// The fingerprint of the first three lists from a seed.
#[track_caller]
fn three_lists(method: &str, mix: Mix<Trial>) -> String {
    let mixer = mix.mixer().unwrap();
    assert_method(&mixer, method);
    let mut rng = WordsOnly(seeded(7));
    let indices =
        mixer.orders(&mut rng).take(3).flat_map(|order| order.unwrap().indices().to_vec());
    format!("{:016x}", fingerprint(indices.map(|index| index as u64)))
}

#[test]
fn the_methods_for_any_rule() {
    let balanced = |levels, times| on(crossed(&[levels], times), 0, OrderRule::balance());
    let apart = |mix| on(mix, 0, Spacing::gap(1));
    let mut lists = vec![
        three_lists("plain shuffles", on(crossed(&[9], 3), 0, OrderRule::never("0", "1"))),
        three_lists("enumeration", apart(balanced(2, 30))),
        three_lists("Metropolis chain", apart(balanced(3, 30))),
        three_lists("Metropolis chain", experiments::playlist(10_001)),
    ];
    lists
        .extend(experiments::typical().into_iter().map(|it| three_lists("Metropolis chain", it.1)));
    assert_eq!(
        lists,
        [
            "7fc9a67fb0b96807",
            "6cc24232fe6bdcfd",
            "91c47e7fbf972adb",
            "a9cc343a34cd4a3d",
            "f1591d4700b2a487",
            "20961ffacb9d54a3",
            "10d5a50f34d1875f",
            "b8780b3217173f37",
            "90a87b7cddc722e5",
            "87579789edd01563",
            "24240c2a45ada0d9"
        ]
    );
}

#[test]
fn euler_circuits() {
    let balanced = |levels, times| on(crossed(&[levels], times), 0, OrderRule::balance()).exact();
    let in_blocks = on(crossed(&[8, 2], 28), 0, OrderRule::balance()).blocks("block", |it| &it[1]);
    let lists = [balanced(12, 12), on(in_blocks, 0, Spacing::gap(1)).exact()];
    assert_eq!(
        lists.map(|mix| three_lists("Euler circuits", mix)),
        ["aeeed106e6946e21", "652779a1ced28599"]
    );
}

/// The word after it pins how many the estimate takes.
#[test]
fn an_estimate_from_particle_filters() {
    let mixer = Design::crossed(&[12], 3).all(Gap(5)).mix().mixer().unwrap();
    assert_method(&mixer, "particle filter");
    let mut rng = WordsOnly(seeded(7));
    let interval = mixer.count(&mut rng).unwrap().interval();
    assert_eq!(
        (interval, rng.next_u64()),
        (27.042_962_637_728_976..=27.050_297_324_879_928, 131_748_617_434_023_322)
    );
}

/// A new libm that rounds one of these otherwise would change an order now and then, too seldom for
/// the orders above to show it.
#[test]
fn libm_rounds_as_it_did() {
    let arguments = (1..=100_000).map(|step| f64::from(step) / 1_000.0);
    let results = arguments.flat_map(|x| [libm::exp(x - 50.0), libm::log(x), libm::log10(x)]);
    assert_eq!(fingerprint(results.map(f64::to_bits)), 7_359_858_040_526_159_467);
}
