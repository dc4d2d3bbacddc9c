//! Random combinations of every setting, against the plain checker and against trying all orders.

use std::{cell::Cell, ops::RangeInclusive};

use deck_core::{BlockOrder, Error, Fairness, seeded};
use itertools::Itertools;
use proptest::{
    collection::vec,
    option::weighted,
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};

use crate::study::{Row, Rule, Study};

fn text(choices: &'static [&'static str]) -> impl Strategy<Value = String> {
    select(choices).prop_map(String::from)
}

/// An item's rows: one for each condition, or a passage of two rows, or a filler.
fn item() -> impl Strategy<Value = Vec<Row>> {
    let values = || (text(&["a", "b", "c"]), text(&["a", "b", "c", "d", ""]));
    let shared = (text(&["s", "t"]), text(&["x", "y", "z"]), select(&[1, 1, 1, 2, 0][..]));
    (0..4, shared, values(), values()).prop_map(|(shape, (topic, block, weight), one, other)| {
        let row = |item: &str, condition: &str, passage: &str, values: (String, String)| Row {
            item: item.into(),
            condition: condition.into(),
            topic: topic.clone(),
            block: block.clone(),
            passage: passage.into(),
            weight,
            values: values.into(),
        };
        match shape {
            0 => vec![row("i", "p", "", one), row("i", "q", "", other)],
            1 => vec![row("", "", "g", one.clone()), row("", "", "g", (one.0, other.1))],
            _ => vec![row("", "", "", one)],
        }
    })
}

fn rule() -> impl Strategy<Value = (usize, Rule)> {
    let value = || text(&["a", "b"]);
    let rule = prop_oneof![
        (1..3_usize).prop_map(Rule::Gap),
        (1..4_usize).prop_map(Rule::MaxRun),
        Just(Rule::Balance),
        (value(), value()).prop_map(|(first, second)| Rule::Never(first, second)),
        (1..3_usize, 0..3_usize).prop_map(|(lag, count)| Rule::NBack(lag, count)),
        (value(), 1..3_usize).prop_map(|(value, rows)| Rule::LeadIn(value, rows)),
    ];
    (0..2_usize, rule)
}

fn studies(items: RangeInclusive<usize>, sample: usize) -> impl Strategy<Value = Study> {
    let orders = select(&[BlockOrder::Fixed, BlockOrder::Random, BlockOrder::Balanced][..]);
    let sizes = select(&[(1, 1), (1, 1), (2, 1), (1, 2)][..]);
    let choosing = (any::<[bool; 3]>(), weighted(0.3, (sample..=sample + 1, any::<bool>())), sizes);
    (vec(item(), items), choosing, weighted(0.4, orders), vec(rule(), 1..=3)).prop_map(
        |(
            mut items,
            ([rotates, is_weighted, together], sample, (repeat, passes)),
            blocks,
            rules,
        )| {
            for (number, rows) in items.iter_mut().enumerate() {
                let names = rows.iter_mut().flat_map(|row| [&mut row.item, &mut row.passage]);
                names.filter(|name| !name.is_empty()).for_each(|name| *name += &number.to_string());
            }
            let rows = items.concat();
            Study { rows, rotates, sample, is_weighted, repeat, passes, blocks, together, rules }
        },
    )
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    let max_global_rejects = 100 * cases;
    ProptestConfig {
        cases,
        rng_seed,
        max_global_rejects,
        failure_persistence: None,
        ..Default::default()
    }
}

/// The first two lists, which must pass both the plain checker and the crate's own.
fn draw(study: &Study, seed: u64) -> Result<Vec<Result<Fairness, Error>>, TestCaseError> {
    let mixer = match study.mix(study.rows.clone()).mixer() {
        Ok(mixer) => mixer,
        Err(error) => return Ok(vec![Err(error)]),
    };
    let mut outcomes = Vec::new();
    for (list, order) in mixer.orders(&mut seeded(seed)).take(2).enumerate() {
        if let Ok(order) = &order {
            prop_assert!(study.accepts(list, order.indices()), "{list}: {:?}", order.indices());
            let rows = order.iter().copied().cloned().collect();
            prop_assert_eq!(study.mix(rows).check()?, []);
        }
        outcomes.push(order.map(|order| order.fairness()));
    }
    Ok(outcomes)
}

