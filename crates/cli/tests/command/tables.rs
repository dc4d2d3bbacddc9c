//! What goes into `mix` comes out whole, or there is an error.

use crate::support::{Ran, fails, sh, stdout};
use itertools::Itertools;
use serde_json::{Value, json};

fn mix(table: &str, flags: &str) -> String {
    format!("printf '{table}' | parlor mix {flags}")
}

fn run(table: &str, flags: &str) -> Ran {
    sh(&mix(table, flags))
}

#[test]
fn a_row_whose_value_comes_again_is_not_passed_over() {
    for table in [
        r"word,type\ncat,filler\ndog,target\nfox,filler",
        r"word,type\ncat,filler\n\ndog,target\nfox,filler",
        r"word,type\ncat,target\ncat,filler",
        r"word\ncat\ntarget\ncat",
    ] {
        fails(2, &mix(table, "--apart target"), ":1:1: there is no column `target`");
    }
    fails(2, &mix(r"cat\ndog,x\ncat,y", "--apart 2"), "could be the header or a title");
    // A title that is set off may be any word.
    assert_eq!(
        stdout(&mix(r"Owls\n\nartist,song\nOwls,a", "--apart song")),
        "artist,song\nOwls,a\n"
    );
}

#[test]
fn the_header_is_the_first_row_that_has_the_columns() {
    let ran = run(r"by,lab\non,Monday\nat,noon\nword,kind\nant,animal", "--apart kind");
    assert_eq!(ran.stdout, "word,kind\nant,animal\n");
    assert_eq!(ran.stderr.matches("skipped the title").count(), 3);
}

#[test]
fn a_plain_list_does_not_lose_its_first_row() {
    let help = "pass --no-header if it is an item, or --header-row 1 if it is a heading";
    for list in [r"Ann\nBo\nCy\nDi", r"Ann,\nBo,\nCy,\nDi,", r"Ann\r\nBo\r\n\r\nCy\r\nDi"] {
        for flags in ["--assign team=2", "--apart 1", ""] {
            fails(2, &mix(list, flags), help);
        }
    }
    fails(2, &mix(r"Lee, Ann\nRay, Bo\nLi, Cy", "--assign team=2"), help);
    let teams = |flags| stdout(&mix(r"Ann\nBo\nCy\nDi", &format!("--assign team=2 {flags}")));
    assert!(teams("--no-header").lines().all(|row| row.ends_with(['1', '2'])));
    assert!(teams("--header-row 1").starts_with("Ann,team\n"));
    assert!(teams("--apart ann").starts_with("Ann,team\n"));
}

