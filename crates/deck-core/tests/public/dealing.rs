//! That dealing is fair, and what a design shows of itself.

use std::hash::Hash;

use deck_core::{Broken, Error, Mix, seeded};
use itertools::{Itertools, iproduct};

use crate::chi_square::look_uniform;

const DRAWS: usize = 6_000;

/// Whether `outcomes` are spread evenly over so many `kinds`.
fn looks_uniform(outcomes: impl Iterator<Item = impl Hash + Eq>, kinds: usize) -> bool {
    let counts = outcomes.counts().into_values().collect_vec();
    counts.len() == kinds && look_uniform(&counts)
}

/// Each row's value in the first list, many times over. A row is its letters, one for each stratum.
fn assignments(rows: &[&'static str], values: &[&str]) -> Vec<Vec<usize>> {
    let mix = Mix::new(rows.to_vec()).assign("arm", values);
    let within = |mix: Mix<&'static str>, at| mix.within("stratum", move |row| &row[at..=at]);
    let mixer = (0..rows[0].len()).fold(mix, within).mixer().unwrap();
    let rng = &mut seeded(1);
    let draw = |_| {
        let order = mixer.draw(rng).unwrap();
        order.indices().iter().zip(order.assigned()).sorted().map(|(_, value)| value).collect()
    };
    (0..DRAWS).map(draw).collect()
}

#[test]
fn each_row_has_the_same_chance_of_each_value() {
    let rows = ["nf", "nf", "nf", "nf", "nm", "ef", "em", "em", "wf", "wm"];
    let all = assignments(&rows, &["x", "y", "z"]);
    for row in 0..rows.len() {
        assert!(looks_uniform(all.iter().map(|values| values[row]), 3), "row {row}");
    }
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
    let sample = |order: deck_core::Order<'_, &str>| order.iter().sorted().join("");
    let samples = mixer.orders(&mut seeded(1)).take(200).map(|it| it.unwrap()).collect_vec();
    assert!(samples.iter().all(|order| order.len() == 5));
    let samples = samples.into_iter().map(sample).sorted().dedup().collect_vec();
    assert_eq!(samples, ["aaa", "aaabb", "aaacc", "bbcc"]);
    assert!(matches!(mix(&["a", "a", "b", "b"], 3), Err(Error::NoSampleAddsUp { wanted: 3, .. })));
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
    assert_eq!(audit.breaches().iter().map(|it| it.broken()).collect_vec(), [Broken::Within; 4]);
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
            "3: item \"2\" has a, c, where other items have a, b",
            "6: item \"4\" has only a, where other items have a, b",
            "10: item \"6\" has a weight of 0 in one condition, so some lists lack it"
        ]
    );
}
