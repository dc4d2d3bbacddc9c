//! Mixes whose results are known independently of this crate, and what the user is told.

use crate::support::{Design, Rule};
use deck_core::{
    Error, Fairness,
    Limit::{self, Gap, MaxRun},
    Mix, Remedy, Spacing, seeded,
};

fn count(design: &Design) -> String {
    match design.mix().mixer().and_then(|mixer| mixer.count(&mut seeded(1))) {
        Ok(count) => count.exact().unwrap().to_owned(),
        Err(Error::Impossible(_)) => "impossible".to_owned(),
        Err(error) => panic!("{error}"),
    }
}

fn fairness(design: &Design) -> Fairness {
    let mixer = design.mix().mixer().unwrap();
    let order = mixer.draw(&mut seeded(1)).unwrap();
    assert!(design.accepts(order.indices()), "{:?}", design.rules);
    order.fairness()
}

fn only(mut design: Design, value: &str, limit: Limit) -> Design {
    design.rules.push(Rule { column: 0, limit, only: Some(value.to_owned()) });
    design
}

fn table(rows: &str) -> Design {
    Design::new(rows.split(' ').map(|row| row.split('/').map(String::from).collect()).collect())
}

#[test]
fn reference_counts() {
    let letters = |letters, limit| Design::letters(letters).all(limit);
    for (design, orders) in [
        (letters("AAAABBBB", MaxRun(2)), "34"),
        (letters("AAAAABB", MaxRun(2)), "3"),
        (letters("AAAAAAABB", MaxRun(2)), "impossible"),
        (letters("AABBCCDD", Gap(2)), "240"),
        (letters("AAABBCCDD", Gap(2)), "222"),
        (letters("AAABBC", Gap(2)), "impossible"),
        (only(Design::letters("DDDSSSSSS"), "D", Gap(2)), "10"),
        (Design::crossed(&[2, 2], 2).all(MaxRun(2)), "544"),
        (Design { passes: 2, ..letters("ABC", Gap(1)) }, "24"),
        (Design::crossed(&[2], 20).all(MaxRun(3)), "9702925752"),
        (
            Design::crossed(&[2], 100).all(MaxRun(3)),
            "9998416930207710972376490269539499373381092638288742",
        ),
        (
            Design::sizes(&[320, 80]).all(MaxRun(6)),
            "572713174922608950078936080964690951203622459788107152576482293",
        ),
    ] {
        assert_eq!(count(&design), orders, "{design:?}");
    }
}

#[test]
fn an_estimate_holds_the_true_count() {
    // Each pass is one of 30! orders, of which 29 in 30 do not begin with the row before.
    let design = Design { passes: 3, ..Design::sizes(&[1; 30]) }.all(Gap(1));
    let log10_pass: f64 = (1..=30).map(|factor| f64::from(factor).log10()).sum();
    let truth = 3.0 * log10_pass + 2.0 * (29_f64 / 30.0).log10();
    let count = design.mix().mixer().unwrap().count(&mut seeded(1)).unwrap();
    assert!(count.exact().is_none() && count.interval().contains(&truth), "{count:?} {truth}");
    assert!((count.log10_odds() - 2.0 * (30_f64 / 29.0).log10()).abs() < 0.01);
}

/// There are 5·2^37·40! orders.
#[test]
fn the_interval_of_a_tight_list_holds_its_count() {
    let words = (0..40).map(|word| word.to_string()).collect();
    let mix = Mix::new(words).repeat(2).spaced("word", Spacing::gap(38), |word| word);
    let (low, high) = mix.mixer().unwrap().count(&mut seeded(1)).unwrap().interval().into_inner();
    assert!((low..=high).contains(&5.607e59_f64.log10()) && high - low < 0.05, "{low} to {high}");
}

#[test]
fn typical_designs_are_answered() {
    for (index, (name, design)) in crate::support::typical().iter().enumerate() {
        let expected = if index < 2 { Fairness::Exact } else { Fairness::Stirred };
        assert_eq!(fairness(design), expected, "{name}");
    }
}

#[test]
fn one_rule_on_two_values_is_exact_up_to_1000_rows() {
    for (sizes, runs) in [([500, 500], [1, 2, 7, 499]), ([900, 100], [9, 12, 30, 200])] {
        for run in runs {
            assert_eq!(fairness(&Design::sizes(&sizes).all(MaxRun(run))), Fairness::Exact);
        }
    }
    for (rare, gap) in [(300, 1), (170, 2), (100, 4), (20, 25), (3, 200)] {
        let design = only(Design::sizes(&[rare, 1_000 - rare]), "0", Gap(gap));
        assert_eq!(fairness(&design), Fairness::Exact);
    }
}

#[test]
fn twelve_rows_that_all_differ_are_exact() {
    // Each row shares one column with the row before it and the other with the row after.
    let row = |row: usize| vec![(row / 2).to_string(), ((row + 1) % 12 / 2).to_string()];
    for gap in 1..=4 {
        let ring = Design::new((0..12).map(row).collect()).all(Gap(gap));
        assert_eq!(fairness(&ring), Fairness::Exact);
    }
}

#[test]
fn exact_tries_harder_and_then_gives_up() {
    let within_reach = Design::crossed(&[2, 2], 14).all(MaxRun(2));
    assert_eq!(fairness(&within_reach), Fairness::Stirred);
    let mixer = within_reach.mix().exact().mixer().unwrap();
    assert_eq!(mixer.draw(&mut seeded(1)).unwrap().fairness(), Fairness::Exact);
    let beyond = Design::crossed(&[8], 20).all(Gap(4));
    assert_eq!(beyond.mix().exact().mixer().err(), Some(Error::GaveUp));
}

