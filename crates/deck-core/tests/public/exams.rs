//! Question banks, and the versions that are made of them.

use std::collections::BTreeMap;

use deck_core::{Bank, BankRow, Exam, KeyForm, Mix, Mixer, Question, RowFault, Version, seeded};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::chi_square::look_uniform;

/// Each row is a question, its choices and its key, with `/` between them.
fn read(rows: &[&str], form: Option<KeyForm>) -> Result<Bank, Vec<(usize, RowFault)>> {
    let row = |row: &&str| match row.split('/').collect_vec()[..] {
        [text, ref choices @ .., key] => BankRow::new(text, choices, key),
        _ => panic!("{row} has no key"),
    };
    Bank::new(rows.iter().map(row).collect(), form).map_err(|error| error.faults().to_vec())
}

fn answers(rows: &[&str], form: Option<KeyForm>) -> String {
    read(rows, form).unwrap().questions().iter().map(|it| it.right_choices().join("+")).join(" ")
}

fn mixer(bank: &Bank) -> Mixer<&Question> {
    Mix::from_iter(bank.questions()).mixer().unwrap()
}

fn draw<'a>(exam: Exam, mixer: &'a Mixer<&Question>, count: usize) -> Vec<Version<'a>> {
    exam.versions(mixer, |row| row, &mut seeded(1)).take(count).try_collect().unwrap()
}

