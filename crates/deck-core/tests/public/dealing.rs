//! That dealing is fair, and what a design shows of itself.

use std::hash::Hash;

use deck_core::{Constraint, Error, MAX_UNEQUAL_SHARES, Mix, Order, Spacing, seeded};
use itertools::{Itertools, iproduct};
use rand::{RngExt, seq::IndexedRandom};

use crate::chi_square::look_uniform;

const DRAWS: usize = 6_000;

/// Whether `outcomes` are spread evenly over so many `kinds`.
fn looks_uniform(outcomes: impl Iterator<Item = impl Hash + Eq>, kinds: usize) -> bool {
    let counts = outcomes.counts().into_values().collect_vec();
    counts.len() == kinds && look_uniform(&counts)
}

/// Each row's value in each of the first `lists`, for so many `draws`. A row is its letters, one for
/// each stratum.
fn deals(
    rows: &[&'static str],
    values: &[&str],
    lists: usize,
    draws: usize,
) -> Vec<Vec<Vec<usize>>> {
    let mix = Mix::new(rows.to_vec()).assign("arm", values);
    let within = |mix: Mix<&'static str>, at| mix.within("stratum", move |row| &row[at..=at]);
    let mixer = (0..rows[0].len()).fold(mix, within).mixer().unwrap();
    let rng = &mut seeded(1);
    let by_row = |order: Order<'_, &str>| {
        order.indices().iter().zip(order.assigned().unwrap()).sorted().map(|it| it.1).collect()
    };
    (0..draws)
        .map(|_| mixer.orders(rng).take(lists).map(|it| by_row(it.unwrap())).collect())
        .collect()
}

/// The same for the first list alone.
fn assignments(rows: &[&'static str], values: &[&str]) -> Vec<Vec<usize>> {
    deals(rows, values, 1, DRAWS).concat()
}

#[test]
fn each_row_has_each_value_in_proportion_to_its_share() {
    let rows = ["nf", "nf", "nf", "nf", "nm", "ef", "em", "em", "wf", "wm"];
    for values in [&["x", "y", "z"][..], &["x", "x", "y"], &["x", "x", "x", "y", "y", "z"]] {
        let all = deals(&rows, values, 2, 2_000);
        let rng = &mut seeded(2);
        for (list, row) in iproduct!(0..2, 0..rows.len()) {
            // A value that is given twice counts for either of its places.
            let places = all.iter().map(|lists| {
                let own = values.iter().positions(|it| *it == values[lists[list][row]]);
                *own.collect_vec().choose(rng).unwrap()
            });
            assert!(looks_uniform(places, values.len()), "{values:?}, list {list}, row {row}");
        }
    }
}

/// Two rows that share a value in one list are then as likely to have any two of the others.
#[test]
fn rows_of_different_strata_are_not_bound_over_the_lists() {
    let rows = ["n", "n", "n", "n", "e", "e", "e", "e", "w", "w", "w", "w"];
    let all = deals(&rows, &["a", "b", "c", "d"], 4, DRAWS);
    for (list, other) in iproduct!(1..4, [4, 11]) {
        let met = all.iter().filter(|lists| lists[0][0] == lists[0][other]);
        let steps = |lists: &Vec<Vec<usize>>| {
            [0, other].map(|row| (4 + lists[list][row] - lists[0][0]) % 4)
        };
        assert!(looks_uniform(met.map(steps), 9), "list {list}, row {other}");
    }
}

/// The sets of rows that share a value.
fn teams(values: &[usize]) -> Vec<Vec<usize>> {
    (0..values.len()).into_group_map_by(|&row| values[row]).into_values().sorted().collect()
}

#[test]
fn each_list_has_new_teams() {
    for pupils in [5, 6, 9, 10] {
        for lists in deals(&vec![""; pupils], &["a", "b", "c"], 3, 200) {
            assert!(lists.iter().map(|it| teams(it)).all_unique(), "{lists:?}");
        }
    }
}

#[test]
fn teams_change_even_where_no_stratum_has_a_row_for_each() {
    for seats in [3, 4] {
        let tables = ["n", "e", "s", "w", "c"].repeat(seats);
        let all = deals(&tables, &["a", "b", "c", "d", "e"], 5, 300);
        let are_new = |lists: &Vec<Vec<usize>>| lists.iter().map(|it| teams(it)).all_unique();
        assert!(all.iter().filter(|it| are_new(it)).count() >= 270, "{seats}");
        // By chance, two from different tables meet again in one list out of four.
        let met = iproduct!(&all, 1..5).filter(|(lists, other)| lists[0][0] == lists[0][*other]);
        let again =
            met.flat_map(|(lists, other)| lists[1..].iter().map(move |it| it[0] == it[other]));
        let again = again.counts();
        let share = again[&true] as f64 / (again[&true] + again[&false]) as f64;
        assert!((0.2..0.4).contains(&share), "{seats}: {share}");
    }
}

#[test]
fn groups_of_different_sizes_make_even_teams() {
    for (groups, gap) in [("aabbcc   ", 1), ("aaabb ", 2), ("aaaaabbbbcc ", 2)] {
        let mix = Mix::from_iter(groups.split_inclusive(|_| true)).together("with", |it| it);
        let mixer = mix.assign("team", &["1", "2"]).mixer().unwrap();
        for order in mixer.orders(&mut seeded(1)).take(50) {
            let teams = order.unwrap().assigned().unwrap().into_iter().counts();
            assert!(teams[&0].abs_diff(teams[&1]) <= gap, "{groups}: {teams:?}");
        }
    }
}

/// Items in four conditions, and the block of each.
fn rotated(items: usize) -> Mix<[String; 3]> {
    let row =
        |(item, condition): (usize, usize)| [item, condition, item / 4].map(|it| it.to_string());
    Mix::from_iter(iproduct!(0..items, 0..4).map(row)).rotate(|row| &row[0], |row| &row[1])
}

#[test]
fn a_row_has_a_fair_chance_where_blocks_and_conditions_are_both_even() {
    let mixer =
        rotated(12).within("block", |row| &row[2]).assign("v", &["x", "y", "z"]).mixer().unwrap();
    let rng = &mut seeded(1);
    let by_row = |order: Order<'_, _>| {
        order.indices().iter().zip(order.assigned().unwrap()).sorted().map(|it| it.1).collect_vec()
    };
    let all = (0..2_000).map(|_| by_row(mixer.draw(rng).unwrap())).collect_vec();
    for item in 0..12 {
        assert!(all.iter().all(|values| values[item % 4..].iter().step_by(4).all_unique()));
        assert!(looks_uniform(all.iter().map(|values| values[item]), 3), "item {item}");
    }
}

