//! `exam`, and the Aiken format that it shares with `mix`.

use std::fs;

use itertools::{Itertools, chain};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use rust_xlsxwriter::{Format, FormatUnderline, Workbook};
use serde_json::{Value, json};

use crate::support::{Ran, fails, page_text, sh, stdout};

const SCIENCE: &str =
    "parlor exam -i deck/inputs/bank.csv --question Text --choices A B C D --key Answer --seed 1";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const COLUMNS: &str = "--question q --choices a b c --key k";

/// Runs `parlor` with these `arguments` on a file that holds `text`.
fn on(text: &str, arguments: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    sh(&format!("parlor {arguments} < {}", file.path().display()))
}

#[track_caller]
fn refuses(text: &str, flags: &str, expected: &str) {
    let ran = on(text, &format!("exam {flags}"));
    assert!(ran.status == 2 && ran.stderr.contains(expected), "{}", ran.stderr);
    assert_eq!(ran.stdout, "");
}

/// The questions of each version.
fn versions(json: &str) -> Vec<Vec<Value>> {
    let exam: Value = serde_json::from_str(json).unwrap();
    let versions = exam["versions"].as_array().unwrap().iter();
    versions.map(|version| version["questions"].as_array().unwrap().clone()).collect()
}

/// The texts of the choices that a question's key names, sorted.
fn keyed(question: &Value) -> Vec<&str> {
    let places = question["key"].as_array().unwrap().iter();
    let places = places.map(|letter| usize::from(letter.as_str().unwrap().as_bytes()[0] - b'A'));
    places.map(|place| question["choices"][place].as_str().unwrap()).sorted().collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Columns,
    RightFirst,
    ListInCell,
    Split,
    Json,
    Aiken,
}

const CHOICES: [&str; 5] = ["\"1\"", "1 <br>", "שלום", "it's", "None of the above"];