#[test]
fn the_impossible_is_explained_with_the_rule_to_loosen() {
    let in_blocks = Design { blocks: Some(1), ..table("a/x b/x a/y a/y a/y") };
    for (design, reason, remedy) in [
        (
            Design::letters("AAAAAAABB").all(MaxRun(2)),
            "7 of 9 rows have c0 = A, but a limit of 2 in a row leaves room for only 6",
            MaxRun(3),
        ),
        (
            Design::letters("AAABBC").all(Gap(3)),
            "3 of 6 rows have c0 = A, but a gap of 3 leaves room for only 2",
            Gap(1),
        ),
        (
            Design::letters("AAABBBC").all(Gap(2)),
            "2 values of c0 (A, B) have 3 rows each, so a gap of 2 takes at least 8 rows, but \
             there are only 7",
            Gap(1),
        ),
        (
            in_blocks.rule(0, Gap(1)),
            "among the rows with block = y, 3 of 3 rows have c0 = a, but keeping them apart leaves \
             room for only 2",
            MaxRun(3),
        ),
        (
            Design::crossed(&[2, 2], 10).all(Gap(1)),
            "20 of 40 rows (0/0, 1/1) clash in c0 or c1 with all of the other 20, so the two \
             groups can never be neighbours",
            MaxRun(2),
        ),
        (
            Design { passes: 2, ..Design::letters("ABA") }.all(Gap(1)),
            "4 of 6 rows have c0 = A, but keeping them apart leaves room for only 3",
            MaxRun(2),
        ),
        (
            Design { blocks: Some(1), ..table("a/x a/y b/z c/z") }.rule(0, Gap(1)),
            "every order of these 4 rows breaks a rule on c0",
            MaxRun(2),
        ),
    ] {
        let error = design.mix().mixer().unwrap_err();
        assert_eq!(error.to_string(), format!("impossible: {reason}"));
        let [Remedy::Replace(changes)] = &design.mix().remedies(&error)[..] else {
            panic!("{reason}")
        };
        assert_eq!(changes[0], (0, remedy.into()), "{reason}");
    }
}

#[test]
fn a_forced_pattern_is_called_predictable() {
    for (design, rule) in [
        (Design::crossed(&[2], 10).all(Gap(1)), Some(0)),
        (Design::crossed(&[3], 10).all(Gap(2)), Some(0)),
        (Design::crossed(&[5, 2], 4).all(Gap(1)), Some(1)),
        (Design::sizes(&[42, 20]).all(MaxRun(2)), Some(0)),
        (Design::crossed(&[2], 30).all(MaxRun(2)), None),
        (Design::crossed(&[3], 30).all(Gap(1)), None),
        (Design::letters("AABCDEFGHIJKLM").all(Gap(11)), None),
        (Design { blocks: Some(0), ..Design::sizes(&[9, 9]) }.all(MaxRun(9)), None),
    ] {
        let mixer = design.mix().mixer().unwrap();
        assert_eq!(mixer.draw(&mut seeded(1)).unwrap().predictable_rule(), rule, "{design:?}");
    }
}

#[test]
fn values_are_compared_as_a_reader_would() {
    let same = |a: &'static str, b, match_case| {
        let mix = Mix::new(vec![a, b]).apart("artist", |row| row);
        !if match_case { mix.match_case() } else { mix }.check().unwrap().is_empty()
    };
    for (a, b) in [("Zoë", "Zoe\u{308}"), ("ﬁn", "fin"), ("ＡＢ", "AB"), ("O’Day", "O'Day")]
    {
        assert!(same(a, b, false) && same(a, b, true), "{a}");
    }
    assert!(same("a", "A", false) && !same("a", "A", true) && !same("e", "é", false));
}

#[test]
fn blank_values_may_stand_anywhere() {
    assert_eq!(count(&table("A   A").all(Gap(1))), "3");
}

#[test]
fn faulty_settings_are_errors() {
    let rows = || Mix::new(vec!["a", "b"]);
    let error = |mix: Mix<&str>| mix.mixer().unwrap_err().to_string();
    let spaced = |spacing| rows().spaced("kind", spacing, |row| row);
    for mix in [spaced(Spacing::gap(0)), spaced(Spacing::max_run(0)), rows().repeat(0)] {
        assert_eq!(mix.mixer().err(), Some(Error::Zero));
    }
    assert_eq!(error(spaced(Spacing::gap(1).only("c"))), "no row has kind = c");
    assert_eq!(rows().repeat(25_001).passes(2).mixer().err(), Some(Error::TooManyItems));
    assert_eq!(rows().passes(usize::MAX).mixer().err(), Some(Error::TooManyItems));
    let crowded = "a;".repeat(100);
    let mix = Mix::new(vec![&crowded[..]]).spaced("tag", Spacing::gap(1).split(";"), |row| row);
    assert_eq!(error(mix), "the limit is 100 values in one cell of tag");
    for huge in [Spacing::gap(usize::MAX), Spacing::max_run(usize::MAX)] {
        assert_eq!(spaced(huge).mixer().unwrap().draw(&mut seeded(1)).unwrap().len(), 2);
    }
    assert!(Mix::<&str>::new(vec![]).mixer().unwrap().draw(&mut seeded(1)).unwrap().is_empty());
}
