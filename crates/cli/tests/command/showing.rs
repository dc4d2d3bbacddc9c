//! How `mix` is told a design, shows it, and judges it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    designing::mix,
    support::{fails, sh, stdout},
};

const PRIMING: &str = "parlor mix -i deck/inputs/priming.csv";

fn json_of(script: &str) -> Value {
    serde_json::from_str(&sh(&format!("{script} --format json")).stdout).unwrap()
}

#[test]
fn check_accepts_each_design_and_names_the_flag_that_an_edit_breaks() {
    let practice = "--lists group --blocks block --first-block practice";
    for (table, flags, edit, rule) in [
        ("priming", "--lists group=B,A", "3s/^1,B/1,A/;4s/^1,B/1,A/", "lists"),
        ("priming", practice, "2s/practice/first/", "first-block"),
        (
            "priming",
            "--lists group --blocks block --last-block practice",
            "2s/first/practice/",
            "last-block",
        ),
        ("attraction", "--rotate item=noun,verb --within block", "2d", "rotate"),
        ("attraction", "--rotate block,item=noun,verb --repeat 2", "2d", "repeat"),
        ("exam", "--sample topic=3 --sample topic:sums=1 --spread", "2d", "sample"),
        (
            "patients",
            "--assign arm=+a,-b --within site,sex --format csv",
            "2s/+a/-b/;t;2s/-b/+a/",
            "assign",
        ),
        (
            "words",
            "--assign 'k=2' --blocks k --block-order balanced",
            "2,13y/12/21/;2,13s/^2/1/",
            "block-order",
        ),
        ("words", "--number --passes 2", "2s/,1,1$/,1,2/", "number"),
        ("words", "--assign k=2 --mark k=1", "2s/0$/1/", "mark"),
    ] {
        let made = format!("parlor mix -i deck/inputs/{table}.csv {flags} -n 4 --seed 1");
        let flags = flags.trim_end_matches(" --format csv");
        assert_eq!(
            json_of(&format!("{made} | parlor mix {flags} --check"))["valid"],
            true,
            "{flags}"
        );
        let spoiled = json_of(&format!("{made} | sed '{edit}' | parlor mix {flags} --check"));
        let breaches = spoiled["breaches"].as_array().unwrap();
        assert!(breaches.iter().any(|breach| breach["rule"] == rule), "{flags}: {spoiled}");
    }
}

#[test]
fn check_names_the_flags_that_it_cannot_judge() {
    let flags = "--check --sample 2 --spread --blocks b --block-order random --number --seed 1";
    let script = mix(r"list,b\n1,x\n1,y\n2,y\n2,x", flags);
    assert_eq!(json_of(&script)["unjudged"], json!(["spread", "block-order", "number", "seed"]));
    fails(0, &script, "to check --spread, --block-order, --number, --seed");
    assert_eq!(
        json_of(&mix(r"k\na\nb", "--header-row 1 --check --sample 2"))["unjudged"],
        json!([])
    );
}

#[test]
fn check_calls_no_doubtful_design_simply_valid() {
    let crossed = "--lists g --blocks b --block-order balanced";
    for (table, flags, rule) in [
        (r"g,b\n1,A,x\n1,A,y\n2,B,y\n2,B,x\n3,A,x\n3,A,y\n4,B,y\n4,B,x", crossed, "block-order"),
        (r"g\n1,\n1,A\n2,B", "--lists g", "lists"),
        (r"b\n1,try\n1,main\n2,main", "--blocks b --first-block try", "first-block"),
        (r"t\n1,s\n1,w\n2,s\n2,w\n2,w", "--sample t:s=1", "sample"),
        (r"item,c\n1,1,a\n1,2,b\n2,1,a\n2,2,b", "--rotate item=c", "rotate"),
        (r"w,t\n1,a,1\n1,a,1\n1,b,1\n1,b,1\n1,,2\n1,,2", "--assign t=2 --together w", "assign"),
    ] {
        let found = json_of(&mix(&format!("list,{table}"), &format!("--check {flags}")));
        assert_eq!(found["breaches"][0]["rule"], rule, "{flags}");
    }
    for (table, flags, rule) in [
        (r"s\n1,old\n1,new\n2,old\n2,new", "--assign s=old,new", "assign"),
        (r"g\n1,A\n2,A", "--lists g", "lists"),
        (r"i,c\n1,1,a\n1,2,b\n2,1,b\n2,2,b", "--rotate i=c", "rotate"),
    ] {
        let found = json_of(&mix(&format!("list,{table}"), &format!("--check {flags}")));
        assert_eq!(found["unjudged"], json!([rule]), "{flags}");
    }
}

