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
fn header_row_settles_the_header_for_every_verb() {
    let table = r"by,lab\non,Monday\nat,noon\nword,kind\nant,a\nelm,p";
    fails(2, &mix(table, "--apart kind"), "pass --header-row 4");
    assert_eq!(stdout(&mix(table, "--blocks kind --header-row 4")), "word,kind\nant,a\nelm,p\n");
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
        assert_eq!(stdout(&mix(table, "--blocks 1")), table);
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