#[test]
fn a_sample_is_even_over_the_rotated_conditions_and_fair_to_the_items() {
    let by_block = rotated(16).sample_each("block", 3, |row| &row[2]);
    for mix in [rotated(16).sample(8), rotated(16).sample(5), rotated(14).sample(7), by_block] {
        for order in mix.mixer().unwrap().orders(&mut seeded(1)).take(100) {
            let counts = order.unwrap().iter().counts_by(|row| &row[1]);
            let (least, most) = counts.values().minmax().into_option().unwrap();
            assert!(counts.len() == 4 && most - least <= 1, "{counts:?}");
        }
    }
    let within = rotated(32).within("block", |row| &row[2]).sample(13).mixer().unwrap();
    for order in within.orders(&mut seeded(1)).take(100) {
        let counts = order.unwrap().iter().counts_by(|row| (&row[2], &row[1]));
        for (block, _) in counts.keys() {
            let own =
                counts.iter().filter(|it| it.0.0 == *block).map(|it| *it.1).pad_using(4, |_| 0);
            let (least, most) = own.minmax().into_option().unwrap();
            assert!(most - least <= 1, "{counts:?}");
        }
    }
    let rng = &mut seeded(2);
    assert!(looks_uniform((0..DRAWS).map(|_| &within.draw(rng).unwrap()[0][0]), 32));
    let mixer = rotated(16).sample(6).mixer().unwrap();
    let rng = &mut seeded(1);
    assert!(looks_uniform((0..DRAWS).map(|_| &mixer.draw(rng).unwrap()[0][0]), 16));
}

#[test]
fn a_row_with_no_condition_is_a_filler() {
    let mix = Mix::new(vec!["1a", "1b", "2a", "2b", "1", "2", "2"]);
    let mixer = mix.rotate(|row| &row[..1], |row| &row[1..]).mixer().unwrap();
    let rng = &mut seeded(1);
    let lists =
        mixer.orders(rng).take(mixer.cycle()).map(|it| it.unwrap().iter().sorted().join(" "));
    assert_eq!(lists.collect_vec(), ["1 1a 2 2 2b", "1 1b 2 2 2a"]);
}