/// A bank in which each question has the first so many `CHOICES`, and the flags that read it.
fn write_bank(questions: &[Vec<bool>], layout: Layout, form: &str) -> (String, String) {
    let line = |cells: Vec<String>| {
        cells.iter().map(|it| format!("\"{}\"", it.replace('"', "\"\""))).join(",")
    };
    let rows = questions.iter().enumerate().map(|(number, are_right)| {
        let (text, choices) = (format!("Question {number}"), &CHOICES[..are_right.len()]);
        let right = are_right.iter().positions(|&is_right| is_right).collect_vec();
        let label = |&place: &usize| match form {
            "letter" => char::from(b'A' + place as u8).to_string(),
            "number" => (place + 1).to_string(),
            "index" => place.to_string(),
            _ => choices[place].to_owned(),
        };
        let key = right.iter().map(label).join(";");
        let padded = |choices: Vec<&str>| {
            choices.into_iter().map(String::from).pad_using(5, |_| String::new()).collect_vec()
        };
        match layout {
            Layout::Columns => line(chain!([text], padded(choices.into()), [key]).collect()),
            Layout::RightFirst => {
                let rotated = chain(&choices[right[0]..], &choices[..right[0]]).copied().collect();
                line(chain([text], padded(rotated)).collect())
            }
            Layout::ListInCell => line(vec![text, json!(choices).to_string(), key]),
            Layout::Split => line(vec![text, choices.join(" | "), key]),
            Layout::Json => {
                json!({"q": text, "all": choices, "k": right.iter().map(label).collect_vec()})
                    .to_string()
            }
            Layout::Aiken => {
                let lines =
                    ('A'..).zip(choices).map(|(letter, choice)| format!("{letter}) {choice}"));
                format!("{text}\r\n{}\r\nANSWER: {key}", lines.format("\r\n"))
            }
        }
    });
    let (header, flags) = match layout {
        Layout::Columns => ("q,a,b,c,d,e,k", "--question q --choices a b c d e --key k"),
        Layout::RightFirst => ("q,k,v,w,x,y", "--question q --choices k v w x y --key k"),
        Layout::ListInCell => ("q,all,k", "--question q --choices all --key k"),
        Layout::Split => ("q,all,k", "--question q --choices all --key k --split 'all=|'"),
        Layout::Json => ("", "--question q --choices all --key k"),
        Layout::Aiken => ("", ""),
    };
    let is_number = matches!(form, "number" | "index");
    let told = if is_number { format!("--key-as {form}") } else { String::new() };
    (format!("{header}\n{}\n", rows.format("\n")), format!("{flags} {told}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_key_names_the_right_answers_in_every_layout_and_form(
        questions in vec(vec(any::<bool>(), 2..=5).prop_filter("a key", |it| it.contains(&true)), 1..8),
        even_key in select(vec!["", "--even-key"]),
    ) {
        use Layout::*;
        let ways = [Columns, ListInCell, Split, Json].into_iter();
        let ways = ways.cartesian_product(["letter", "number", "index", "text"]);
        for (layout, form) in ways.chain([(RightFirst, "text"), (Aiken, "letter")]) {
            let (bank, flags) = write_bank(&questions, layout, form);
            let ran = on(&bank, &format!("exam {flags} {even_key} -n 3 --seed 1 --format json"));
            prop_assert_eq!(ran.status, 0, "{}\n{}", bank, ran.stderr);
            let printed = versions(&ran.stdout).concat();
            prop_assert_eq!(printed.len(), 3 * questions.len());
            for question in printed {
                let are_right = &questions[question["row"].as_u64().unwrap() as usize - 1];
                let right = are_right.iter().positions(|&is_right| is_right).map(|it| CHOICES[it]);
                let most = if layout == RightFirst { 1 } else { CHOICES.len() };
                prop_assert_eq!(keyed(&question), right.take(most).sorted().collect_vec(), "{}", bank);
            }
        }
    }
}

#[test]
fn a_doubtful_key_is_an_error_at_its_cell_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let flags = format!("{COLUMNS} --out-dir {}/out", folder.path().display());
    let bank = |rows: &str| format!("q,a,b,c,k\n{rows}");
    refuses(
        &bank("P,x,y,z,A\nQ,x,y,,C"),
        &flags,
        "input:3:8: read as a Latin letter, this key fits no",
    );
    refuses(&bank("Q,3,4,5,3"), &flags, "input:2:9: this key can be read in two ways");
    refuses(&bank("Q,x,y,z,0"), &flags, "pass --key-as index");
    refuses(&bank("Q,x,y,z,A\nQ,x,y,z,B"), &flags, "the other row is at standard input:2");
    refuses(&bank("P,x,y,z,1\nQ,x,y,z,2"), &flags, "with --key-as letter, number (from 1), index");
    let skipping = format!("{flags} --skip-invalid");
    refuses(&bank("P,x,y,z,1\nQ,x,y,z,0\nR,x,y,z,2"), &skipping, "pass --key-as index");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn columns_that_would_give_a_wrong_paper_are_refused() {
    let bank = "q,a,b,c,k\nQ,x,y,z,B";
    refuses(bank, "", "the columns are q, a, b, c, k");
    refuses(bank, "--question q --choices a c b --key k", "a, c, b are not in turn");
    refuses(bank, "--question q --choices a b b --key k", "b is named twice");
    refuses(bank, &format!("{COLUMNS} --passage k"), "printed on the papers");
    refuses(bank, "--question q --choices a b c --key a --keep-choices", "a column of its own");
    let split = "--question q --choices all --key k --split 'all=|'";
    refuses("q,all,k\nQ,|x|y,B", split, "input:2:3: this cell begins with the separator");
    for choices in ["x|y", "\"[New York, Rome]\"", "\"[1, 2] 3\""] {
        let bank = format!("q,all,k\nQ,{choices},B");
        refuses(&bank, "--question q --choices all --key k", "input:2:3: expected a list");
    }
}

#[test]
fn a_repeat_is_left_out_and_the_other_rows_keep_their_numbers_and_topics() {
    let bank = "t,q,a,b,c,k\none,P,x,y,z,A\none,P,x,y,z,A\ntwo,Q,x,y,z,C";
    let ran = on(bank, &format!("exam {COLUMNS} --sample t:one=0 --format json"));
    assert!(ran.stderr.contains("left out: line 3 repeats 2"), "{}", ran.stderr);
    let [question] = &versions(&ran.stdout)[0][..] else { panic!("{}", ran.stdout) };
    assert_eq!((&question["row"], keyed(question)), (&json!(3), vec!["z"]));
}

#[test]
fn versions_are_equally_long_and_overlap_no_more_than_they_must() {
    let sampled = |flags| versions(&stdout(&format!("{SCIENCE} {flags} --format json")));
    assert!(sampled("--passage Passage --sample Topic=3 -n 30").iter().all(|it| it.len() == 6));
    let spread = sampled("--sample 5 --spread -n 2").concat();
    assert!(spread.iter().map(|question| question["row"].as_u64()).all_unique());
    let bank = "p,q,a,b,c,k\nfox,P,x,y,z,A\nfox,Q,x,y,z,A";
    refuses(bank, &format!("{COLUMNS} --passage p --sample 1"), "adds up to 1");
    refuses(
        &format!("q,a,b,c,k\n{}", (0..51).map(|row| format!("{row},x,y,z,A\n")).join("")),
        &format!("{COLUMNS} -n 10000"),
        "the limit is 500000",
    );
}

#[test]
fn the_folder_has_the_keys_apart_from_the_papers_and_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let command = format!("{SCIENCE} --passage Passage -n 2");
    let write = format!("{command} --out-dir {}", folder.path().display());
    stdout(&write);
    let [papers, keys] = ["papers.html", "keys.html"].map(|it| page_text(&folder.path().join(it)));
    assert_eq!(papers.matches("Ten beans").count(), 2);
    assert_eq!(papers.matches("Several choices are right").count(), 2);
    assert!(
        !papers.contains("evaporates")
            && keys.contains(&format!("Parlor {VERSION} with the seed 1."))
    );

    let table = fs::read_to_string(folder.path().join("keys.csv")).unwrap().replace('"', "");
    let mut table = table.lines().skip(1);
    let (mut papers, mut keys) = (&papers[..], &keys[..]);
    let (text, json) = (stdout(&command), stdout(&format!("{command} --format json")));
    let exam: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(exam["parlor_version"], VERSION);
    let sheets = text.split('\u{c}').collect_vec();
    assert!(
        sheets[2].trim_start().starts_with(&format!("Exam: keys for seed 1 in Parlor {VERSION}"))
    );
    for (version, questions) in (1..).zip(versions(&json)) {
        let code = exam["versions"][version - 1]["code"].as_str().unwrap();
        let heading = format!("ersion {version}, code {code}");
        assert!(sheets[version - 1].contains(&heading) && sheets[2].contains(&heading));
        [papers, keys] = [papers, keys].map(|page| page.split_once(&heading).unwrap().1);
        for question in questions {
            let texts = |name| question[name].as_array().unwrap().iter().flat_map(Value::as_str);
            let key = question["answer"].as_str().map_or(texts("key").join(","), String::from);
            let (number, row) = (&question["number"], &question["row"]);
            let order = question["order"].as_array().unwrap().iter().join(" ");
            assert_eq!(
                table.next().unwrap(),
                format!("{version},{number},{row},{key},{code},{order}")
            );
            keys = keys.split_once(&format!("{number}. {key}")).unwrap().1;
            let asked = format!("{number}.{}", question["question"].as_str().unwrap());
            papers = papers.split_once(&asked).unwrap().1;
            assert!(papers.lines().next().unwrap_or("").ends_with(&texts("choices").join("")));
        }
    }
    fails(2, &write, "papers.html is there already");
}

