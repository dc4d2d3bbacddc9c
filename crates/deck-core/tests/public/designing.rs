//! Choosing, grouping and the rules beyond spacing, where the results are known independently.

use deck_core::{
    BlockOrder, Constraint, Error, Fairness, MAX_ROWS, Mix, OrderRule, Spacing, seeded,
};
use itertools::{Itertools, iproduct};

use crate::experiments::{self, crossed, on};

fn letters(letters: &'static str, rules: &[OrderRule]) -> Mix<&'static str> {
    let mix = letters.split_inclusive(|_| true).collect();
    rules.iter().fold(mix, |mix: Mix<_>, rule| mix.rule("k", rule.clone(), |letter| letter))
}

fn lists<T: Clone>(mix: Mix<T>, count: usize) -> Vec<Vec<T>> {
    let mixer = mix.mixer().unwrap();
    let rows =
        |order: Result<deck_core::Order<'_, T>, _>| order.unwrap().into_iter().cloned().collect();
    mixer.orders(&mut seeded(1)).take(count).map(rows).collect()
}

#[test]
fn reference_counts() {
    let balance = OrderRule::balance;
    let runs = |longest| OrderRule::from(Spacing::max_run(longest));
    for (mix, orders) in [
        (letters("AAABBBCCC", &[balance()]), "216"),
        (letters("AAAAAAAABBBBBBBB", &[balance(), runs(3)]), "1862"),
        (letters("AAAABBBBCCCC", &[balance(), Spacing::gap(1).into()]), "486"),
        (letters("AAABBBCCC", &[OrderRule::n_back(2, 3), OrderRule::n_back(1, 0)]), "48"),
        (letters("AAABBBCCC", &[OrderRule::never("A", "B")]), "400"),
        (letters("AAAAAABBB", &[balance()]), "45"),
        (letters("SSSSSSDD", &[OrderRule::lead_in("S", 3), runs(2)]), "7"),
        // 10! less the 9! in which the two stand so.
        (letters("ABCDEFGHIJ", &[OrderRule::never("A", "B")]), "3265920"),
    ] {
        let mixer = mix.exact().mixer().unwrap();
        assert_eq!(mixer.count(&mut seeded(1)).unwrap().exact(), Some(orders));
    }
}

/// Over all valid orders, the mean number of runs of one row is 34.155.
#[test]
fn the_chain_has_the_exact_mean_of_a_long_list() {
    let lone_rows =
        |list: Vec<_>| list.chunk_by(|a, b| a == b).filter(|run| run.len() == 1).count();
    let counts = lists(experiments::task_switching(), 600).into_iter().map(lone_rows).collect_vec();
    let mean = counts.iter().sum::<usize>() as f64 / 600.0;
    let variance = counts.iter().map(|&it| (it as f64 - mean).powi(2)).sum::<f64>() / 599.0;
    let error = (variance / 600.0).sqrt();
    assert!(error < 0.12 && (mean - 34.155).abs() < 3.0 * error, "{mean} ± {error}");
}

#[test]
fn typical_experiments_are_answered() {
    for (name, mix) in experiments::typical() {
        let fairness = mix.mixer().unwrap().draw(&mut seeded(1)).unwrap().fairness();
        let is_only_balanced = name.ends_with("balance") || name.ends_with("balance, apart");
        assert_eq!(fairness == Fairness::Exact, is_only_balanced, "{name}");
    }
}

#[test]
fn a_list_may_be_longer_than_a_shuffle() {
    let songs = lists(experiments::playlist(10_001), 1).remove(0);
    assert!(songs.len() == 10_001 && songs.windows(11).all(|near| near.iter().all_unique()));
    assert_eq!(lists(crossed(&[2], MAX_ROWS / 2), 1)[0].len(), MAX_ROWS);
    assert_eq!(crossed(&[1], MAX_ROWS + 1).mixer().err(), Some(Error::TooManyItems));
    assert_eq!(crossed(&[2], 2).weights(|_| usize::MAX).mixer().err(), Some(Error::TooManyItems));
}

#[test]
fn blocks_follow_a_williams_square() {
    for (blocks, cycle) in [(1, 1), (2, 2), (3, 6), (4, 4), (5, 10), (6, 6)] {
        let mix = crossed(&[blocks], 1).blocks("b", |it| &it[0]).block_order(BlockOrder::Balanced);
        assert_eq!(mix.clone().mixer().unwrap().cycle(), cycle);
        let lists = lists(mix, cycle);
        let places = lists.iter().flat_map(|list| list.iter().enumerate()).counts();
        let pairs = lists.iter().flat_map(|list| list.windows(2)).counts();
        assert_eq!((places.len(), pairs.len()), (blocks * blocks, blocks * (blocks - 1)));
        assert!(places.values().chain(pairs.values()).all(|&times| times == cycle / blocks));
    }
}

#[test]
fn the_rotation_is_crossed_with_the_order_of_the_blocks() {
    // Each of four items is a block of its own.
    let mix = crossed(&[4, 4], 1).rotate(|it| &it[0], |it| &it[1]).blocks("b", |it| &it[0]);
    let mix = mix.block_order(BlockOrder::Balanced);
    assert_eq!(mix.clone().mixer().unwrap().cycle(), 16);
    assert_eq!(mix.clone().mixer().unwrap().count(&mut seeded(1)), Err(Error::ListsDiffer));
    let lists = lists(mix, 16);
    let placed = lists.iter().flat_map(|list| list.iter().enumerate()).counts();
    assert_eq!(placed.len(), 4 * 4 * 4);
}

#[test]
fn samples_and_random_blocks_are_uniform() {
    let sampled = crossed(&[2, 3], 1).sample_each("topic", 2, |it| &it[0]);
    let shuffled = crossed(&[4], 1).blocks("b", |it| &it[0]).block_order(BlockOrder::Random);
    let samples = lists(sampled, 2_400).into_iter().map(|list| list.into_iter().sorted().collect());
    // The limits are those that chance passes once in 1,000 times.
    for (lists, kinds, limit) in [(samples.collect(), 9, 26.1), (lists(shuffled, 2_400), 24, 49.7)]
    {
        let times = lists.into_iter().counts();
        let expected = 2_400.0 / kinds as f64;
        let chi_square: f64 =
            times.values().map(|&it| (it as f64 - expected).powi(2) / expected).sum();
        assert!(times.len() == kinds && chi_square < limit, "{chi_square}");
    }
}

#[test]
fn a_sample_that_has_no_order_is_drawn_again() {
    let apart = [Spacing::gap(1).into()];
    assert!(lists(letters("AAAAB", &apart).sample(3), 20).iter().all(|it| it == &["A", "B", "A"]));
    let draw = |mix: Mix<&str>| mix.mixer().unwrap().draw(&mut seeded(1)).err();
    assert!(matches!(draw(letters("AAAA", &apart).sample(2)), Some(Error::Impossible(_))));
    assert!(matches!(draw(letters("AAAA", &apart).sample(4)), Some(Error::Impossible(_))));
}

#[test]
fn a_proof_that_holds_for_every_sample_and_order_of_blocks_is_final() {
    let draw = |mix: Mix<&str>| mix.mixer().unwrap().draw(&mut seeded(1)).err().unwrap();
    let is_proved = |mix| matches!(draw(mix), Error::Impossible(_));
    let gap = [Spacing::gap(2).into()];
    assert!(is_proved(letters("AAAABBBB", &gap).sample_each("k", 3, |it| it)));
    assert_eq!(draw(letters("AAAABBBB", &gap).sample(7)), Error::GaveUp);

    // Each block must begin and end with A, and so must fail only where it meets another.
    let rows = ["1A", "1B", "1A", "2A", "2C", "2A", "3A", "3D", "3A"];
    let in_blocks =
        |mix: Mix<&'static str>| mix.blocks("b", |it| &it[..1]).block_order(BlockOrder::Random);
    let rules = [OrderRule::never("A", "A")];
    let ruled =
        |rows: &[&'static str]| Mix::new(rows.to_vec()).rule("k", rules[0].clone(), |it| &it[1..]);
    assert!(is_proved(in_blocks(ruled(&rows))));
    // The second block must have an A at each end, and one of them is too near the first block's.
    let spaced =
        Mix::new(vec!["1A", "1B", "2A", "2C", "2D", "2A"])
            .spaced("k", Spacing::gap(2), |it| &it[1..]);
    assert!(is_proved(in_blocks(spaced)));
    assert!(is_proved(in_blocks(ruled(&["1A", "1A", "2B", "3B", "4B", "5B", "6B", "7B"]))));
}

#[test]
fn rules_that_ask_for_different_numbers_of_repeats_are_refused_at_once() {
    let mix = letters("ABCD", &[OrderRule::n_back(2, 30), Spacing::gap(2).into()]).repeat(30);
    let error = mix.mixer().unwrap_err().to_string();
    assert_eq!(
        error,
        "impossible: one rule sets the number of 2-back repeats of k to 30, and another sets it to 0"
    );
}

#[test]
fn a_lone_blocks_passes_are_kept_apart() {
    let settings =
        |rows| letters(rows, &[OrderRule::lead_in("P", 1)]).blocks("b", |_| "1").passes(2);
    let mixer = settings("PQR").mixer().unwrap();
    assert_eq!(mixer.count(&mut seeded(1)).unwrap().exact(), Some("4"));
    assert_eq!(mixer.draw(&mut seeded(1)).unwrap().marks(3, |it| it), [false; 6]);
    assert_eq!(settings("PQRQPR").check().unwrap()[0].rows(), [3]);
}

#[test]
fn only_a_first_or_last_block_without_the_value_needs_no_lead_in() {
    let settings = |rows: &'static str| {
        let mix = Mix::from_iter(rows.split(' ')).blocks("b", |it| &it[..1]);
        mix.rule("k", OrderRule::lead_in("F", 1), |it| &it[1..])
    };
    let pinned = |rows| settings(rows).first_block("1").last_block("3");
    let list = lists(pinned("2T 2F 1T 1T 3T 3F").passes(2), 1).concat();
    assert_eq!(list, ["1T", "1T", "2F", "2T", "3F", "3T"].repeat(2));
    assert_eq!(pinned("1T 2F 2T 3T").check().unwrap(), []);
    assert_eq!(pinned("1T 2F 3T 3F").check().unwrap()[0].rows(), [2]);
    assert!(matches!(pinned("1F 2T 3F").mixer(), Err(Error::Impossible(_))));
    assert!(matches!(settings("1T 2F").mixer(), Err(Error::Impossible(_))));
}

#[test]
fn weights_that_are_all_0_are_refused() {
    assert_eq!(letters("AB", &[]).weights(|_| 0).mixer().err(), Some(Error::NoRowsLeft));
}

#[test]
fn the_impossible_has_a_proof_and_names_its_rule() {
    let lead_in = OrderRule::lead_in;
    for (mix, reason, rule) in [
        (
            letters("SSD", &[OrderRule::balance(), lead_in("S", 3)]),
            "the lead-in needs 3 rows with k = S, but there are only 2",
            Some(1),
        ),
        (
            letters("AABC", &[OrderRule::n_back(2, 2)]),
            "the number of 2-back repeats of k must be 2, but these rows allow at most 1",
            Some(0),
        ),
        (
            letters("SSSSSSSSD", &[lead_in("S", 3), Spacing::max_run(2).into()]),
            "after the lead-in, 5 of 6 rows have k = S, but a limit of 2 in a row leaves room for only 4",
            Some(1),
        ),
        (
            letters("AABB", &[OrderRule::never("A", "B"), OrderRule::never("B", "A")]),
            "every order of these 4 rows breaks a rule on k",
            None,
        ),
    ] {
        let Err(Error::Impossible(proof)) = mix.mixer() else { panic!("{reason}") };
        assert_eq!((&proof.to_string()[..], proof.rule()), (reason, rule));
    }
}

#[test]
fn the_tightest_rule_is_the_one_that_stays_breached() {
    // Two values cannot do without both repeats and 2-back repeats.
    let mix = on(crossed(&[2, 5], 4), 1, Spacing::max_run(3));
    let mix = on(on(mix, 0, OrderRule::n_back(1, 0)), 0, OrderRule::n_back(2, 0));
    assert!(matches!(mix.tightest_rule(), Some(1 | 2)));
}

#[test]
fn a_check_says_what_is_wrong() {
    let found = |mix: Mix<&str>| {
        let breaches = mix.check().unwrap().into_iter();
        breaches.map(|it| format!("{:?} {}: {}", it.rows(), it.value(), it.reason())).join("\n")
    };
    for (list, rule, expected) in [
        ("BAB", OrderRule::never("a", "b"), "[1, 2] A then B: k = A is directly followed by k = B"),
        (
            "SDS",
            OrderRule::lead_in("S", 2),
            "[1] S: this row does not have k = S, but it is in the lead-in of 2 rows",
        ),
        (
            "SS",
            OrderRule::lead_in("S", 3),
            "[0, 1] : the lead-in needs 3 rows with k = S, but there are only 2",
        ),
        ("ABAC", OrderRule::n_back(2, 0), "[0, 2] A: both have k = A, which makes a 2-back repeat"),
        (
            "ABAC",
            OrderRule::n_back(2, 2),
            "[0, 3] : the number of 2-back repeats of k is 1, but should be 2",
        ),
        (
            "ABAB",
            OrderRule::balance(),
            "[0, 3] A then B: k = A is followed by k = B 2 times instead of 0 or 1",
        ),
    ] {
        assert_eq!(found(letters(list, &[rule])), expected);
    }
    let together = |list| letters(list, &[]).together("passage", |it| it);
    assert_eq!(
        found(together("AABA")),
        "[1, 3] A: the rows with passage = A should stay together, but other rows stand between them"
    );
    assert_eq!(found(together("AABAAB").repeat(2)), "");
}

#[test]
fn blocks_must_make_whole_passes() {
    let is_valid = |list, passes| {
        let breaches = letters(list, &[]).blocks("b", |it| it).passes(passes).check().unwrap();
        breaches.iter().all(|breach| breach.constraint() != Constraint::Blocks)
    };
    assert!(is_valid("123123", 2) && is_valid("1123", 2) && is_valid("1111", 2));
    for list in ["121323", "1221", "112122", "121212", "1231"] {
        assert!(!is_valid(list, 2), "{list}");
    }
}

#[test]
fn marks_are_the_targets_of_each_block() {
    let mix = crossed(&[2, 4], 6).blocks("b", |it| &it[0]);
    let mixer = on(mix, 1, OrderRule::n_back(2, 7)).mixer().unwrap();
    let order = mixer.draw(&mut seeded(1)).unwrap();
    let marks = order.marks(2, |it| &it[1]);
    assert!(marks.chunks(24).all(|block| block.iter().filter(|&&mark| mark).count() == 7));
    assert!((0..48).all(|at| marks[at] == (at % 24 >= 2 && order[at] == order[at - 2])));
}

#[test]
fn a_separator_is_blind_to_case_when_the_values_are() {
    let mix = Mix::new(vec!["Ivo FEAT. Uma", "Uma"]);
    let mix = mix.spaced("artist", Spacing::gap(1).split(" feat. "), |it| it);
    assert_eq!((mix.check().unwrap().len(), mix.match_case().check().unwrap().len()), (1, 0));
}

#[test]
fn faulty_tables_are_errors_at_their_row() {
    let table = |rows: &'static str| Mix::from_iter(rows.split(' ').map(|it| it.split_at(1)));
    let error = |mix: Mix<(&str, &str)>| mix.mixer().unwrap_err();
    let rotated = table("1a 1b 2a 1A").rotate(|it| it.0, |it| it.1);
    assert!(matches!(error(rotated), Error::RepeatedCondition { row: 3, .. }));
    let sampled = table("1a 1b 2a").sample_each("topic", 2, |it| it.0);
    assert!(matches!(error(sampled), Error::TooFewToSample { row: Some(2), available: 1, .. }));
    assert_eq!(error(table("1a").sample(2)).to_string(), "cannot sample 2 rows from only 1");
    let together = || table("1a 2a 1a 1b").together("passage", |it| it.0);
    assert!(matches!(error(together().blocks("b", |it| it.1)), Error::UnevenUnit { row: 3, .. }));
    let balanced = together().rule("k", OrderRule::balance(), |it| it.1);
    assert!(matches!(error(balanced), Error::SeveralValues { row: 3, rule: 0, .. }));
    let varied = on(crossed(&[101], 1), 0, OrderRule::balance());
    assert!(matches!(varied.mixer(), Err(Error::TooManyToBalance { .. })));
    for (rule, sample) in iproduct!([OrderRule::n_back(0, 1), OrderRule::lead_in("A", 0)], [0, 1]) {
        assert_eq!(letters("AB", &[rule]).sample(sample).mixer().err(), Some(Error::Zero));
    }
}