/// For each choice of a question, `None` if it is empty, or else whether it is right.
fn any_choices() -> impl Strategy<Value = Vec<Option<bool>>> {
    vec(select(vec![None, Some(false), Some(false), Some(true)]), 2..=26)
        .prop_filter("a choice and a key", |it| {
            it.contains(&Some(true)) && it.iter().flatten().count() > 1
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_right_answers_are_the_same_after_the_shuffle(
        marks in vec(any_choices(), 1..12),
        form in select(vec![KeyForm::Letter, KeyForm::Number, KeyForm::Index, KeyForm::Text]),
        separator in select(vec![",", "; ", "|", "\n", ""]),
        (is_guessed, is_even, is_pinned) in any::<(bool, bool, bool)>(),
    ) {
        let separator = if separator.is_empty() && form != KeyForm::Letter { ";" } else { separator };
        let text = |place: usize| match place {
            5 => "none of the above".to_owned(),
            _ => format!("choice {place}"),
        };
        let right = |row: usize| marks[row].iter().positions(|&mark| mark == Some(true));
        let rows = marks.iter().enumerate().map(|(row, marks)| {
            let choices = marks.iter().enumerate().map(|(place, mark)| mark.map(|_| text(place)));
            let choices = choices.map(Option::unwrap_or_default).collect_vec();
            let mut labels = right(row).map(|place| match form {
                KeyForm::Letter => char::from(b'A' + place as u8).to_string(),
                KeyForm::Number => (place + 1).to_string(),
                KeyForm::Index => place.to_string(),
                _ => text(place).to_uppercase(),
            });
            let choices = choices.iter().map(String::as_str).collect_vec();
            BankRow::new(&format!("question {row}"), &choices, &labels.join(separator))
        });
        let told = (form == KeyForm::Index || !is_guessed).then_some(form);
        let bank = Bank::new(rows.collect(), told).unwrap();
        let bank = if is_pinned { bank.pin("Choice 1") } else { bank };

        let mixer = mixer(&bank);
        for version in draw(if is_even { Exam::new().even_key() } else { Exam::new() }, &mixer, 3) {
            prop_assert_eq!(version.questions().len(), marks.len());
            for printed in version.questions() {
                let row = printed.question().row();
                let choices = BTreeMap::from_iter(printed.choices());
                let keyed = printed.key().map(|letter| choices[&letter]).sorted().collect_vec();
                prop_assert_eq!(keyed, right(row).map(text).sorted().collect_vec());
                prop_assert!(printed.order().map(text).eq(choices.into_values()));
                prop_assert!(printed.order().sorted().eq(marks[row].iter().positions(Option::is_some)));
            }
        }
    }

    #[test]
    fn no_key_makes_a_panic_or_a_question_without_an_answer(key in "[-ABab0-3.,;() é９]{0,5}") {
        if let Ok(bank) = read(&[&format!("Q/a//2/é/{key}")], None) {
            prop_assert!(bank.questions()[0].right_choices().next().is_some());
        }
    }
}

#[test]
fn keys_are_read_as_people_write_them() {
    assert_eq!(
        answers(&["1/x/y/z/b)", "2/x/y/z/(C).", "3/x/y/z/ca", "4/x//z/Ｃ"], None),
        "y z x+z z"
    );
    assert_eq!(answers(&["1/x/y/z/2.0", "2/x/y/z/3 1", "3/x/y/z/1."], None), "y x+z x");
    assert_eq!(
        answers(&["1/CO/Co/Co", "2/True/False/TRUE", "3/x/y/x, y/x, y"], None),
        "Co True x, y"
    );
    assert_eq!(answers(&["1/a, b/c/d/a, b; d"], None), "a, b+d");
    // Two forms may fit, if they agree.
    assert_eq!(answers(&["1/1/2/3/2"], None), "2");
}

#[test]
fn a_key_that_fits_no_choice_is_a_fault() {
    let fault = |row| read(&["first/x/y/A", "second/x/y/B", row], None).unwrap_err();
    for row in ["Q/x/y/C", "Q/x//z/B", "Q/x/y/AA", "Q/x/y/1", "Q/x/y/x", "Q/x/y/,", "Q/x/y/A or B"]
    {
        assert_eq!(fault(row), [(2, RowFault::NoSuchChoice(KeyForm::Letter))], "{row}");
    }
    assert_eq!(fault("Q/x/y/"), [(2, RowFault::NoKey)]);
    assert_eq!(fault("/x/y/A"), [(2, RowFault::NoQuestion)]);
    assert_eq!(fault("Q/x//A"), [(2, RowFault::OneChoice)]);
    assert_eq!(fault("Q/x/y/x/A"), [(2, RowFault::ChoicesAlike)]);
    assert_eq!(fault(&format!("Q/{}/A", (0..27).join("/"))), [(2, RowFault::TooManyChoices)]);
    assert_eq!(
        read(&["Q/CO/Co/co"], Some(KeyForm::Text)).unwrap_err(),
        [(0, RowFault::ChoicesAlike)]
    );
    let marked = BankRow::with_right_choice("Q", &["", "x", "y"], 0);
    assert_eq!(Bank::new(vec![marked], None).unwrap_err().faults(), [(0, RowFault::NoKey)]);
}

#[test]
fn no_doubt_about_the_form_is_settled_by_a_guess() {
    let sums = ["1 + 1/1/2/3/2", "1 + 2/3/4/5/3"];
    let faults = read(&sums, None).unwrap_err();
    assert!(
        matches!(&faults[..], [(1, RowFault::TwoReadings { answers, .. })] if *answers == ["5", "3"])
    );
    assert_eq!(answers(&sums, Some(KeyForm::Text)), "2 3");
    assert!(matches!(
        read(&["Q/B/A/A"], None).unwrap_err()[..],
        [(0, RowFault::TwoReadings { .. })]
    ));

    let blood = ["Q/x/y/B", "Universal recipient?/O/A/B/AB/AB"];
    assert!(matches!(read(&blood, None).unwrap_err()[..], [(1, RowFault::TwoReadings { .. })]));
    assert_eq!(answers(&blood, Some(KeyForm::Letter)), "y O+A");

    // As text this key fits two choices, which is no reason to take it for a number.
    assert_eq!(read(&["1 + 1/5/1/2/2/2"], None).unwrap_err(), [(0, RowFault::ChoicesAlike)]);

    let from_zero = ["1/x/y/0", "2/x/y/0"];
    assert_eq!(read(&from_zero, None).unwrap_err(), [(0, RowFault::Zero), (1, RowFault::Zero)]);
    assert_eq!(answers(&from_zero, Some(KeyForm::Index)), "x x");
}

#[test]
fn a_repeat_is_left_out_unless_its_answer_differs() {
    let bank = read(&["Q/x/y/A", "q/x/y/B", "Q /y/x/B", "Why?/so", "Why?/so"], None).unwrap();
    assert_eq!(bank.repeats(), [(2, 0), (4, 3)]);
    assert!(bank.questions().iter().map(Question::row).eq([0, 1, 3]));
    let faults = read(&["Q/x/y/A", "Q/y/x/A"], None).unwrap_err();
    assert!(matches!(faults[..], [(1, RowFault::KeysDiffer { earlier: 0, .. })]));

    let on = |passage, key| BankRow::new("Is it true?", &["yes", "no"], key).on_passage(passage);
    assert_eq!(Bank::new(vec![on("one", "A"), on("two", "B")], None).unwrap().questions().len(), 2);
    let lettered = ["Q/x/y/z/Both A and B/D", "Q/z/y/x/Both A and B/D"];
    assert_eq!(read(&lettered, None).unwrap().repeats(), []);
}

#[test]
fn passages_differ_by_case_and_indentation_but_not_by_other_spacing() {
    for (one, other, passages) in [
        ("Aa x Aa", "AA x aa", 2),
        ("x²", "x2", 2),
        ("if a:\n  b\nc", "if a:\n  b\n  c", 2),
        ("One. Two.\nThree.", "One.  Two. \r\nThree.", 1),
    ] {
        let row = |text, passage| BankRow::new(text, &["yes", "no"], "A").on_passage(passage);
        let bank = Bank::new(vec![row("P", one), row("Q", other)], None).unwrap();
        assert_eq!(draw(Exam::new(), &mixer(&bank), 1)[0].by_passage().count(), passages, "{one}");
    }
}

#[test]
fn a_choice_about_those_above_stays_below_them() {
    let own_column = ["None of the above", "x", "All of the above", "y"];
    for (row, last) in [
        (
            BankRow::with_right_choice("Q", &own_column, 0),
            &["All of the above", "None of the above"][..],
        ),
        (
            BankRow::new("Q", &["x", "y", "All the above", "None of above"], "C"),
            &["All the above", "None of above"],
        ),
    ] {
        let bank = Bank::new(vec![row], None).unwrap();
        let right = bank.questions()[0].right_choices().collect_vec();
        for version in draw(Exam::new().even_key(), &mixer(&bank), 20) {
            let printed = &version.questions()[0];
            assert_eq!(printed.choices().skip(2).map(|it| it.1).collect_vec(), last);
            let keyed = printed.choices().filter(|it| printed.key().contains(&it.0));
            assert_eq!(keyed.map(|it| it.1).collect_vec(), right);
        }
    }
}

/// How often each order of the first question's choices comes in 6,000 versions.
fn orders_of_first(bank: &Bank, exam: Exam) -> BTreeMap<String, usize> {
    let mixer = mixer(bank);
    let versions = draw(exam.keep_order(), &mixer, 6_000);
    versions.iter().map(|it| it.questions()[0].order().join("")).counts().into_iter().collect()
}

#[test]
fn every_allowed_order_of_the_choices_is_equally_likely() {
    type IsAllowed = fn(&[usize]) -> bool;
    let cases: [(&str, IsAllowed); 5] = [
        ("w/x/y/z/B", |_| true),
        ("w/x/y/z/BC", |_| true),
        ("w/x/y/None OF THE above/A", |order| order[3] == 3),
        ("w/No idea/y/z/C", |order| order[1] == 1),
        ("w/x/All of the above/z/A", |order| order[2..] == [2, 3]),
    ];
    for ((row, is_allowed), exam) in
        cases.iter().cartesian_product([Exam::new(), Exam::new().even_key()])
    {
        let rows = (0..5).map(|number| format!("{number}/{row}")).collect_vec();
        let bank = read(&rows.iter().map(String::as_str).collect_vec(), None).unwrap();
        let seen = orders_of_first(&bank.pin("no idea"), exam);
        let allowed =
            (0..4).permutations(4).filter(|it| is_allowed(it)).map(|it| it.iter().join(""));
        assert!(allowed.eq(seen.keys().cloned()), "{row} {exam:?}: {seen:?}");
        assert!(look_uniform(&seen.values().copied().collect_vec()), "{row} {exam:?}: {seen:?}");
    }
}

#[test]
fn that_test_fails_a_shuffle_that_swaps_each_choice_with_any() {
    let mut rng = seeded(1);
    let naive = |_| {
        let mut order = [0, 1, 2, 3];
        (0..4).for_each(|place| order.swap(place, rand::Rng::next_u64(&mut rng) as usize % 4));
        order
    };
    assert!(!look_uniform(&(0..6_000).map(naive).counts().into_values().collect_vec()));
}

#[test]
fn a_choice_that_names_letters_holds_all_in_place() {
    let question = |choice: &str| read(&[&format!("Q/x/y/z/{choice}/A")], None).unwrap();
    for choice in ["Both A and C", "(a), (b)", "A+B only", "A和C"] {
        let seen = orders_of_first(&question(choice), Exam::new().even_key());
        assert!(seen.keys().eq(["0123"]), "{choice}");
    }
    for choice in ["A cat and a dog", "Vitamins A and K", "Début de câble", "B2 and C4"] {
        assert_eq!(question(choice).questions()[0].pinned_choices(), 0, "{choice}");
    }
    let faults = read(&["Q/x//z/Both A and C/D"], None).unwrap_err();
    assert!(matches!(faults[..], [(0, RowFault::LettersWouldChange { empty: 1, .. })]));
}

#[test]
fn an_even_key_has_each_free_place_equally_often_within_1() {
    let kinds = [("w/x/y/z/B", 10, 4), ("w/x/y/none of the above/B", 7, 3), ("true/false/A", 4, 2)];
    let rows =
        kinds.iter().flat_map(|&(row, count, _)| (0..count).map(move |it| format!("{it}/{row}")));
    let rows = rows.collect_vec();
    let bank = read(&rows.iter().map(String::as_str).collect_vec(), None).unwrap();
    let mixer = mixer(&bank);
    let is_even = |version: &Version<'_>| {
        let mut questions = version.questions().iter();
        kinds.iter().all(|&(_, count, places)| {
            let times = questions.by_ref().take(count).flat_map(|it| it.key()).counts();
            let fair_share = count / places..=count.div_ceil(places);
            times.len() == places && times.values().all(|it| fair_share.contains(it))
        })
    };
    assert!(draw(Exam::new().keep_order().even_key(), &mixer, 200).iter().all(is_even));
    assert!(!draw(Exam::new().keep_order(), &mixer, 200).iter().all(is_even));
}

/// Rows 1, 2 and 7 are on one passage, and rows 4 and 5 on another.
fn bank_with_passages() -> Bank {
    let passages = ["", "fox", "fox", "", "hare", "hare", "", "fox"].into_iter().enumerate();
    let row = |(row, passage)| {
        BankRow::new(&format!("question {row}"), &["w", "x", "y", "z"], "B").on_passage(passage)
    };
    Bank::new(passages.map(row).collect(), None).unwrap()
}

fn sample_of_five(bank: &Bank) -> Mixer<&Question> {
    let mix = Mix::from_iter(bank.questions()).together("passage", |it| it.passage());
    mix.sample(5).sample_by_rows().mixer().unwrap()
}

#[test]
fn versions_are_equally_long_with_whole_passages_in_the_banks_order() {
    let bank = bank_with_passages();
    let mixer = sample_of_five(&bank);
    let rows = |version: &Version<'_>| {
        version.by_passage().map(|run| run.iter().map(|it| it.question().row()).join("")).join(" ")
    };
    let seen =
        draw(Exam::new().keep_order(), &mixer, 200).iter().map(rows).sorted().dedup().join("/");
    assert_eq!(seen, "0 127 3/0 127 6/0 3 45 6/127 3 6/127 45");
}

/// Seeded output is a promise. If this fails, the code is wrong, not the test.
#[test]
fn a_seed_gives_the_same_versions_for_good() {
    let bank = bank_with_passages();
    let mixer = sample_of_five(&bank);
    let written = |exam| {
        let versions = draw(exam, &mixer, 2);
        let questions = versions.iter().flat_map(Version::questions);
        questions.map(|it| format!("{}:{}", it.question().row(), it.order().join(""))).join(" ")
    };
    assert_eq!(
        written(Exam::new()),
        "0:3021 3:0213 4:3210 5:0231 6:0132 4:1032 5:3102 6:0231 3:3201 0:2310"
    );
    assert_eq!(
        written(Exam::new().even_key()),
        "0:1023 3:0213 4:3210 5:0132 6:0231 4:0231 5:2130 6:3201 3:2310 0:1023"
    );
}