#[test]
fn each_of_the_tables_lists_has_its_own_blocks_counterbalanced() {
    let flags = "--lists g --blocks b --block-order balanced -n 12";
    let made = mix(r"g,b\n,x\n,y\nA,p\nB,q", &format!("{flags} --seed 1"));
    let blocks = sh(&format!("{made} | sed 1d | cut -d, -f3")).stdout.replace('\n', "");
    let orders = Vec::from_iter(blocks.as_bytes().chunks(3));
    // The square of three blocks has all six of their orders.
    assert_eq!((orders.len(), BTreeSet::from_iter(&orders).len()), (12, 12), "{blocks}");
    let checked = json_of(&format!("{made} | parlor mix --check {flags}"));
    assert_eq!((&checked["valid"], &checked["unjudged"]), (&json!(true), &json!([])));
}

#[test]
fn a_named_column_of_lists_is_written_without_a_count() {
    assert_eq!(sh(&mix(r"k\na", "--header-row 1 --list-column p")).stdout, "p,k\n1,a\n");
}

#[test]
fn giving_up_on_what_spread_has_left_names_it() {
    let flags = "--sample 2 --spread --apart a -n 2 --seed 3";
    fails(3, &mix(r"id,a\n1,x\n2,x\n3,y\n4,z", flags), "try another seed or drop --spread");
}

#[test]
fn a_sound_design_gets_one_note() {
    fails(0, &format!("{PRIMING} --lists group=A"), "(A in turn) and 12 shared rows");
    assert_eq!(
        sh(&format!("{PRIMING} --lists group -n 2 --seed 1")).stderr,
        "note: each list has 12 rows, made of the rows of one group (A, B in turn) and 2 shared rows\n"
    );
}

#[test]
fn a_likely_mistake_gets_a_note_with_its_remedy() {
    let confounded = r"item,group,cond\n1,A,easy\n1,B,hard\n2,B,easy\n2,A,hard";
    let lopsided =
        "lopsided in cond: list 1 has 2 rows with cond = easy, but the average list has 1";
    fails(0, &mix(confounded, "--rotate item=group"), lopsided);
    fails(0, &mix(confounded, "--rotate item=group"), "pass --lists group instead of --rotate");
    fails(
        0,
        &mix(confounded, "--rotate item=group -n 2 2>/dev/null | parlor mix --check"),
        lopsided,
    );
    let mistyped = r"i,c\n1,a\n1,b\n2,a\n2,bb\n3,a\n3,b";
    fails(
        0,
        &mix(mistyped, "--rotate i=c"),
        "input:5: item \"2\" has the conditions a, bb, but other items",
    );
    fails(0, &mix(r"list,k\n1,a\n2,b", "--apart k"), "its rows are mixed into one list");
    let unequal = mix(r"list,k\n1,a\n1,b\n1,a\n2,a", "--check --apart k");
    fails(0, &unequal, "the lists differ in length, from 1 to 3 rows");
    let passages = "parlor mix -i deck/inputs/exam.csv --sample 5 --together passage -n 9 --seed 1";
    fails(0, passages, "the lists differ in length, from 5 to");
}

#[test]
fn a_summary_counts_combinations_with_their_zeros() {
    let script = mix(r"g,k\nA,x\nA,x\nB,y", "--lists g -n 2 --summary g k --seed 1");
    let count = |g, k, count| json!({ "values": { "g": g, "k": k }, "count": count });
    let counts = [count("A", "x", 2), count("A", "y", 0), count("B", "x", 0), count("B", "y", 0)];
    assert_eq!(json_of(&script)["lists"][0], json!({ "list": 1, "rows": 2, "counts": counts }));
    let as_it_stands =
        mix(r"p,k\nq,=x\nq,y\nr,y", "--check --list-column p --summary --format csv");
    assert_eq!(stdout(&as_it_stands), "p,rows,k==x,k=y\nq,2,1,1\nr,1,0,1\n");
}