#[test]
fn copies_are_one_use_of_a_spread_sample() {
    let mixer = Mix::new(vec![3, 1]).weights(|it| *it).sample(1).spread().mixer().unwrap();
    let lists = mixer.orders(&mut seeded(1)).take(8).map(|it| it.unwrap().len()).counts();
    assert_eq!((lists[&3], lists[&1]), (4, 4));
}

#[test]
fn values_that_cannot_be_dealt_are_refused() {
    let mix = |values: &[&str]| Mix::new(vec!["go", "stop"]).assign("iti", values);
    let copied = mix(&["2", "4"]).within("cond", |it| it).repeat(4).mixer();
    assert!(matches!(copied, Err(Error::TooFewToAssign { values: 2, rows: 1, .. })));
    assert!(matches!(mix(&["a", "A"]).mixer(), Err(Error::Conflict(_))));
    assert!(mix(&["a", "A"]).match_case().mixer().is_ok());
    let lopsided = [vec!["a"; MAX_UNEQUAL_SHARES], vec!["b"]].concat();
    assert_eq!(mix(&lopsided).mixer().err(), Some(Error::TooManyShares));
    assert!(mix(&lopsided[1..]).mixer().is_ok());
}

/// Five rows at 2 to 1 may be 3 and 2, which can be kept apart, or 4 and 1, which cannot.
#[test]
fn an_unlucky_rounding_is_no_proof() {
    let draw = |rows, seed| {
        let mix = Mix::new(vec![(); rows]).assign("arm", &["x", "x", "y"]);
        mix.rule_on_assigned(Spacing::gap(1)).mixer()?.draw(&mut seeded(seed)).map(drop)
    };
    let outcomes = (0..30).map(|seed| draw(5, seed)).collect_vec();
    assert!(outcomes.contains(&Ok(())) && outcomes.contains(&Err(Error::GaveUp)));
    assert!(outcomes.iter().all(|it| matches!(it, Ok(()) | Err(Error::GaveUp))));
    assert!(matches!(draw(6, 1), Err(Error::Impossible(_))));
}

/// If every even assignment is as likely as every other, no two rows are tied.
#[test]
fn no_two_rows_of_a_stratum_are_tied() {
    // Five rows get three values in 3 × 5! ÷ (2! × 2!) ways.
    let all = assignments(&["n", "n", "n", "n", "n", "e"], &["x", "y", "z"]);
    assert!(looks_uniform(all.iter().map(|values| &values[..5]), 90));
    // Dealing the rows as they stand, from a random value, ties every third.
    let unshuffled = all.iter().map(|values| (0..5).map(|row| (values[0] + row) % 3).collect_vec());
    assert!(!looks_uniform(unshuffled, 90));
}

#[test]
fn a_finer_stratum_is_not_tied_to_its_like_elsewhere() {
    let all = assignments(&["nf", "nm", "ef", "em", "wf", "wm"], &["x", "y"]);
    assert!(looks_uniform(all.iter(), 8));
}

#[test]
fn a_spread_sample_is_uniform_in_each_list() {
    let mixer = Mix::new(vec![0, 1, 2, 3, 4]).sample(2).spread().mixer().unwrap();
    let rng = &mut seeded(1);
    let mut third = || mixer.orders(rng).nth(2).unwrap().unwrap().indices().to_vec();
    assert!(looks_uniform((0..DRAWS).map(|_| third()), 20));
}

#[test]
fn a_sample_by_rows_takes_a_passage_whole_or_not_at_all() {
    let mix = |rows: &[&'static str], size| {
        Mix::new(rows.to_vec()).together("passage", |it| it).sample(size).sample_by_rows().mixer()
    };
    let mixer = mix(&["a", "a", "a", "b", "b", "", "", "c", "c"], 5).unwrap();
    let sample = |order: Order<'_, &str>| order.iter().sorted().join("");
    let samples = mixer.orders(&mut seeded(1)).take(200).map(|it| it.unwrap()).collect_vec();
    assert!(samples.iter().all(|order| order.len() == 5));
    let samples = samples.into_iter().map(sample).sorted().dedup().collect_vec();
    assert_eq!(samples, ["aaa", "aaabb", "aaacc", "bbcc"]);
    assert!(matches!(mix(&["a", "a", "b", "b"], 3), Err(Error::NoSampleAddsUp { wanted: 3, .. })));
}