#[test]
fn markup_and_controls_stay_text_and_a_group_is_no_passage() {
    let folder = tempfile::tempdir().unwrap();
    let bank = "g,q,a,b,c,k\nsecret,<script>\u{1b}[2J,</td>,=1+1,-5,A";
    let exam = |flags: &str| on(bank, &format!("exam {COLUMNS} --together g {flags}")).stdout;
    exam(&format!("--title '<i>' --out-dir {}", folder.path().display()));
    let page = fs::read_to_string(folder.path().join("papers.html")).unwrap();
    assert!(page.contains("&lt;script&gt;\\u{1b}") && !page.contains("<i>"));
    assert!(exam("--format csv --keep-choices").contains(",'=1+1,-5,"));
    for shown in [page, exam(""), exam("--format csv"), exam("--format json")] {
        assert!(shown.contains("[2J") && !shown.contains('\u{1b}') && !shown.contains("secret"));
    }
}

/// The body of `papers.html` for this `bank`, which is in the order of its rows and choices.
fn papers(bank: &str, flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().display();
    let ran = on(bank, &format!("exam {flags} --keep-order --keep-choices --out-dir {out}"));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let page = fs::read_to_string(folder.path().join("papers.html")).unwrap();
    page.split_once("<body>").unwrap().1.replace('"', "")
}