#[test]
fn added_columns_are_spelt_in_each_format() {
    let flags = "--header-row 1 --assign 'a\"=x;y,X;y ' -n 1 --list-column p --number --seed 1";
    fails(2, &mix(r"w\ncat", flags), "differ only in case or spacing");
    let flags = "--assign ok=1 -n 1 --list-column 'p;q' --number --seed 1";
    assert_eq!(stdout(&mix(r"w;v\ncat;1", flags)), "\"p;q\";w;v;ok;position\n1;cat;1;1;1\n");
    assert_eq!(
        stdout(&mix(r#"[{"w": "cat"}]"#, flags)),
        "[\n  {\"p;q\": 1, \"w\": \"cat\", \"ok\": 1, \"position\": 1}\n]\n"
    );
}

#[test]
fn a_design_that_makes_no_sense_is_refused_with_the_way_out() {
    let attraction = "parlor mix -i deck/inputs/attraction.csv";
    for (flags, expected) in [
        ("--rotate item=noun", "pass --rotate item=noun,verb"),
        (
            "--rotate item=noun,verb --within noun",
            "attraction.csv:4:5: the rows of item \"1\" differ",
        ),
        ("--rotate item=noun,verb --lists block", "both say which rows a list gets"),
        ("--lists block=A,C", "the values of block are A, B"),
        ("--sample block:C=1", "no row has block = C"),
        ("--sample block=1 --sample noun:sg=1", "for the same column"),
        ("--sample block=1 --sample block=2", "must be the quota for one value"),
        ("--blocks block --first-block A --last-block A", "named twice"),
        ("--first-block A", "name their column with --blocks"),
        ("--within block", "neither is given"),
        ("--spread", "no --sample"),
        ("--assign block=2", "has a column `block` already"),
        ("--assign arm=2 --sample arm=1", "is assigned after the rows are chosen"),
        ("--assign position=2 --number", "two flags add a column `position`"),
        ("-n 2 --list-column item", "--list-column NAME"),
        ("--summary --count", "run it on its own"),
    ] {
        fails(2, &format!("{attraction} {flags}"), expected);
    }
}

#[test]
fn truth_values_and_formatted_numbers_reach_a_program_as_they_were_meant() {
    let script = mix(r"ok,p,mixed\nFalse,0.50,TRUE\n,1,x", "--blocks p --format objects");
    let rows: Value = serde_json::from_str(&stdout(&script)).unwrap();
    let first = json!({ "ok": false, "p": "0.50", "mixed": "TRUE" });
    assert_eq!(rows, json!([first, { "ok": null, "p": "1", "mixed": "x" }]));
    fails(0, &script, "input:2: column p is written as text, because `0.50`");

    let workbook = mix(r#"ok,w\nFALSE,"a\r\nb""#, "--format xlsx");
    let read_back = stdout(&format!("{workbook} | parlor mix --format objects"));
    assert_eq!(read_back, "[\n  {\"ok\": false, \"w\": \"a\\nb\"}\n]\n");
}

#[test]
fn a_playlist_is_written_so_that_a_player_finds_its_tracks() {
    let folder = tempfile::tempdir().unwrap();
    let within = |script: &str| sh(&format!("cd {}; {script}", folder.path().display()));
    let marked = within("echo a.mp3 > p.m3u; parlor mix -i p.m3u --bom");
    assert!(marked.stdout == "a.mp3\n" && marked.stderr.contains("--bom is for CSV"));
    let has_note = |script| within(script).stderr.contains("relative paths");
    assert!(has_note("parlor mix -i p.m3u --out-dir other"));
    assert!(!has_note("parlor mix -i p.m3u --out-dir ."));
    assert!(!has_note("echo /m/a.mp3 > q.m3u; parlor mix -i q.m3u --out-dir third"));
}