/// Whether the table has the fault for which `error` refuses this list.
fn is_rightly_refused(study: &Study, list: usize, error: &Error) -> bool {
    let units = study.candidates(list);
    let values = |row: usize, rule: usize| &study.rows[row].values[study.rules[rule].0];
    match *error {
        Error::UnknownValue { ref value, rule, .. } => {
            (0..study.rows.len()).all(|row| values(row, rule) != value)
        }
        Error::SeveralValues { row, rule, .. } => {
            let [first, second] = [row - 1, row].map(|row| values(row, rule));
            let needs_one =
                matches!(study.rules[rule].1, Rule::Balance | Rule::Never(..) | Rule::NBack(..));
            let are_two = first != second && !first.is_empty() && !second.is_empty();
            needs_one && are_two && units.contains(&vec![row - 1, row])
        }
        Error::TooFewToSample { wanted, available, ref stratum, .. } => {
            let topic = |unit: &&Vec<usize>| &study.rows[unit[0]].topic;
            let own = units.iter().filter(|unit| stratum.iter().all(|it| it.1 == *topic(unit)));
            study.sample == Some((wanted, stratum.is_some()))
                && own.count() == available
                && available < wanted
        }
        Error::NoRowsLeft => units.is_empty(),
        _ => false,
    }
}

proptest! {
    #![proptest_config(config(1_500))]

    #[test]
    fn a_short_list_is_exact_or_has_no_order(study in studies(1..=4, 1), seed: u64) {
        let weights = study.rows.iter().map(|row| if study.is_weighted { row.weight } else { 1 });
        prop_assume!(weights.sum::<usize>() * study.repeat * study.passes <= 7);
        for (list, outcome) in draw(&study, seed)?.into_iter().enumerate() {
            match outcome {
                Ok(fairness) => prop_assert_eq!(fairness, Fairness::Exact),
                Err(Error::Impossible(_)) if study.blocks == Some(BlockOrder::Balanced) => {
                    // Without the rules, the list shows which order of blocks is its turn.
                    let free = Study { rules: Vec::new(), ..study.clone() };
                    let mixer = free.mix(free.rows.clone()).mixer()?;
                    let order = mixer.orders(&mut seeded(seed)).nth(list).unwrap()?;
                    let blocks = order.iter().map(|row| &row.block[..]).unique().collect_vec();
                    prop_assert!(!study.has_an_order(list, Some(&blocks)));
                }
                Err(Error::Impossible(_)) => prop_assert!(!study.has_an_order(list, None)),
                Err(Error::GaveUp) => {
                    let by_chance = study.sample.is_some() || study.blocks == Some(BlockOrder::Random);
                    prop_assert!(by_chance);
                }
                Err(error) => prop_assert!(is_rightly_refused(&study, list, &error), "{error}"),
            }
        }
    }

    #[test]
    fn check_agrees_with_the_plain_checker(study in studies(1..=8, 1)) {
        // The rows stand in their blocks, and those of a passage side by side.
        let rows = study.rows.iter().cloned().sorted_by_key(|row| row.block.clone()).collect();
        let study =
            Study { rows, rotates: false, is_weighted: false, repeat: 1, passes: 1, ..study };
        let units = study.candidates(0);
        match study.mix(study.rows.clone()).check() {
            Err(error) => prop_assert!(is_rightly_refused(&study, 0, &error), "{error}"),
            Ok(breaches) => {
                let is_valid = study.keeps_the_rules(&units.iter().collect_vec());
                prop_assert_eq!(breaches.is_empty(), is_valid);
            }
        }
    }
}

#[test]
fn longer_lists_come_out_valid() {
    let drawn = Cell::new(0);
    let judge = |(study, seed): (Study, u64)| {
        // To give up takes seconds, so this keeps to rules that such lists can meet.
        let is_loose = |(column, rule): &(usize, Rule)| match rule {
            Rule::Gap(_) | Rule::MaxRun(1) => *column == 1,
            Rule::NBack(..) => *column == 1,
            _ => true,
        };
        prop_assume!(study.rules.iter().all(is_loose));
        prop_assume!(study.rules.iter().map(|it| it.0).all_unique());
        let outcomes = draw(&study, seed)?;
        for (list, outcome) in outcomes.iter().enumerate() {
            if let Err(error) = outcome
                && !matches!(error, Error::Impossible(_) | Error::GaveUp)
            {
                prop_assert!(is_rightly_refused(&study, list, error), "{error}");
                return Err(TestCaseError::reject("a faulty table"));
            }
        }
        let is_drawn = outcomes.iter().all(Result::is_ok);
        drawn.update(|drawn| drawn + usize::from(is_drawn));
        Ok(())
    };
    TestRunner::new(config(50)).run(&(studies(40..=60, 15), any::<u64>()), judge).unwrap();
    assert!(drawn.get() >= 40, "{drawn:?}");
}