#[test]
fn a_question_runs_the_way_of_its_letters_and_code_from_the_left() {
    for (question, choice, way, printed) in [
        ("RAM أسرع أم القرص", "RAM أسرع من SSD", "rtl", "<bdi dir=rtl>RAM أسرع من SSD</bdi>"),
        ("ما هو Operating System؟", "-5", "rtl", "<bdi dir=ltr>-5</bdi>"),
        ("Translate this: كيف حالك؟", "-5", "ltr", "-5"),
        (
            "מה יודפס",
            "  f()\n  g()\nכלום",
            "rtl",
            "<bdi dir=ltr>  f()\n  g()\n</bdi><bdi dir=rtl>כלום</bdi>",
        ),
        ("2 + 2 =", "أربعة", "rtl", "<bdi dir=rtl>أربعة</bdi>"),
        ("كتاب means what?", "مستشفى is big", "ltr", "<bdi dir=ltr>مستشفى is big</bdi>"),
        ("Translate it", "هذا كتاب.", "ltr", "<bdi dir=rtl>هذا كتاب.</bdi>"),
        ("Code", "  a\u{b}  b", "ltr", "  a\n  b"),
    ] {
        let page = papers(&format!("q,a,b,c,k\n{question},\"{choice}\",7,8,C"), COLUMNS);
        assert!(page.contains(&format!("class=question dir={way}")), "{page}");
        assert!(page.contains(&format!("<li>{printed}</li>")), "{page}");
    }
}

#[test]
fn latin_terms_do_not_turn_a_question_of_an_arabic_exam_around() {
    let bank = "q,a,b,c,k\nMicrosoft Excel برنامج:,RAM أسرع من SSD,7,8,C\n\
            رتب الأعداد التالية ترتيبا تصاعديا,1، 2، 3,7,8,A\nWhat is 3 + 4?,6,7,8,B";
    let page = papers(bank, COLUMNS);
    assert_eq!(
        page.split("class=question dir=").skip(1).map(|it| &it[..3]).join(" "),
        "rtl rtl ltr"
    );
    assert!(page.contains("<bdi dir=rtl>RAM") && page.contains("<bdi dir=rtl>1، 2، 3"), "{page}");
}

#[test]
fn a_sound_bank_has_one_note_which_counts_the_held_questions() {
    let notes = sh(SCIENCE).stderr;
    assert!(
        notes.starts_with("note: 3 questions keep some or all choices")
            && notes.lines().count() == 1,
        "{notes}"
    );
    let kept = sh(&format!("{SCIENCE} --keep-choices --format json"));
    assert_eq!(kept.stderr, "");
    for question in &versions(&kept.stdout)[0] {
        assert!(question["order"].as_array().unwrap().iter().map(Value::as_u64).is_sorted());
    }
}

