//! Which list gets which method, and that no method takes more than whole words from a generator.

use std::convert::Infallible;

use deck_core::{
    Limit::{Gap, MaxRun},
    Mix, OrderRule, Spacing, seeded,
};
use rand::{TryRng, rngs::ChaCha8Rng};

use crate::{
    experiments::{self, crossed, on},
    support::Design,
};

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

#[track_caller]
fn assert_method(method: &str, mix: Mix<Vec<String>>) {
    let mixer = mix.mixer().unwrap();
    let debug = format!("{mixer:?}");
    let (_, rest) = debug.rsplit_once("method: ").expect("a field `method`");
    assert_eq!(rest.split('"').nth(1), Some(method));
    mixer.draw(&mut WordsOnly(seeded(7))).unwrap();
}

#[test]
fn the_methods_for_gaps_and_runs() {
    for (method, design) in [
        ("plain shuffle", Design::crossed(&[5], 4)),
        ("Huber-Law", Design::crossed(&[5, 6], 4).all(Gap(1))),
        ("Huber-Law", Design::crossed(&[3; 4], 1).all(Gap(1))),
        ("particle filter", Design::crossed(&[3; 5], 1).all(Gap(1))),
        ("compositions", Design::sizes(&[60, 30]).all(MaxRun(4))),
        ("plain rejection", Design::crossed(&[20], 2).all(Gap(2))),
        // Here the first pilot run fails, and the trellis is too large.
        ("plain rejection", Design::crossed(&[20], 5).all(Gap(2))),
        ("transfer matrix", Design { passes: 3, ..Design::crossed(&[2, 2], 4) }.all(MaxRun(2))),
        ("particle filter", Design::crossed(&[2, 3], 30).all(MaxRun(2))),
        ("particle filter", Design::skewed(200, 60).all(Gap(8))),
        ("particle filter", Design::crossed(&[20], 10).all(Gap(18))),
    ] {
        assert_method(method, design.mix());
    }
}

#[test]
fn the_methods_for_any_rule() {
    let balanced = |levels, times| on(crossed(&[levels], times), 0, OrderRule::balance());
    let in_blocks = on(crossed(&[8, 2], 28), 0, OrderRule::balance()).blocks("block", |it| &it[1]);
    assert_method("Euler circuits", balanced(2, 2));
    assert_method("Euler circuits", balanced(12, 12));
    assert_method("Euler circuits", on(in_blocks, 0, Spacing::gap(1)));
    assert_method("plain rejection", on(crossed(&[9], 3), 0, OrderRule::never("0", "1")));
    assert_method("enumeration", on(crossed(&[2], 30), 0, OrderRule::n_back(1, 0)));
    assert_method("Metropolis chain", experiments::task_switching());
    assert_method("Metropolis chain", experiments::playlist(10_001));
}

#[test]
fn an_estimate_takes_only_whole_words() {
    let mixer = Design::crossed(&[12], 3).all(Gap(5)).mix().mixer().unwrap();
    assert_eq!(mixer.count(&mut WordsOnly(seeded(7))).unwrap().exact(), None);
}

/// A new libm that rounds one of these otherwise would change an order now and then, too seldom for
/// the snapshots to show it.
#[test]
fn libm_rounds_as_it_did() {
    let arguments = (1..=100_000).map(|step| f64::from(step) / 1_000.0);
    let results = arguments.flat_map(|x| [libm::exp(x - 50.0), libm::log(x), libm::log10(x)]);
    // FNV-1a, a word at a time.
    let mix = |hash: u64, result: f64| (hash ^ result.to_bits()).wrapping_mul(0x100_0000_01b3);
    assert_eq!(results.fold(0xcbf2_9ce4_8422_2325, mix), 7_359_858_040_526_159_467);
}
