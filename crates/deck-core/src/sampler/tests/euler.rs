//! Euler circuits against all the valid orders, which are found by trying every order.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::any_rule::{TOO_BIASED, all_orders, bias};
use crate::{Mix, OrderRule, sampler::euler::EulerCircuits, seeded};

/// The letters of each block, and whether neighbours must differ.
const CASES: [(&[&str], bool); 8] = [
    (&["AAAABBBB"], false),
    (&["AAABBBCCC"], false),
    (&["AAAABBBBCCCC"], true),
    (&["AAABBBCCCDDD"], true),
    (&["AAAABBBB", "AABB"], false),
    (&["AABBCC", "AABBCC"], true),
    (&["AABB", "AAABBB", "CCDDEE", "AB"], true),
    (&["AABB", "BBCC"], false),
];

fn mix(blocks: &[&str], is_apart: bool) -> Mix<[String; 2]> {
    let rows = |(block, letters): (usize, &&str)| {
        letters.chars().map(move |letter| [block.to_string(), letter.into()]).collect_vec()
    };
    let mix: Mix<_> = blocks.iter().enumerate().flat_map(rows).collect();
    let mix =
        mix.blocks("block", |row| &row[0]).rule("letter", OrderRule::balance(), |row| &row[1]);
    if is_apart { mix.apart("letter", |row| &row[1]) } else { mix }
}

fn circuits(mix: &Mix<[String; 2]>) -> Option<EulerCircuits> {
    let design = mix.design().unwrap();
    EulerCircuits::new(design.unordered(&design.first_grouping().unwrap()))
}

/// All allowed pairs come equally often, but for one that comes once less.
fn valid_orders(blocks: &[&str], is_apart: bool) -> Vec<Vec<u8>> {
    let is_balanced = |order: &Vec<u8>| {
        let letters = order.iter().copied().unique().collect_vec();
        let pairs = letters.iter().cartesian_product(&letters).filter(|(a, b)| !is_apart || a != b);
        let count = |(&a, &b)| order.windows(2).filter(|pair| *pair == [a, b]).count();
        let counts = pairs.map(count).collect_vec();
        counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1
    };
    let keeps_apart = |order: &Vec<u8>| !is_apart || order.windows(2).all(|it| it[0] != it[1]);
    let by_block = |letters: &&str| {
        all_orders(letters.as_bytes())
            .into_iter()
            .filter(keeps_apart)
            .filter(is_balanced)
            .collect_vec()
    };
    let orders = blocks.iter().map(by_block).multi_cartesian_product().map(|it| it.concat());
    orders.filter(keeps_apart).collect()
}

#[test]
fn draws_are_uniform_and_counts_are_right() {
    let mut counts = BTreeMap::new();
    for (blocks, is_apart) in CASES {
        let circuits = circuits(&mix(blocks, is_apart)).unwrap();
        let valid = valid_orders(blocks, is_apart);
        assert_eq!(circuits.count(), valid.len().into(), "{blocks:?}");
        counts.insert(blocks, valid.len());

        let letters = blocks.concat().into_bytes();
        let rng = &mut seeded(1);
        let bias = bias(valid, || circuits.draw(rng).iter().map(|&row| letters[row]).collect());
        assert!(bias < TOO_BIASED, "{blocks:?}: {bias}");
    }
    assert_eq!([counts[CASES[1].0], counts[CASES[2].0]], [216, 486]);
}

#[test]
fn other_lists_are_left_to_other_methods() {
    let others: [(&[&str], bool); 5] = [
        (&["AAABBB"], false),
        (&["AAAABB"], false),
        (&["AAABBBCCC"], true),
        (&["AAAA"], false),
        (&["AABB", "BBCC"], true),
    ];
    for (blocks, is_apart) in others {
        assert!(circuits(&mix(blocks, is_apart)).is_none(), "{blocks:?}");
    }
    assert!(circuits(&mix(&["AABB"], false).apart("block", |row| &row[0])).is_none());
    assert!(circuits(&mix(&["AABB  "], false)).is_none());
}
