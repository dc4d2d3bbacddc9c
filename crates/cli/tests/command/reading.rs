//! Files as people bring them, through the whole command.

use crate::support::{Ran, fails, sh, stdout};
use itertools::Itertools;
use serde_json::Value;

/// Runs `parlor` on `input`, in which `<`, `>` and `^` stand for the three example strategies.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let spell = |&byte: &u8| match byte {
        b'<' => b"rrpsrpsrps".to_vec(),
        b'>' => b"rpppsprrpr".to_vec(),
        b'^' => b"ssssssssss".to_vec(),
        _ => vec![byte],
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input.as_ref().iter().flat_map(spell).collect_vec()).unwrap();
    sh(&format!("parlor {arguments} < {}", file.path().display()))
}

/// Checks that `input` holds the first two strategies under these `names`, and returns the notes.
#[track_caller]
fn has_field(flags: &str, input: impl AsRef<[u8]>, names: [&str; 2]) -> String {
    let ran = run(&format!("rps standings --format json {flags}"), input);
    let standings: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    let line = |line: &Value| (line["name"].as_str().map(String::from), line["points"].as_u64());
    let lines = standings.as_array().unwrap().iter().map(line).collect_vec();
    assert_eq!(lines, [(Some(names[1].into()), Some(9)), (Some(names[0].into()), Some(5))]);
    ran.stderr
}

#[track_caller]
fn says(ran: &Ran, status: i32, phrases: &[&str]) {
    let has_all = phrases.iter().all(|phrase| ran.stderr.contains(phrase));
    assert!(ran.status == status && has_all, "[{}] {}", ran.status, ran.stderr);
}

const ANN_AND_BOB: [&str; 2] = ["Ann", "Bob"];

#[test]
fn a_header_may_be_in_any_language() {
    for header in ["Spieler,Taktik", "選手,戦略", "Игрок,Стратегия"] {
        let notes = has_field("", format!("{header}\nAnn,<\nBob,>"), ANN_AND_BOB);
        assert!(notes.contains(header) && notes.contains("--no-header"), "{notes}");
    }
}

#[test]
fn any_header_row_may_name_a_column() {
    let form = "Start,Q1,Q2\nStart Date,Your name,Your letters\n1.2.26,Ann,<\n1.2.26,Bob,>";
    has_field("--strategy-column Q2 --name-column 'your name'", form, ANN_AND_BOB);
    has_field("--name-column start", form, ["1.2.26"; 2]);
}

#[test]
fn a_header_is_noted_unless_it_was_asked_for() {
    let doubtful = "Team Rocket,no strategy yet\nAnn,<\nBob,>";
    assert!(has_field("", doubtful, ANN_AND_BOB).contains("Team Rocket,no strategy yet"));
    says(&run("rps score --no-header", doubtful), 2, &["entry 1 (Team Rocket)"]);
    assert_eq!(has_field("", "Strategy,Name\n<,Ann\n>,Bob", ANN_AND_BOB), "");
    let asked = "--name-column wer --strategy-column was";
    assert_eq!(has_field(asked, "Wer,Was\nAnn,<\nBob,>", ANN_AND_BOB), "");
}

#[test]
fn a_comment_is_no_entrant() {
    assert!(has_field("", "# Example,^\nAnn,<\nBob,>", ANN_AND_BOB).contains("# Example,"));
}

#[test]
fn a_code_fence_is_no_part_of_the_data() {
    assert_eq!(has_field("", "```csv\nAnn,<\nBob,>\n```\n", ANN_AND_BOB), "");
}

#[test]
fn a_name_may_look_like_a_strategy_a_list_or_two_cells() {
    has_field("", "Oppressors,<\nBob,>", ["Oppressors", "Bob"]);
    has_field("", "[TUM] Ann,<\nBob,>", ["[TUM] Ann", "Bob"]);
    has_field("", "'O'Neil, Ann',<\n“Ray, Bo”,>", ["O'Neil, Ann", "Ray, Bo"]);
    has_field("", "X;Y,<\nV;W,>", ["X;Y", "V;W"]);
}

