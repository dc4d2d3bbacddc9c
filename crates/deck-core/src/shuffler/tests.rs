//! Each method of drawing on its own, against full enumeration.

use std::collections::BTreeMap;

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    Deck, Rules,
    shuffler::{
        graph::{BitSet, Classes, Graph, Obstacle},
        recursive::CountTable,
        sequential_rejection::{
            BUDGET, Huber, HuberLaw, SequentialRejection, TryOutcomes, bound::PermanentBound,
        },
    },
};

/// Small decks with repeated cards and jokers, balanced and not.
const DECKS: [&str; 4] =
    ["AS 2H 4S 4D 7C KD", "AS AS 3H 5D J J", "AS AS 2S 7S 7H 9D J", "AS AS AS 5H 5H 9D KC"];

fn cards(deck: &str) -> Graph {
    let deck: Deck = deck.parse().unwrap();
    Graph::new(deck.len(), |a, b| Rules::SUPERB.allow(deck[a], deck[b]))
}

fn valid_orders(graph: &[BitSet]) -> Vec<Vec<usize>> {
    let orders = (0..graph.len()).permutations(graph.len());
    orders
        .filter(|order| order.iter().tuple_windows().all(|(&a, &b)| graph[a].contains(b)))
        .collect()
}

/// Pearson's test at the 0.1% level, by Wilson and Hilferty's approximation.
fn looks_uniform(
    graph: &[BitSet],
    mut attempt: impl FnMut(&mut ChaCha8Rng) -> Option<Vec<usize>>,
) -> bool {
    const EACH: usize = 200;
    let mut seen: BTreeMap<_, _> =
        valid_orders(graph).into_iter().map(|order| (order, 0.0)).collect();
    let mut rng = ChaCha8Rng::from_seed([1; 32]);
    for order in std::iter::repeat_with(|| attempt(&mut rng)).flatten().take(EACH * seen.len()) {
        *seen.get_mut(&order).expect("a valid order") += 1.0;
    }
    let chi_square: f64 =
        seen.values().map(|count: &f64| (count - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = seen.len() as f64 - 1.0;
    let variance = 2.0 / (9.0 * freedom);
    (chi_square / freedom).cbrt() < 1.0 - variance + 3.09 * variance.sqrt()
}

#[test]
fn the_recursive_method_is_uniform() {
    for graph in DECKS.map(cards) {
        let classes = Classes::new(&graph);
        let table = CountTable::new(&classes).unwrap();
        assert!(looks_uniform(&graph, |rng| Some(table.shuffle(&classes, rng))));
    }
}

#[test]
fn hubers_sampler_is_uniform() {
    for graph in DECKS.map(cards) {
        let sampler = Huber::new(&graph).unwrap();
        assert!(looks_uniform(&graph, |rng| sampler.attempt(&mut 0, rng)));
    }
}

#[test]
fn huber_and_laws_sampler_is_uniform_with_good_weights_and_bad() {
    for graph in DECKS.map(cards) {
        let classes = Classes::new(&graph);
        let arbitrary = (0..=classes.len()).map(|class| [1.0, 1.6, 0.7][class % 3]).collect();
        for sampler in [HuberLaw::new(&classes), HuberLaw::with_weights(&classes, arbitrary)] {
            assert!(looks_uniform(&graph, |rng| sampler.attempt(&classes, &mut 0, rng)));
        }
    }
}

#[test]
fn the_same_test_rejects_a_greedy_sampler() {
    for graph in DECKS.map(cards) {
        let greedy = |rng: &mut ChaCha8Rng| {
            let mut order = vec![rng.random_range(0..graph.len())];
            while order.len() < graph.len() {
                let mut allowed = graph[order[order.len() - 1]]
                    .iter()
                    .filter(|next| !order.contains(next))
                    .collect_vec();
                allowed.shuffle(rng);
                order.push(allowed.pop()?);
            }
            Some(order)
        };
        assert!(!looks_uniform(&graph, greedy));
    }
}

#[test]
fn tries_succeed_as_often_as_the_bound_says() {
    for graph in DECKS.map(cards) {
        let classes = Classes::new(&graph);
        let orders = valid_orders(&graph).len() as f64;
        for sampler in [
            SequentialRejection::Huber(Huber::new(&graph).unwrap()),
            SequentialRejection::HuberLaw(HuberLaw::new(&classes)),
        ] {
            let TryOutcomes { accepted, tries, .. } =
                sampler.run(&classes, 40_000, BUDGET, &mut ChaCha8Rng::from_seed([2; 32]));
            let estimate = sampler.ln_upper_bound().exp() * accepted as f64 / tries as f64;
            assert!((estimate / orders - 1.0).abs() < 0.02, "{estimate} for {orders}");
        }
    }
}

#[test]
fn running_out_of_memory_is_foreseen_rightly() {
    for (size, must_exceed_memory) in [(3, false), (80, true)] {
        let ring = Graph::new(6 * size, |a, b| matches!(a.abs_diff(b) % 6, 1 | 5));
        let classes = Classes::new(&ring);
        assert_eq!(CountTable::must_exceed_memory(&classes), must_exceed_memory);
        assert_eq!(CountTable::new(&classes).is_none(), must_exceed_memory);
    }
}

fn graphs(most: usize) -> impl Strategy<Value = Graph> {
    // Items of a few kinds give twins; a table over the kinds gives any graph.
    let table =
        (0.2..0.9).prop_flat_map(move |density| vec(prop::bool::weighted(density), most * most));
    (vec(0..most, 1..=most), table).prop_map(move |(kinds, table)| {
        Graph::new(kinds.len(), |a, b| {
            table[most * kinds[a].min(kinds[b]) + kinds[a].max(kinds[b])]
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    /// For any candidates, with any r and w, the true shares of the bound sum to at most 1, and to
    /// no more than the probabilities that the samplers use in their place.
    #[test]
    fn a_steps_probabilities_never_sum_above_one(
        candidates in vec((prop_oneof![0.0..4.0, 0.0..60.0, (0..9).prop_map(f64::from)], prop_oneof![Just(1.0), 1e-6..1.0]), 1..40),
    ) {
        let bound = PermanentBound::up_to(64);
        let shrink: f64 =
            candidates.iter().map(|&(rest, w)| bound.h(rest) / bound.h(rest + w)).product();
        let odds: f64 = candidates.iter().map(|&(rest, w)| w / bound.h(rest)).sum();
        let shares = shrink * std::f64::consts::E * odds;
        let used = odds * (1.0 - odds).exp();
        prop_assert!(shares <= used * (1.0 + 1e-12) && used <= 1.0 + 1e-15);
    }

    #[test]
    fn the_final_acceptance_is_a_probability(
        graph in graphs(12),
        weights in vec(0.05..1.0, 13),
        seed: u8,
    ) {
        let classes = Classes::new(&graph);
        let mut rng = ChaCha8Rng::from_seed([seed; 32]);
        for sampler in
            [HuberLaw::with_weights(&classes, vec![1.0; 13]), HuberLaw::with_weights(&classes, weights)]
        {
            for (_, acceptance) in (0..50).filter_map(|_| sampler.propose(&classes, &mut 0, &mut rng)) {
                prop_assert!(0.0 < acceptance && acceptance <= 1.0 + 1e-12, "{acceptance}");
            }
        }
    }

    #[test]
    fn counts_and_obstacles_agree_with_brute_force(graph in graphs(7)) {
        let orders = valid_orders(&graph).len();
        let classes = Classes::new(&graph);
        prop_assert_eq!(CountTable::new(&classes).unwrap().orders(&classes), orders.into());
        let obstacle = Obstacle::find(&graph);
        prop_assert!(obstacle.is_none() || orders == 0);
        if let Some(Obstacle::HallViolator { items, neighbours }) = obstacle {
            let beside =
                items.iter().flat_map(|&item| graph[item].iter()).sorted().dedup().collect_vec();
            prop_assert!(
                beside.len() == neighbours && beside.iter().all(|other| !items.contains(other))
            );
        }
    }
}