#[test]
fn a_misplaced_quote_is_an_error() {
    fails(2, &mix(r#"a,b\n1,2\n3, "4\n5,6"#, "--apart b"), ":3:4: this quote is never closed");
    fails(2, &mix(r#"a,b\n1,2\n"3,"4,5"#, "--apart b"), ":3:1: the cell that this quote opens");
}

#[test]
fn an_object_with_one_list_of_objects_stands_for_that_list() {
    let sent = r#"{"code": 0, "results": [{"q": "a"}, {"q": "b"}], "tags": ["x"]}"#;
    assert_eq!(stdout(&mix(sent, "--blocks q --format csv")), "q\na\nb\n");
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parse(&stdout(&mix(sent, "--blocks q"))), parse(sent));
    let field = r#"{"entrants": [{"name": "Ann", "strategy": "rrpsrpsrps"}, {"name": "Bo", "strategy": "rpppsprrpr"}]}"#;
    assert_eq!(stdout(&format!("printf '{field}' | parlor rps score")), "5 9\n");

    let two_lists = r#"{"a": [{"q": 1}], "b": [{"q": 2}]}"#;
    assert!(run(two_lists, "").stderr.contains("is read as one row"));
    let lines = r#"{"t": "A", "by": [{"name": "x"}]}\n{"t": "B", "by": [{"name": "y"}]}"#;
    assert_eq!(stdout(&mix(lines, "--apart by")).lines().count(), 2);
}

#[test]
fn choices_may_be_an_object_of_letters() {
    let exam = |choices: &str| {
        let bank = format!(r#"[{{"q": "Capital?", "c": {choices}, "k": "B"}}]"#);
        format!("printf '{bank}' | parlor exam --question q --choices c --key k --seed 1")
    };
    let expected = stdout(&exam(r#"["Lyon", "Paris", "Nice"]"#));
    assert_eq!(stdout(&exam(r#"{"C": "Nice", "A": "Lyon", "b": "Paris"}"#)), expected);
    for unclear in
        [r#"{"A": "Lyon", "C": "Paris"}"#, r#"{"A": "x", "A": "y"}"#, r#"{"x": 1, "y": 2}"#]
    {
        fails(2, &exam(unclear), ":1:25: ");
    }
}

/// A column of the table that an Aiken file is, in the file's order.
fn aiken_column(file: &str, column: usize) -> String {
    let table = stdout(&mix(file, "--blocks question --format json"));
    let rows: Vec<Vec<String>> = serde_json::from_str(&table).unwrap();
    rows[1..].iter().map(|row| &row[column]).join("|")
}

#[test]
fn an_aiken_answer_is_its_first_letter_unless_it_may_mean_more() {
    for (answer, key) in [
        ("B. C", "B"),
        ("B. Paris", "B"),
        ("b) Paris", "b"),
        ("B (see page 3)", "B"),
        ("A, C", "A, C"),
        ("AC", "AC"),
        ("A cat", "A cat"),
    ] {
        assert_eq!(aiken_column(&format!(r"Pick\nA. B\nB. C\nC. A cat\nANSWER: {answer}"), 4), key);
    }
}

#[test]
fn aiken_questions_lose_their_numbers_only_if_those_are_in_turn() {
    for (questions, expected) in [
        (["1. Capital?", "2. River?"], "Capital?|River?"),
        (["12) Capital?", "11)River?"], "Capital?|River?"),
        (["3. Mai?", "8. Mai?"], "3. Mai?|8. Mai?"),
        (["1.5 + 1?", "2.5 + 1?"], "1.5 + 1?|2.5 + 1?"),
        (["<html> opens what?", "1. FC who?"], "<html> opens what?|1. FC who?"),
    ] {
        let file = questions.map(|it| format!(r"{it}\nA. x\nB. y\nANSWER: A\n")).concat();
        assert_eq!(aiken_column(&file, 0), expected);
    }
}

#[test]
fn header_row_settles_the_header_for_every_verb() {
    let table = r"by,a\nword,kind\nant,a\nelm,p";
    fails(2, &mix(table, "--apart kind"), "pass --header-row 2");
    assert_eq!(stdout(&mix(table, "--blocks kind --header-row 2")), "word,kind\nant,a\nelm,p\n");
    let below_anything = r#"a;"b\r\n\r\nc;d;e\r\nk,v\r\nx,1"#;
    assert_eq!(
        stdout(&mix(below_anything, "--header-row 4 --format json")),
        "[[\"k\",\"v\"],[\"x\",\"1\"]]\n"
    );

    let field = r"Example,ssssssssss\nWho,rrrrrrrrrr\nAnn,rrpsrpsrps\nBob,rpppsprrpr";
    assert_eq!(stdout(&format!("printf '{field}' | parlor rps score --header-row 2")), "5 9\n");
    let cards = r"printf 'AS\nKH\n5D' | parlor deck shuffle -i - --header-row 2";
    assert_eq!(stdout(cards), "5D\n");

    fails(2, &mix(r"a\n\nb", "--header-row 2"), "no row begins on that line");
    fails(2, &mix(r"a\nb", "--header-row 9"), "no row begins on that line");
    fails(2, &mix(r#"[{"a": 1}]"#, "--header-row 1"), "no row of headings");
    fails(2, &mix(r"a\nb", "--header-row 1 --no-header"), "cannot be used with");
}

#[test]
fn columns_with_commas_between_them_are_a_rule_each() {
    let table = r"word,ink\nred,red\nred,blue\ntan,blue";
    let with_a_space = run(table, "--apart word ink --check").stdout;
    assert!(with_a_space.starts_with("not valid: 3 rows, 2 breaches"));
    for columns in ["word,ink", "1,2", "word, ink"] {
        assert_eq!(run(table, &format!("--apart {columns} --check")).stdout, with_a_space);
    }
    fails(2, &mix(table, "--gap word,ink=1"), "no column `word,ink`");
    stdout(&mix(r#""a,b",a,b\n1,x,x\n2,x,x"#, "--apart a,b --check"));

    let names = run(r"Last, First\nLee, Ann\nLee, Bob", "--apart 'Last, First' --check");
    assert!(names.status == 0 && names.stderr.contains("--separator"), "{}", names.stderr);
}

#[test]
fn headings_are_compared_as_values_are() {
    stdout(&mix(r"Straße,it’s  so\na,b", r#"--apart STRASSE "it's so""#));
    stdout(&mix(r"x²,x2\na,1\na,2", "--apart x2 --check"));
}

#[test]
fn a_list_in_brackets_stays_a_list() {
    for (list, expected) in [
        (r#"songs = [\n"A",\n"B"\n]"#, "songs = [\n  \"A\",\n  \"B\"\n]\n"),
        (r#"const $s = [\n"A",\n"B",\n];"#, "const $s = [\n  \"A\",\n  \"B\",\n];\n"),
        (r#"s: list[int] = [\n1, # one\n2]"#, "s: list[int] = [\n  1,\n  2\n]\n"),
        (r#"s = np.array(["A",\n"B"])"#, "s = np.array([\n  \"A\",\n  \"B\"\n])\n"),
        (r#"("A",\n"B")"#, "(\n  \"A\",\n  \"B\"\n)\n"),
        (r#"// title\n["A", "B"]"#, "[\n  \"A\",\n  \"B\"\n]\n"),
        (r#"# title\n["A",\n"B"]"#, "[\n  \"A\",\n  \"B\"\n]\n"),
    ] {
        assert_eq!(stdout(&mix(list, "--blocks 1")), expected);
    }
    let long = stdout("(echo [; seq -f %20g, 8999; echo 9000]) | parlor mix");
    assert_eq!(serde_json::from_str::<Vec<u32>>(&long).unwrap().len(), 9_000);
    fails(2, &mix(r"title\n[\n1,\n2\n]", ""), "above a list in brackets");
    fails(2, &mix(r#"["A",\n"B",\n"C""#, ""), "never closed");
    fails(2, &mix(r#"s = [\n"A",\n"B"\n]\nprint(s)"#, ""), "expected the end after the list");
}

#[test]
fn a_row_may_begin_with_a_bracket() {
    for table in
        ["song\n[Intro]\n(Live), too\n", "(a, b)\n(c, d)\n", "id,json\n1,\"\n[\n\"\"a\"\"\n]\"\n"]
    {
        assert_eq!(stdout(&mix(table, "--blocks 1 --header-row 1")), table);
    }
}

#[test]
fn stray_quotes_that_join_rows_are_noted() {
    const NOTE: &str = "input:2: a quoted cell spans 3 lines that look like rows";
    assert!(run(r#"a\tb\n"Heroes\tx\nLow\tx\nMix 12"\ty"#, "--apart b").stderr.contains(NOTE));
    let field = r#"name,strategy\n"Ace,rrrrrrrrrr\nBo,pppppppppp\nCy",ssssssssss"#;
    assert!(sh(&format!("printf '{field}' | parlor rps score")).stderr.contains(NOTE));
    assert_eq!(run(r#"a,b\n"two\nlines",x"#, "--apart b").stderr, "");
}

#[test]
fn verbatim_csv_has_no_apostrophes() {
    let table = r"word;rgb\n-ing;-1,-1,-1";
    let careful = run(table, "--apart word --format csv");
    assert_eq!(careful.stdout, "word,rgb\n'-ing,\"'-1,-1,-1\"\n");
    assert!(careful.stderr.contains("--verbatim") && careful.stderr.contains("xlsx"));
    let verbatim = run(table, "--apart word --format csv --verbatim");
    assert_eq!((&*verbatim.stdout, &*verbatim.stderr), ("word,rgb\n-ing,\"-1,-1,-1\"\n", ""));
}

fn objects(table: &str, flags: &str) -> Value {
    serde_json::from_str(&stdout(&mix(table, &format!("--format objects {flags}")))).unwrap()
}

#[test]
fn a_column_is_numbers_only_if_every_cell_reads_back_the_same() {
    let table = r"n,code,price,id,word,\n-2.5,007,1.50,12345678901234567,,\n,8,2,1,true";
    let expected = json!([
        {"list": 1, "n": -2.5, "code": "007", "price": "1.50", "id": "12345678901234567", "word": null},
        {"list": 1, "n": null, "code": "8", "price": "2", "id": "1", "word": true},
    ]);
    assert_eq!(objects(table, "--blocks code -n 1"), expected);
}

#[test]
fn spaces_around_cells_are_kept_with_a_note() {
    let ran = run(r"a, b\nx, 1", "--apart a --format objects");
    assert_eq!(ran.stdout, "[\n  {\"a\": \"x\", \" b\": \" 1\"}\n]\n");
    assert!(ran.stderr.contains("spaces around cells are kept"));
}

#[test]
fn objects_keep_the_types_of_json_and_python() {
    let python =
        r#"[{"a": "7", "b": (1, {"c": None}), "d": True}, {"a": 12345678901234567891, "e": .5}]"#;
    let expected = json!([
        {"a": "7", "b": [1, {"c": null}], "d": true},
        {"a": 12_345_678_901_234_567_891_u64, "e": 0.5},
    ]);
    assert_eq!(objects(python, "--blocks a"), expected);
}

#[test]
fn objects_need_a_heading_of_its_own_for_each_column() {
    fails(2, &mix(r"a,b,a\n1,2,3", "--format objects"), ":1:5: --format objects needs a different");
    fails(2, &mix(r"1,2", "--format objects --no-header"), "this table has none");
    let keys = objects(r",a\n0,x", "--apart a")[0].as_object().unwrap().keys().join("|");
    assert_eq!(keys, "|a");
}