#[test]
fn notes_name_what_is_left_out_or_may_be_no_question() {
    let notes = |rows: &str, flags: &str| {
        let ran = on(&format!("p,q,a,b,c,k\n{rows}"), &format!("exam {COLUMNS} --seed 1 {flags}"));
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        ran.stderr
    };
    assert!(notes("cat.png,Q,x,y,z,A\ndog.png,Q,x,y,z,A", "").contains("they differ only in p,"));
    assert!(!notes("cat.png,Q,x,y,z,A\ncat.png,Q,y,x,z,B", "").contains("differ"));
    assert!(notes(",Part two,,,,\n,Q,x,y,z,A", "").contains("open question: \"Part two\""));
    assert_eq!(notes("1,Q,x,y,z,A\n2,,,,,\n3.,,,,,\n,4,,,,\n5", ""), "");

    let fox = "Fox,P,x,y,z,A\nFox,Q,x,y,z,A\n,R,x,y,z,A";
    assert!(notes(fox, "--passage p --sample 1").contains("\"Fox\" is never drawn, as it has 2"));
    assert_eq!(notes(fox, "--passage p --sample 2"), "");
    assert_eq!(
        notes(fox, "--passage p --sample p=1 --sample p:fox=2")
            .lines()
            .filter(|it| it.contains("never"))
            .count(),
        0
    );
}

#[test]
fn skipped_rows_are_listed_and_the_others_keep_their_numbers_and_topics() {
    let bank =
        "t,q,all,k\none,P,nolist,A\none,Q,\"[1, 7]\",C\ntwo,R,\"[8, 9]\",B\none,S,\"[8, 9]\",A";
    let flags = "--question q --choices all --key k --sample t:one=0 --format json";
    refuses(bank, flags, "--skip-invalid leaves out the faulty rows");
    let ran = on(bank, &format!("exam {flags} --skip-invalid"));
    for listed in ["standard input:2: expected a list", "standard input:3: read as a Latin letter"]
    {
        assert!(ran.stderr.contains(&format!("leaves out {listed}")), "{}", ran.stderr);
    }
    let [question] = &versions(&ran.stdout)[0][..] else { panic!("{}", ran.stdout) };
    assert_eq!((&question["row"], keyed(question)), (&json!(3), vec!["9"]));
}

#[test]
fn a_ragged_row_is_faulty_even_if_its_key_fits() {
    let bank = "q,a,b,c,k\nP,x,y,z,A\nQ,x,y,z,B,C\nR,x,y,z,C";
    refuses(bank, COLUMNS, "input:3:11: expected a row of 5 cells");
    let ran = on(bank, &format!("exam {COLUMNS} --skip-invalid --keep-order --format json"));
    assert_eq!(versions(&ran.stdout)[0].iter().map(|it| &it["row"]).collect_vec(), [1, 3]);
}

#[test]
fn a_workbooks_marks_tell_texts_apart_and_give_no_answer_away() {
    let formats = [Format::new(), Format::new().set_underline(FormatUnderline::Single)];
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["q", "all", "k"]).unwrap();
    let rows =
        [["The _noun_ or verb?", "A) re_cord_|B) rec_ord"], ["The noun or _verb", "A) x|B) _y"]];
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            let runs = formats.iter().cycle().zip(cell.split('_')).collect_vec();
            sheet.write_rich_string(row, column, &runs).unwrap();
        }
        sheet.write(row, 2, "B").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    workbook.save(folder.path().join("bank.xlsx")).unwrap();
    let path = folder.path().display();
    let exam = format!(
        "parlor exam -i {path}/bank.xlsx --question q --choices all --split 'all=|' --key k"
    );
    assert!(sh(&exam).stderr.contains("2 questions have words that are underlined"));
    stdout(&format!("{exam} --out-dir {path}"));
    let page = fs::read_to_string(folder.path().join("papers.html")).unwrap();
    for printed in
        ["The <u>noun</u> or", "<li>re<u>cord</u></li>", "<li>rec<u>ord</u></li>", "<li>y</li>"]
    {
        assert!(page.contains(printed), "{printed}: {page}");
    }
}

#[test]
fn a_key_may_be_a_heading() {
    let bank = "q,Option A,Option B,k\nQ,x,y,Option B";
    let ran = on(bank, "exam --question q --choices 2 3 --key k --format json");
    assert_eq!(keyed(&versions(&ran.stdout)[0][0]), ["y"]);
}

