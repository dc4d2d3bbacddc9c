//! Random designs with every setting, against trying all orders and against the plain checker.

use std::{cell::Cell, ops::RangeInclusive};

use crate::support::{Design, Rule};
use deck_core::{Error, Fairness, Limit, Shuffler, seeded};
use itertools::Itertools;
use proptest::{
    collection::vec,
    option,
    prelude::*,
    test_runner::{RngSeed, TestRunner},
};

/// Two columns to rule, the second with blanks and shared cells, and one for blocks.
fn designs(rows: RangeInclusive<usize>, values: u8) -> impl Strategy<Value = Design> {
    let shared = vec(0..values, 0..3).prop_map(|it| it.iter().sorted().dedup().join(";"));
    let row =
        (0..values, shared, 0..2_u8).prop_map(|(a, b, c)| vec![a.to_string(), b, c.to_string()]);
    let limit =
        prop_oneof![(1..4_usize).prop_map(Limit::Gap), (1..4_usize).prop_map(Limit::MaxRun)];
    let rules = vec((0..2_usize, limit, prop::bool::weighted(0.3)), 0..4);
    let sizes = prop_oneof![Just((1, 1)), Just((2, 1)), Just((1, 2))];
    (vec(row, rows), rules, option::of(Just(2)), sizes).prop_map(|(rows, rules, blocks, sizes)| {
        let rule = |(column, limit, is_for_one): (usize, Limit, bool)| {
            let only = rows[0][column].split(';').find(|value| is_for_one && !value.is_empty());
            Rule { column, limit, only: only.map(String::from) }
        };
        let rules = rules.into_iter().map(rule).collect();
        Design { rows, rules, blocks, repeat: sizes.0, passes: sizes.1 }
    })
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(1_000))]

    #[test]
    fn short_lists_are_exact_and_agree_with_brute_force(design in designs(1..=4, 4), seed: u64) {
        let ruled = |&row: &usize| {
            design.rules.iter().map(|rule| &design.rows[row][rule.column]).collect_vec()
        };
        let orders = design.orders().into_iter().map(|it| it.iter().map(ruled).collect_vec());
        match (design.mix().mixer(), orders.sorted().dedup().count()) {
            (Err(Error::Impossible(_)), 0) => {}
            (mixer, orders) => {
                let mixer = mixer?;
                let count = mixer.count(&mut seeded(seed))?;
                prop_assert_eq!(count.exact(), Some(&orders.to_string()[..]));
                let order = mixer.draw(&mut seeded(seed))?;
                prop_assert!(design.accepts(order.indices()));
                prop_assert_eq!(order.fairness(), Fairness::Exact);
            }
        }
    }

    #[test]
    fn check_agrees_with_the_plain_checker(design in designs(1..=9, 5)) {
        let design = Design { blocks: None, ..design };
        let as_it_stands = Vec::from_iter(0..design.rows.len());
        prop_assert_eq!(design.mix().check()?.is_empty(), design.keeps_the_rules(&as_it_stands));
    }
}

/// How many of 150 random designs `judge` finds an order for.
fn judged(
    designs: impl Strategy<Value = Design>,
    judge: impl Fn(Design, u64) -> Result<bool, TestCaseError>,
) -> usize {
    let judged = Cell::new(0);
    let count =
        |(design, seed)| judge(design, seed).map(|it| judged.update(|n| n + usize::from(it)));
    TestRunner::new(config(150)).run(&(designs, any::<u64>()), count).unwrap();
    judged.get()
}

#[test]
fn longer_lists_come_out_valid() {
    let drawn = judged(designs(20..=60, 9), |design, seed| match design.mix().mixer() {
        Err(Error::Impossible(_)) => Ok(false),
        mixer => {
            prop_assert!(design.accepts(mixer?.draw(&mut seeded(seed))?.indices()));
            Ok(true)
        }
    });
    assert!(drawn >= 120, "{drawn}");
}

#[test]
fn a_mixer_that_only_keeps_neighbours_apart_gives_the_shufflers_orders() {
    let drawn = judged(designs(1..=80, 6), |design, seed| {
        let design = Design::new(design.rows).rule(0, Limit::Gap(1)).rule(1, Limit::MaxRun(1));
        let rows = Vec::from_iter(0..design.rows.len());
        match (Shuffler::new(rows, |&a, &b| design.ends_well(&[a, b])), design.mix().mixer()) {
            (Err(Error::Impossible(_)), Err(Error::Impossible(_))) => Ok(false),
            (shuffler, mixer) => {
                let (shuffler, mixer) = (shuffler?, mixer?);
                let order = mixer.draw(&mut seeded(seed))?;
                prop_assert!(order.indices().iter().eq(shuffler.shuffle(&mut seeded(seed))?));
                Ok(true)
            }
        }
    });
    assert!(drawn >= 120, "{drawn}");
}
