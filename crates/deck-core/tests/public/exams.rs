//! Question banks, and the versions that are made of them.

use std::collections::BTreeMap;

use deck_core::{
    Bank, BankReader, BankRow, Exam, KeyForm, Mark, MarkedText, Mix, Mixer, Question, RowFault,
    Version, seeded,
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::chi_square::look_uniform;

/// Each line is a question, its choices and its key, with `/` between them.
fn rows(lines: &[&str]) -> Vec<BankRow> {
    let row = |line: &&str| match line.split('/').collect_vec()[..] {
        [text, ref choices @ .., key] => BankRow::new(text, choices, key),
        _ => panic!("{line} has no key"),
    };
    lines.iter().map(row).collect()
}

fn read(lines: &[&str], form: Option<KeyForm>) -> Result<Bank, Vec<(usize, RowFault)>> {
    Bank::new(rows(lines), form).map_err(|error| error.faults().to_vec())
}

fn faulty_rows(lines: &[&str]) -> Vec<usize> {
    read(lines, None).unwrap_err().iter().map(|it| it.0).collect()
}

fn right_texts(bank: &Bank) -> String {
    bank.questions().iter().map(|it| it.right_choices().join("+")).join(" ")
}

fn answers(lines: &[&str], form: Option<KeyForm>) -> String {
    right_texts(&read(lines, form).unwrap())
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
            _ => format!("choice_x{place}"),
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
        let is_number = matches!(form, KeyForm::Number | KeyForm::Index);
        let told = (is_number || !is_guessed).then_some(form);
        let reader = BankReader::new().key_form(told);
        let reader = if is_pinned { reader.pin("Choice_x1") } else { reader };
        let bank = reader.read(rows.collect()).unwrap();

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
    fn every_choice_names_the_same_texts_after_the_shuffle(
        questions in vec(vec(any_meaning(), 2..=7), 1..6),
        (is_even, is_labelled) in any::<(bool, bool)>(),
    ) {
        let written = |meanings: &[Meaning], place: usize| {
            let label = if is_labelled { format!("{}) ", letter(place)) } else { String::new() };
            label + &meanings[place].text(place)
        };
        let rows = questions.iter().enumerate().map(|(row, meanings)| {
            let choices = (0..meanings.len()).map(|place| written(meanings, place)).collect_vec();
            BankRow::new(&format!("Q{row}"), &choices.iter().map(String::as_str).collect_vec(), "A")
        });
        let bank = BankReader::new().pin("ditto").read(rows.collect()).unwrap();
        let mixer = mixer(&bank);
        for version in draw(if is_even { Exam::new().even_key() } else { Exam::new() }, &mixer, 5) {
            for printed in version.questions() {
                let meanings = &questions[printed.question().row()];
                let order = printed.order().collect_vec();
                for (place, &from) in order.iter().enumerate() {
                    let named = |place| meanings[from].names(place, order.len()).into_iter();
                    let named_now = named(place).map(|it| order[it]).sorted().collect_vec();
                    prop_assert_eq!(named_now, named(from).sorted().collect_vec(), "{:?}", printed);
                }
            }
        }
    }

    #[test]
    fn no_key_makes_a_panic_and_each_is_read_or_refused_as_it_should_be(
        key in "[-ABCab0-4.,;() é９]{0,5}",
    ) {
        let outcome = read(&[&format!("Q/x//y/z/{key}")], Some(KeyForm::Letter));
        let parts = key.split([',', ';', ' ']);
        let letters = parts.map(|it| it.trim_start_matches('(').trim_end_matches([')', '.'])).join("");
        let expected = match &*letters.to_uppercase().chars().sorted().join("") {
            "A" => Ok("x"),
            "C" => Ok("y"),
            "AC" => Ok("x+y"),
            _ if key.trim().is_empty() => Err(RowFault::NoKey),
            _ => Err(RowFault::NoSuchChoice(KeyForm::Letter)),
        };
        let expected = expected.map(String::from).map_err(|fault| vec![(0, fault)]);
        prop_assert_eq!(outcome.map(|bank| right_texts(&bank)), expected);

        // With no form given, a key is read as some form reads it, or refused for a true reason.
        let line = format!("Q/a//2/é/{key}");
        let read_as = |form| read(&[&line], form).map(|bank| right_texts(&bank));
        let forms = [KeyForm::Letter, KeyForm::Number, KeyForm::Index, KeyForm::Text];
        let readings = forms.into_iter().flat_map(|form| read_as(Some(form))).unique().collect_vec();
        match read_as(None) {
            Ok(answer) => prop_assert_eq!(readings, [answer]),
            Err(_) => prop_assert!(
                readings.len() != 1 || read_as(Some(KeyForm::Index)).is_ok(),
                "{:?} has one reading", key
            ),
        }
    }
}

fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

/// What a choice says of the others.
#[derive(Clone, Debug)]
enum Meaning {
    Nothing,
    AllAbove(&'static str),
    FirstTwo(&'static str),
    /// These words name two places: by letter for `{x}` and `{y}`, by number for `{m}` and `{n}`.
    Pair(&'static str, usize, usize),
    One(&'static str, usize),
}

fn any_meaning() -> impl Strategy<Value = Meaning> {
    let above =
        ["None of the previous", "Alle oben genannten", "以上都对", "Cả ba ý trên", "Ditto"];
    let first = ["The first two", "Las dos primeras", "前两项"];
    let pairs = ["Both {x} and {y}", "{m} et {n}", "Ý {m} và ý {n}", "{x}和{y}", "({x}), ({y})"];
    prop_oneof![
        12 => Just(Meaning::Nothing),
        3 => select(above.to_vec()).prop_map(Meaning::AllAbove),
        1 => select(first.to_vec()).prop_map(Meaning::FirstTwo),
        1 => (select(pairs.to_vec()), 0..3_usize, 1..3_usize)
            .prop_map(|(words, one, step)| Meaning::Pair(words, one, one + step)),
        1 => (select(vec!["Same as {x}", "Tout sauf {x}", "All except {m}"]), 0..4_usize)
            .prop_map(|(words, one)| Meaning::One(words, one)),
    ]
}

impl Meaning {
    /// A word that has the choice's `place` tells it from others of the same meaning.
    fn text(&self, place: usize) -> String {
        let fill = |words: &str, [x, m]: [&str; 2], named: usize| {
            words.replace(x, &letter(named).to_string()).replace(m, &(named + 1).to_string())
        };
        let words = match *self {
            Self::Nothing => "Thing".into(),
            Self::AllAbove(words) | Self::FirstTwo(words) => words.into(),
            Self::Pair(words, one, other) => {
                fill(&fill(words, ["{x}", "{m}"], one), ["{y}", "{n}"], other)
            }
            Self::One(words, one) => fill(words, ["{x}", "{m}"], one),
        };
        format!("{words} x{place}")
    }

    /// The places that a pupil takes it to name, if it stands at this `place` among so many `choices`.
    fn names(&self, place: usize, choices: usize) -> Vec<usize> {
        match *self {
            Self::AllAbove(_) => (0..place).collect(),
            Self::FirstTwo(_) => vec![0, 1],
            Self::Pair(_, one, other) if other < choices => vec![one, other],
            Self::One(_, one) if one < choices => vec![one],
            _ => Vec::new(),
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
    assert_eq!(answers(&["1/1/2/3/3"], None), "3");
    assert_eq!(answers(&["1/x/y/z/A and C", "2/x/y/z/a, b & c"], None), "x+z x+y+z");
    assert_eq!(answers(&["1/x/y/z/1 and 3"], None), "x+z");
}

#[test]
fn a_key_among_others_is_read_as_text_if_that_is_the_only_way() {
    let truths = ["1/True/False/true", "2/True/False/False", "3/x/y/z/C"];
    assert_eq!(answers(&truths, None), "True False z");
    assert_eq!(answers(&truths, Some(KeyForm::Letter)), "True False z");
    assert_eq!(answers(&["1/True/False/True", "2/x/y/z/3"], None), "True z");

    // This bank has keys of both kinds, so `C` may be either.
    let languages = ["1/True/False/True", "2/x/y/z/A", "3/C/Go/Java/C"];
    assert!(matches!(read(&languages, None).unwrap_err()[..], [(2, RowFault::TwoReadings { .. })]));
    assert_eq!(answers(&languages, Some(KeyForm::Letter)), "True x Java");
    assert_eq!(faulty_rows(&["1/x/y/z/A", "2/x/y/z/B", "3/2/5/7/2"]), [2]);
    // A slip among texts is not taken for a number.
    assert_eq!(faulty_rows(&["1/ant/bee/cat/ant", "2/ant/bee/cat/bee", "2 + 1/5/6/7/3"]), [2]);
}

#[test]
fn a_key_may_be_the_heading_of_a_column() {
    let reader = BankReader::new().headings(&["Option A", "Option B", "Option C"]);
    let read = |lines| reader.read(rows(lines)).map(|bank| right_texts(&bank));
    assert_eq!(read(&["1/x/y/z/Option B", "2/x/y/z/option a; option c"]).unwrap(), "y x+z");
    assert_eq!(read(&["1/x/y/z/Option B", "2/x/y/z/C"]).unwrap(), "y z");
    assert!(read(&["1/Option B/y/z/Option B"]).is_err());
    assert!(read(&["1/x/y//Option C"]).is_err());
    let numbered = BankReader::new().headings(&["1", "2", "3"]);
    assert!(numbered.read(rows(&["1/x/y/z/1"])).is_err());
}

#[test]
fn numbers_count_from_1_only_if_a_key_rules_out_counting_from_0() {
    let unclear = ["1/x/y/z/1", "2/x/y/z/2"];
    let faults = read(&unclear, None).unwrap_err();
    let forms = [KeyForm::Number, KeyForm::Index];
    assert!(matches!(faults[0], (0, RowFault::TwoReadings { forms: it, .. }) if it == forms));
    assert_eq!(answers(&unclear, Some(KeyForm::Number)), "x y");
    assert_eq!(answers(&unclear, Some(KeyForm::Index)), "y z");
    assert_eq!(answers(&["1/x/y/z/1", "2/x/y/z/3"], None), "x z");
    // Neither a word nor a slip rules anything out.
    assert_eq!(faulty_rows(&["1/x/y/z/1", "2/yes/no/yes"]), [0]);
    assert_eq!(faulty_rows(&["1/x/y/z/1", "2/x/y/z/9"]), [0, 1]);
}

#[test]
fn faulty_rows_are_skipped_unless_they_put_all_the_keys_in_doubt() {
    let skip =
        |lines: &[&str], form| BankReader::new().key_form(form).skip_invalid().read(rows(lines));
    let slips = ["1/x/y/A", "2/x/y/", "3/x/y/2", "4/x/y/B", "5/x/y/A", "5/x/y/B"];
    let bank = skip(&slips, None).unwrap();
    assert_eq!(right_texts(&bank), "x y");
    assert!(bank.skipped().iter().map(|it| it.0).eq([1, 2, 4, 5]));

    let from_zero = ["1/x/y/z/1", "2/x/y/z/2", "3/x/y/z/0", "4/x/y/z/3", "5/x/y/z/1"];
    let texts = ["1/2/3/4/2", "2/2/3/4/3", "3/2/3/4/4"];
    for (lines, form) in [
        (&from_zero[..3], None),
        (&from_zero[..3], Some(KeyForm::Number)),
        (&from_zero, None),
        (&from_zero, Some(KeyForm::Index)),
        (&texts, Some(KeyForm::Number)),
        (&["1/x/y/z/1", "2/x/y/z/?"], None),
        (&["1/x/y/A", "2/x/y/easy", "3/x/y/hard"], None),
        (&["1/x/y/"], None),
    ] {
        assert!(!skip(lines, form).unwrap_err().may_be_skipped(), "{lines:?} {form:?}");
    }
    let many =
        (0..10).map(|row| format!("{row}/x/y/z/3")).chain(["P/x/y/z/1".into(), "Q/x/y/z/0".into()]);
    let bank = skip(&many.collect_vec().iter().map(String::as_str).collect_vec(), None).unwrap();
    assert_eq!(bank.skipped(), [(11, RowFault::Zero)]);
}

#[test]
fn a_banks_own_labels_are_dropped() {
    let choices = |written: &str| {
        let bank = read(&[&format!("Q/{written}/B")], None).unwrap();
        bank.questions()[0].choices().join("/")
    };
    for labelled in [
        "A) Lyon/B) Paris",
        "(a) Lyon/(b) Paris",
        "1. Lyon/2. Paris",
        "A.Lyon/B.Paris",
        "A - Lyon/B - Paris",
        "Ａ．Lyon/Ｂ．Paris",
        "а) Lyon/б) Paris",
    ] {
        assert_eq!(choices(labelled), "Lyon/Paris", "{labelled}");
    }
    assert_eq!(choices("A. 1 and 2/B. 2 only"), "1 and 2/2 only");
    for bare in [
        "1.5/2.5",
        "1:2/2:3",
        "1 - x/2 - y",
        "A.D./B.C.",
        "A - B/B - C/C - A",
        "a.size/b.length",
        "1. Weltkrieg/2. Weltkrieg",
        "(a) and (b)/(b) or (a)",
        "A. Lincoln/T. Roosevelt",
        "A) Lyon/Paris",
        "A)/B)",
        "(a)(b)/(b)(c)/(c)(a)",
        "(a)(b+1)/(b)(a+1)",
        "(1)(6)/(2)(4)",
    ] {
        assert_eq!(choices(bare), bare);
    }
    let statements = read(&["Metals? (1) tin (2) neon/(1) only/(2) and (1)/A"], None).unwrap();
    let question = &statements.questions()[0];
    assert_eq!(
        (question.choices().join("/"), question.pinned_choices()),
        ("(1) only/(2) and (1)".into(), 2)
    );
    assert_eq!(
        answers(&["1/A) Lyon/B) Paris/B) Paris", "2/A) Lyon/B) Paris/Lyon"], None),
        "Paris Lyon"
    );

    let own_column = |choices: &[&str]| {
        let bank = Bank::new(vec![BankRow::with_right_choice("Q", choices, 0)], None).unwrap();
        bank.questions()[0].choices().join("/")
    };
    assert_eq!(own_column(&["B) Paris", "A) Lyon"]), "Paris/Lyon");
    assert_eq!(own_column(&["C) A and B", "A) x", "B) y"]), "C) A and B/A) x/B) y");
}

#[test]
fn initials_and_days_are_no_labels_unless_most_questions_have_such() {
    let last = |others: &str, written: &str| {
        let lines = [format!("1/{others}/A"), format!("2/{others}/A"), format!("3/{written}/B")];
        let bank = read(&lines.each_ref().map(String::as_str), None).unwrap();
        let question = &bank.questions()[2];
        (question.choices().join("/"), question.pinned_choices())
    };
    for text in ["A. Einstein/B. Franklin", "1. Mai/2. Juni", "1: 7/2: 9", "a. thaliana/b. cereus"]
    {
        // In their places, they are right even if they are labels after all.
        assert_eq!(last("x/y", text), (text.into(), 2));
    }
    assert_eq!(last("A. x/B. y", "1. Mai/2. Juni"), ("1. Mai/2. Juni".into(), 2));
    assert_eq!(last("A. x/B. y", "A. Lyon/B. Paris"), ("Lyon/Paris".into(), 0));
    assert_eq!(last("x/y", "A) Lyon/B) Paris"), ("Lyon/Paris".into(), 0));
}

#[test]
fn a_key_is_refused_if_the_labels_give_it_another_meaning() {
    for line in ["Q/B) Paris/A) Lyon/A", "Q/A) x/C) y/D) z//C", "Q/2. x/3. y/1. z/3"] {
        assert_eq!(read(&[line], None).unwrap_err(), [(0, RowFault::LabelsOutOfTurn)], "{line}");
    }
    assert_eq!(answers(&["Q/B) Paris/A) Lyon/A"], Some(KeyForm::Letter)), "B) Paris");
    assert_eq!(answers(&["Q/B) Paris/A) Lyon/A) Lyon"], None), "A) Lyon");
    assert_eq!(answers(&["P/J. Watt/A. Volta/A", "Q/2. Mai/1. Juni/A"], None), "J. Watt 2. Mai");
}

#[test]
fn lines_keep_their_indent_and_any_break_is_a_line_feed() {
    let row = BankRow::new(" one\u{b}two ", &["\r\n  a\r\n  b\r\n", "  a  "], "A");
    let bank = Bank::new(vec![row], Some(KeyForm::Letter)).unwrap();
    assert_eq!(bank.questions()[0].text(), " one\ntwo");
    assert_eq!(bank.questions()[0].choices().collect_vec(), ["  a\n  b", "a"]);
}

#[test]
fn texts_that_differ_only_in_their_marks_are_different() {
    let marked = |text: &str| {
        MarkedText::new(
            text.split('_').zip([[].into(), [Mark::Underlined].into()].into_iter().cycle()),
        )
    };
    let row = |text, choices: [&str; 2], key| {
        BankRow::new(marked(text), &choices.map(marked), marked(key))
    };
    let stresses = ["_re_cord", "re_cord_"];
    let rows = vec![
        row("The _noun_ or the verb?", stresses, "_re_cord"),
        row("The noun or the _verb_?", stresses, "re_cord_"),
        row("Which?", ["A) _right_", " B) a _b_ "], "right"),
    ];
    let bank = Bank::new(rows, None).unwrap();
    let mixer = mixer(&bank);
    let version = &draw(Exam::new().keep_order(), &mixer, 1)[0];
    let right = version.questions().iter().map(|printed| {
        let place = printed.choices().position(|it| printed.key().contains(&it.0)).unwrap();
        printed.marked_choices().nth(place).unwrap().clone()
    });
    // A mark on a whole choice could give the answer away.
    assert_eq!(right.collect_vec(), [stresses[0], stresses[1], "right"].map(marked));
    assert!(version.questions()[2].marked_choices().contains(&marked("a _b_")));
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
    assert_eq!(read(&["2 + 2/4/4/3/5/4"], None).unwrap_err(), [(0, RowFault::ChoicesAlike)]);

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
    assert!(matches!(
        faults[..],
        [(0, RowFault::KeysDiffer { other: 1, .. }), (1, RowFault::KeysDiffer { other: 0, .. })]
    ));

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
    let french = ["Aucune des réponses précédentes", "Toutes les réponses précédentes", "x", "y"];
    for (row, last) in [
        (BankRow::with_right_choice("Q", &french, 0), &[french[1], french[0]][..]),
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
        ("w/No idea/y/z/C", |order| order[..2] == [0, 1]),
        ("w/x/All of the above/z/A", |order| order[2..] == [2, 3]),
    ];
    for ((row, is_allowed), exam) in
        cases.iter().cartesian_product([Exam::new(), Exam::new().even_key()])
    {
        let lines = (0..5).map(|number| format!("{number}/{row}")).collect_vec();
        let rows = rows(&lines.iter().map(String::as_str).collect_vec());
        let seen = orders_of_first(&BankReader::new().pin("no idea").read(rows).unwrap(), exam);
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
fn no_place_gives_away_a_right_choice_that_has_its_own_column() {
    let kinds: [(&[&str], usize); 6] = [
        (&["2(a + b)", "ab", "a²"], 3),
        (&["Both A and C", "x", "y", "z"], 4),
        (&["x", "Vitamin B", "1 and 2", "z"], 4),
        (&["x", "No idea", "y", "z"], 3),
        (&["x", "None of the above", "The first two", "z"], 2),
        (&["A) x", "B) y", "C) z"], 3),
    ];
    for ((choices, places), exam) in
        kinds.into_iter().cartesian_product([Exam::new(), Exam::new().even_key()])
    {
        let rows = vec![BankRow::with_right_choice("Q", choices, 0)];
        let bank = BankReader::new().pin("no idea").keep_choices().read(rows).unwrap();
        let mixer = mixer(&bank);
        let keys = draw(exam, &mixer, 3_000).iter().flat_map(|it| it.questions()[0].key()).counts();
        assert!(keys.keys().copied().sorted().eq((0..places).map(letter)), "{choices:?}: {keys:?}");
        assert!(look_uniform(&keys.values().copied().collect_vec()), "{choices:?}: {keys:?}");
    }
    // Those that go last do so in the same order, whichever of them is right.
    let last = |choices: &[&str]| {
        let rows = vec![BankRow::with_right_choice("Q", choices, 0)];
        BankReader::new().pin("idea").read(rows).unwrap().questions()[0].choices().join("/")
    };
    assert_eq!(last(&["No idea", "x", "Any idea"]), "x/Any idea/No idea");
    assert_eq!(last(&["Any idea", "x", "No idea"]), "x/Any idea/No idea");
}

#[test]
fn a_choice_that_names_others_holds_all_in_place() {
    let held = |choice: &str| {
        let row = BankRow::new("Q", &["x", "y", "z", choice], "A");
        Bank::new(vec![row], None).unwrap().questions()[0].pinned_choices()
    };
    for choice in [
        "Both A and C",
        "(a), (b)",
        "A+B only",
        "A和C",
        "Both 1 and 3",
        "Same as B",
        "All except C",
        "all except c",
        "B is correct",
        "Ý 1 và ý 2",
        "А и Б",
        "أ و ب",
        "アとイ",
        "①③",
        "１と３",
        "'a' or 'b'",
        "The first two",
        "B only",
        "Only a",
        "Option b",
        "B is right",
        "AC",
        "C",
        "A is right",
    ] {
        assert_eq!(held(choice), 4, "{choice}");
    }
    for choice in [
        "A cat and a dog",
        "Vitamin K",
        "C'est un jour d'été",
        "Il n’y a pas d’eau",
        "B2 and C4",
        "2 or 5",
        "1.2 or 3.4",
        "1/2",
        "A layer 2 switch",
        "a\u{300} b",
        "x² + y³",
        "DNA",
        "CAD",
        "В Москве",
    ] {
        assert_eq!(held(choice), 0, "{choice}");
    }
    assert_eq!(held("A fentiek mindegyike"), 1);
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

#[test]
fn a_code_changes_with_any_text_or_order_but_not_with_the_key() {
    let code = |lines: &[&str]| {
        let bank = BankReader::new().keep_choices().read(rows(lines)).unwrap();
        draw(Exam::new().keep_order(), &mixer(&bank), 1)[0].code()
    };
    assert_eq!(code(&["P/x/y/A", "Q/x/y/A"]), code(&["P/x/y/B", "Q/x/y/A"]));
    let others = [
        ["P/x/y/A", "Q/x/y/A"],
        ["Q/x/y/A", "P/x/y/A"],
        ["P/x/y/A", "Q/y/x/A"],
        ["P/x/yQ/A", "R/x/y/A"],
        ["P/x/y/A", "QR/x/y/A"],
    ];
    assert!(others.iter().map(|lines| code(lines)).all_unique());

    let bank = bank_with_passages();
    let mixer = mixer(&bank);
    let codes = draw(Exam::new(), &mixer, 2_000).iter().map(Version::code).collect_vec();
    for place in 0..5 {
        let counts = codes.iter().map(|code| code.as_bytes()[place]).counts();
        assert!(counts.len() == 20 && look_uniform(&counts.into_values().collect_vec()));
    }
}

/// This guards against a change that nobody meant.
#[test]
fn a_seed_gives_the_same_versions_on_every_platform() {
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
        "0:3012 3:1203 4:3120 5:0132 6:0231 4:0231 5:2310 6:2103 3:1320 0:1023"
    );
}