#[test]
fn names_come_from_the_column_that_tells_entrants_apart() {
    let class = "Teacher name,Student name,Strategy\nRoe,Ann,<\nRoe,Bob,>";
    has_field("", class, ANN_AND_BOB);
    has_field("--name-column 1", class, ["Roe"; 2]);
    let form = "Timestamp,Email,Strategy\n1.2.26 9:00,a@b.org,<\n1.2.26 9:05,c@d.org,>";
    has_field("", form, ["a@b.org", "c@d.org"]);
}

#[test]
fn two_columns_of_strategies_need_a_choice() {
    let form = "Name,Your code,Which strategy will win?\nAnn,<,^\nBob,>,^";
    let columns = "Your code (2), Which strategy will win? (3)";
    says(&run("rps score", form), 2, &[columns, "--strategy-column"]);
    has_field("--strategy-column 'your code'", form, ANN_AND_BOB);
    says(&run("rps score --strategy-column x", form), 2, &["no column `x`", columns]);
}

#[test]
fn an_object_may_give_each_name_its_strategy() {
    has_field("", r#"{"Ann":"<","Bob":">"}"#, ANN_AND_BOB);
    says(&run("rps score", r#"{"entrants":["<",">"]}"#), 2, &[":1:13: ", "pass that part alone"]);
}

#[test]
fn a_strategy_may_be_in_groups_or_in_ten_columns() {
    has_field("", "name,strategy\nAnn,r rps rps rps\nBob,>", ANN_AND_BOB);
    let form = "Who,Opening,rvr,rvp,rvs,pvr,pvp,pvs,svr,svp,svs\nAnn,r,r,p,s,r,p,s,r,p,s\n\
                Bob,Rock,Paper,PAPER,paper,scissors,P,R,r,p,r";
    has_field("", form, ANN_AND_BOB);
    says(&run("rps score", form.replace("Ann,r", "Ann,x")), 2, &[":2:5: entry 1 (Ann)"]);
}

#[test]
fn an_encoding_is_guessed_with_a_note_or_named() {
    let notes = has_field("", b"Der \x84Spa\xdf\x93,<\nBob,>", ["Der „Spaß“", "Bob"]);
    assert!(notes.contains("windows-1252") && notes.contains("--encoding"), "{notes}");
    assert_eq!(has_field("--encoding windows-1250", b"\xa3ukasz,<\nBob,>", ["Łukasz", "Bob"]), "");
    let utf16 = "rrpsrpsrps rpppsprrpr".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    says(&run("rps score", &utf16), 2, &[":1:2: expected text, found a zero byte", "--encoding"]);
    assert_eq!(run("rps score --encoding utf-16le", &utf16).stdout, "5 9\n");
    says(&run("rps score --encoding klingon", ""), 2, &["expected an encoding"]);
}

#[test]
fn a_separator_may_be_named() {
    has_field("--separator '~'", "Ann~<\nBob~>", ANN_AND_BOB);
    says(&run("mix --apart b", "a~b\n1~2"), 2, &["a~b (1)", "--separator"]);
    let names = "Lee, Ann\nLee, Bob";
    says(&run("mix --no-header --apart 1", names), 1, &["impossible"]);
    says(&run("mix --no-header --apart 1 --separator none", names), 0, &[]);
}

#[test]
fn twenty_faulty_rows_are_shown_and_the_rest_counted() {
    let rows = (1..=25).map(|number| format!("P{number},rrpsrpsrp")).join("\n");
    let ran = run("rps score", format!("name,strategy\nAnn,<\n{rows}"));
    says(&ran, 2, &[":3:4: entry 2 (P1)", ":22:5: entry 21 (P20)", "and 5 more faulty rows"]);
    assert_eq!(ran.stderr.matches("error:").count(), 20);
    says(&run("deck check", "AS\n1S\n5H\n5X"), 2, &[":2:1: card 2", ":4:1: card 4"]);
    says(&run("mix --apart b", "a,b\n1\n2,x\n3,y,z\n4,z"), 2, &[":2:2: ", ":4:5: "]);
}

#[test]
fn an_empty_row_keeps_nothing_apart() {
    says(&run("mix --apart artist", "title,artist\nT,x\n\"\",\"\"\nU,x"), 1, &["impossible"]);
}

#[test]
fn a_separator_too_many_is_an_error_even_before_an_empty_cell() {
    let songs = "title,artist,note\nHere, There,Ivo,\nU,Ivo,\nV,Uma,";
    says(&run("mix --apart artist", songs), 2, &[":2:17: expected a row of 3 cells, found 4"]);
}

#[test]
fn json_is_mixed_as_json() {
    let songs = r#"[{"title":"T","artist":"x"},{"title":"U","artist":"y","n":[1]},{"artist":"x"}]"#;
    let parse = |text: &str| serde_json::from_str::<Vec<Value>>(text).unwrap();
    let given = parse(songs);
    let mixed = parse(&run("mix --apart artist", songs).stdout);
    assert!(mixed == given || mixed.iter().eq(given.iter().rev()), "{mixed:?}");
    let table = run("mix --apart artist --format csv", songs).stdout;
    assert_eq!(table.lines().step_by(2).collect_vec(), ["title,artist,n", "U,y,[1]"]);
}

#[test]
fn csv_has_commas_and_a_mark_if_asked() {
    let tabs = "title\tartist\nHere, There\tx";
    assert_eq!(run("mix --apart 2 --format csv", tabs).stdout, "title,artist\n\"Here, There\",x\n");
    assert_eq!(run("mix --apart 2 --bom", tabs).stdout, format!("\u{feff}{tabs}\n"));
    assert!(run("rps score --format csv --bom", "< >").stdout.starts_with("\u{feff}entry,"));
    assert_eq!(run("rps score --format json --bom", "< >").stdout, "[5,9]\n");
}

#[test]
fn cards_are_read_as_programs_and_poker_players_write_them() {
    for (written, cards) in
        [("AsKdTh2c", "10H 2C AS KD"), ("SA H5", "5H AS"), ("0C", "10C"), ("X1 X2", "J J")]
    {
        let dealt = run("deck shuffle --rules none -i -", written).stdout;
        assert_eq!(dealt.split_whitespace().sorted().join(" "), cards);
    }
}

#[test]
fn a_spelt_out_first_card_is_no_title() {
    says(&run("deck check --partial", "Four D\n7H\n9S"), 2, &[":1:1: card 1"]);
}

#[test]
fn a_card_that_comes_twice_is_noted() {
    says(&run("deck check --partial", "AS 5H AS"), 0, &["AS is there twice"]);
    assert_eq!(run("deck check --partial", "J 5H J").stderr, "");
}

#[test]
fn no_cell_becomes_a_formula_whatever_the_spreadsheet_splits_on() {
    let report = run("rps score --format csv", "name,strategy\nx;=1+1;,<\n\"y;\"\"@a\",>").stdout;
    assert!(report.contains(",x;'=1+1;,") && report.contains(r#""y;'""@a""#), "{report}");
    let converted = run("mix --apart 1 --format csv", "a\tb\tc\td\n=1+1\t-5\t+\t-A1");
    assert_eq!(converted.stdout, "a,b,c,d\n'=1+1,-5,+,'-A1\n");
    says(&converted, 0, &["2 cells", "apostrophe"]);
}

#[test]
fn direction_marks_are_dropped_from_names() {
    let field = "a\u{200e}b\u{200f}c\u{61c}d,\u{200e}<\nBob,>";
    assert!(run("rps standings", field).stdout.contains("abcd"));
}

#[test]
fn the_cards_may_be_one_column_of_a_table() {
    let expected = stdout("parlor deck shuffle AS 3H 5D --seed 1");
    let shuffle =
        |table, flag| format!("printf '{table}' | parlor deck shuffle -i - --seed 1 {flag}");
    for (table, flag) in [
        (r"Card,Remarks\nAS,x\n3H,y\n5D,z", "--card-column card"),
        (r"Remarks;Card\nlike KS;AS\n;3H\nbent;5D", "--card-column 2"),
        (r#"[{"n":1,"card":"AS"},{"n":2,"card":"3H"},{"n":3,"card":"5D"}]"#, "--card-column card"),
    ] {
        assert_eq!(stdout(&shuffle(table, flag)), expected);
        fails(2, &shuffle(table, ""), "name it with --card-column");
    }
    fails(2, &shuffle(r"Card,Remarks\nbanana,split\n3H,y", "--card-column card"), ":2:1: card 1: ");
}