#[test]
fn a_sample_by_rows_is_refused_just_where_no_passages_add_up() {
    let rng = &mut seeded(1);
    for _ in 0..300 {
        let lengths = (0..rng.random_range(1..8)).map(|_| rng.random_range(1..7)).collect_vec();
        let size = rng.random_range(1..=lengths.iter().sum());
        let rows = lengths.iter().enumerate().flat_map(|(at, &rows)| vec![at.to_string(); rows]);
        let mix = Mix::from_iter(rows).together("passage", |it| it).sample(size).sample_by_rows();
        let drawn = mix.mixer().and_then(|mixer| Ok(mixer.draw(rng)?.len()));
        if lengths.iter().powerset().any(|some| some.into_iter().sum::<usize>() == size) {
            assert_eq!(drawn, Ok(size), "{lengths:?}");
        } else {
            assert!(matches!(drawn, Err(Error::NoSampleAddsUp { .. })), "{lengths:?}");
        }
    }
}

/// Items in two conditions, with the list that their authors put each row in, and their length.
fn authors_square(items: usize) -> Mix<[String; 4]> {
    let row = |(item, list): (usize, usize)| {
        [
            item.to_string().as_str(),
            ["easy", "hard"][(item + list) % 2],
            ["A", "B"][list],
            ["short", "long"][item % 2],
        ]
        .map(String::from)
    };
    iproduct!(0..items, 0..2).map(row).collect()
}

#[test]
fn lopsided_columns_are_found() {
    let by_list =
        |items| authors_square(items).rotate(|row| &row[0], |row| &row[2]).mixer().unwrap();
    let found = by_list(12).lopsided(|row| &row[1]).unwrap();
    assert_eq!((found.list(), found.value(), found.count(), found.mean()), (0, "easy", 12, 6.0));
    assert_eq!((found.condition(), by_list(12).lopsided(|row| &row[2])), (None, None));
    assert!(by_list(2).lopsided(|row| &row[1]).is_some());

    let by_condition = || authors_square(12).rotate(|row| &row[0], |row| &row[1]);
    let found = by_condition().mixer().unwrap().lopsided(|row| &row[3]).unwrap();
    assert_eq!((found.value(), found.condition(), found.count()), ("short", Some("easy"), 6));
    let even = by_condition().within("length", |row| &row[3]).mixer().unwrap();
    assert_eq!(even.lopsided(|row| &row[3]), None);
    let own_lists = authors_square(12).lists("list", &[], |row| &row[2]).mixer().unwrap();
    assert_eq!(own_lists.lopsided(|row| &row[1]), None);
}

#[test]
fn an_audit_sees_a_rotation_that_is_uneven_within_its_strata() {
    let settings = |mix: Mix<[String; 4]>| mix.rotate(|row| &row[0], |row| &row[1]);
    let mixer = settings(authors_square(12)).mixer().unwrap();
    let rows = mixer.orders(&mut seeded(1)).take(2).flat_map(|it| it.unwrap()).cloned().collect();
    let audit = settings(rows).within("length", |row| &row[3]).audit(&[12, 12]).unwrap();
    assert_eq!(
        audit.breaches().iter().map(|it| it.constraint()).collect_vec(),
        [Constraint::Within; 4]
    );
}

#[test]
fn an_outline_shows_squares_fillers_and_slips() {
    let rows = ["1a", "1b", "2a", "2c", "3a", "3b", "4a", "5f", " f", "6a", "6b"];
    let mix = Mix::new(rows.to_vec()).rotate(|row| &row[..1], |row| &row[1..]);
    let outline = mix.weights(|row| usize::from(*row != "6b")).mixer().unwrap().outline().unwrap();
    let squares = outline.squares().iter().map(|it| (it.items(), it.conditions().concat()));
    assert_eq!(squares.collect_vec(), [(3, "ab".into()), (1, "ac".into())]);
    assert_eq!(outline.fillers(), 3);
    assert_eq!(
        outline.slips().iter().map(|slip| format!("{}: {slip}", slip.row())).collect_vec(),
        [
            "3: item \"2\" has the conditions a, c, but other items have a, b",
            "6: item \"4\" has only the condition a, but other items have a, b",
            "10: item \"6\" has a weight of 0 in one condition, so some lists will not have it"
        ]
    );
}