/// This guards against a change that nobody meant.
#[test]
fn a_seed_gives_the_same_exam_on_every_platform() {
    let json = stdout(&format!(
        "{SCIENCE} --passage Passage --sample Topic=2 --spread -n 2 --format json"
    ));
    let written = |question: &Value| format!("{}{}", question["row"], question["order"]);
    assert_eq!(
        versions(&json).concat().iter().map(written).join(" "),
        "1[4,1,3,2] 8[1,3,2,4] 5[] 6[4,3,2,1] 4[1,2] 3[1,2,3,4] 9[1,2,4,3] 10[1,3,2,4]"
    );
}

#[test]
fn mix_moves_the_questions_of_an_aiken_file_whole() {
    let questions =
        ["A. Turing\nwas a\nA. poet\nB. logician\nANSWER: B", "A 12\" disc?\na) x\nb) y\nAnswer:a"];
    let mixed = |seed| on(&questions.join("\n"), &format!("mix --seed {seed}")).stdout;
    let seen = (0..10).map(mixed).sorted().dedup().collect_vec();
    let orders = questions.iter().permutations(2).map(|it| format!("{}\n", it.iter().join("\n\n")));
    assert_eq!(seen, orders.sorted().collect_vec());
}

#[test]
fn a_broken_aiken_file_is_an_error_at_its_line() {
    let sound = "Q\nA. x\nB. y\nANSWER: B\n\n";
    refuses(&format!("{sound}R\nA. x\nC. y\nANSWER: A"), "", "input:8:1: expected choice `B.`");
    refuses(&format!("{sound}R\nA. x\nB. y\n"), "", "input:6:1: this question has no line");
    refuses(&format!("{sound}R\nA. x\nB. y\nANSWER: C"), "", "input:9:9: read as a Latin letter");
    refuses(&format!("Title\n\n{sound}"), "", "input:1:1: this question has no choice");
    let explained = format!("{}\nBecause it is.\n{sound}", sound.trim_end());
    refuses(&explained, "", "input:5:1: a question of several lines needs an empty line");
}

#[test]
fn a_table_with_a_question_in_a_cell_is_still_a_table() {
    let table = "id,text\n1,\"Q\nA. x\nB. y\nANSWER: B\nas y is right\"\n";
    assert_eq!(on(table, "mix --apart id").stdout, table);
}

#[test]
fn mix_says_that_it_takes_paragraphs_apart() {
    let warns = |text| on(text, "mix --no-header").stderr.contains("single lines");
    assert!(warns("Who? {\r\n=me\r\n~you\r\n}\r\n\r\nWhen? {\r\n=now\r\n~then\r\n}\r\n"));
    assert!(!warns("cat\n\ndog\n\nelk\n") && !warns("cat\ndog\nelk\n\n"));
    assert!(!warns("cat,1\ndog,2\n\nelk,3\nfox,4\n"));
}

#[test]
fn one_cell_may_hold_all_the_wrong_choices() {
    for (bank, flags) in [
        (r#"[{"q": "Sky?", "k": "blue", "w": ["red", "tan"]}]"#, "k w"),
        (r#"[{"q": "Sky?", "k": "blue", "w": ["red", "tan"]}]"#, "w k"),
        ("q,k,w\nSky?,blue,red|tan", "w k --split 'w=|'"),
    ] {
        let ran = on(bank, &format!("exam --question q --key k --format json --choices {flags}"));
        let question = &versions(&ran.stdout)[0][0];
        assert_eq!(
            (question["choices"].as_array().unwrap().len(), keyed(question)),
            (3, vec!["blue"])
        );
    }
}

#[test]
fn csv_keeps_the_lines_of_a_question() {
    let ran = on("q,a,b,c,k\n\"one\r\ntwo\",,,,so", &format!("exam {COLUMNS} --format csv"));
    assert_eq!(ran.stdout, "version,number,row,question,key\n1,1,1,\"one\ntwo\",so\n");
}
