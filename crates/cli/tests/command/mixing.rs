//! `mix`, as an experimenter and a listener use it.

use std::fs;

use crate::support::{fails, sh, stdout};
use itertools::Itertools;

const WORDS: &str = "parlor mix -i deck/inputs/words.csv";
const RULES: &str = "--max-run response=3 --gap word=5";

fn mix(table: &str, flags: &str) -> String {
    format!("printf '{table}' | parlor mix {flags}")
}

#[test]
fn forty_participants_get_a_list_each_and_no_file_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lists");
    let command = format!("{WORDS} {RULES} --repeat 30 --seed 1");
    let to_files = format!("{command} -n 40 --out-dir {}", path.display());
    assert!(sh(&to_files).stderr.contains("these 40 orders were drawn by MCMC"));

    let files = (1..=40).map(|number| path.join(format!("list-{number:03}.csv"))).collect_vec();
    let lists = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect_vec();
    assert_eq!(lists.iter().sorted().dedup().count(), 40);
    assert_eq!(lists[0], stdout(&command));
    for (file, list) in files.iter().zip(&lists) {
        let rows = list.lines().skip(1).map(|row| row.split_once(',').unwrap()).collect_vec();
        assert!(rows.iter().sorted().dedup_with_count().map(|(times, _)| times).eq([30; 12]));
        assert!(rows.windows(4).all(|four| four.iter().any(|row| row.1 != four[0].1)));
        assert!(rows.windows(6).all(|six| six[1..].iter().all(|row| row.0 != six[0].0)));
        let checked = stdout(&format!("parlor mix {RULES} --check -i {}", file.display()));
        assert_eq!(checked, "valid: 360 rows, 0 breaches\n");
    }

    fs::remove_file(&files[0]).unwrap();
    fails(2, &to_files, "list-002.csv is there already");
    assert!(!files[0].exists());
}

#[test]
fn a_list_is_the_same_whatever_the_count() {
    for rules in ["--apart word", "--passes 3 --gap word=4 --blocks response"] {
        let command = format!("{WORDS} {rules} --seed 5");
        let three = stdout(&format!("{command} -n 3"));
        assert!(three.starts_with(&stdout(&format!("{command} -n 2"))));
        let mut first =
            three.lines().filter_map(|it| it.strip_prefix("list,").or(it.strip_prefix("1,")));
        assert_eq!(first.join("\n") + "\n", stdout(&command));
        stdout(&format!("{command} -n 3 | parlor mix {rules} -n 3 --check"));
    }
    let apart = stdout(&format!("{WORDS} --apart response --seed 2"));
    assert_eq!(stdout(&format!("{WORDS} --gap response=1 --seed 2")), apart);
}

#[test]
fn several_lists_keep_the_format_of_one() {
    for (table, lists) in [
        (r"a;b\nx;1", "list;a;b\n1;x;1\n2;x;1\n"),
        (r"a\nLee, Ann", "list,a\n1,\"Lee, Ann\"\n2,\"Lee, Ann\"\n"),
        (r#"["a", "b"]\n[5, 6]"#, "[\"list\", \"a\", \"b\"]\n[1, 5, 6]\n[2, 5, 6]\n"),
        (r#"[{"a": 5}]"#, "[\n  {\"list\": 1, \"a\": 5},\n  {\"list\": 2, \"a\": 5}\n]\n"),
        (
            r#"[["a", "b"], [5, 6]]"#,
            "[\n  [\"list\", \"a\", \"b\"],\n  [1, 5, 6],\n  [2, 5, 6]\n]\n",
        ),
    ] {
        assert_eq!(stdout(&mix(table, "--apart a -n 2")), lists);
    }
    assert_eq!(stdout(&mix("x,y", "--no-header --gap 2:y=1 -n 2")), "1,x,y\n2,x,y\n");
    fails(2, &mix(r"list,a\n1,x", "-n 2"), "has a column `list` already");
}

#[test]
fn a_playlist_keeps_each_comment_beside_its_track() {
    let playlist = r"#EXTM3U\r\n#PLAYLIST:p\r\n# old\r\n#EXTINF:1,Ivo - A\r\na\r\n\r\n#EXTINF:2,Ivo; Uma - B\r\n#EXTGRP:g\r\nb\r\n#EXTINF:3,Uma - C\r\nc\r\nd\r\n# end";
    let mixed = stdout(&mix(playlist, "--gap artist=1 --split 'artist=;'"));
    let [a, b, c] = [
        "# old\n#EXTINF:1,Ivo - A\na\n",
        "#EXTINF:2,Ivo; Uma - B\n#EXTGRP:g\nb\n",
        "#EXTINF:3,Uma - C\nc\n",
    ];
    let valid = [[a, c, "d\n", b], [c, a, "d\n", b], [b, "d\n", a, c], [b, "d\n", c, a]];
    let valid = valid.map(|tracks| format!("#EXTM3U\n#PLAYLIST:p\n{}# end\n", tracks.concat()));
    assert!(valid.contains(&mixed), "{mixed}");

    let bare = tempfile::Builder::new().suffix(".M3U").tempfile().unwrap();
    fs::write(&bare, "x/Ivo - A, B.mp3\nx/Ivo - C.mp3\n").unwrap();
    let command = format!("parlor mix --apart artist -i {}", bare.path().display());
    fails(1, &command, "2 of 2 rows have artist = Ivo");
}

#[test]
fn a_heading_with_a_colon_wins_and_case_can_count() {
    let table = r"k,k:a\na,1\na,2\nA,2";
    let first_breach = |flags: &str| {
        sh(&mix(table, &format!("--check {flags}"))).stdout.lines().nth(1).map(str::to_owned)
    };
    assert_eq!(
        first_breach("--gap k:a=1").unwrap(),
        "rows 2 and 3: both have k:a = 2, and they are neighbours (--gap)"
    );
    assert_eq!(
        first_breach("--gap 1:a=1").unwrap(),
        "rows 1 and 2: both have k = a, and they are neighbours (--gap)"
    );
    assert_eq!(first_breach("--gap k:a:1=1"), None);
    assert!(first_breach("--max-run k=2").is_some());
    assert_eq!(first_breach("--max-run k=2 --match-case"), None);
}

#[test]
fn each_element_of_a_json_list_is_a_value() {
    for (ivo, uma) in [(r#""Ivo""#, r#""Uma""#), (r#"{"id":1,"n":"I"}"#, r#"{"id":2,"n":"U"}"#)] {
        let tracks = format!(r#"[{{"by":[{ivo}]}}, {{"by":[{uma}]}}, {{"by":[{ivo}, {uma}]}}]"#);
        let checked = sh(&mix(&tracks, "--apart by --check")).stdout;
        assert!(checked.starts_with("not valid: 3 rows, 1 breach\nrows 2 and 3: "), "{checked}");
    }
}

#[test]
fn a_value_that_got_an_apostrophe_is_still_that_value() {
    let rule = "--gap ending:-ed=1";
    let written = mix(r"word;ending\na;-ed\nb;-ing\nc;-ed", &format!("{rule} --format csv"));
    assert!(stdout(&written).contains(",'-ed\nb,'-ing\n"));
    let checked = stdout(&format!("{written} | parlor mix {rule} --check"));
    assert_eq!(checked, "valid: 3 rows, 0 breaches\n");
}

#[test]
fn sizes_past_a_limit_are_refused() {
    let refused = |flags, expected| fails(2, &mix(r"a,b\nx,1\ny,2", flags), expected);
    refused("--gap a=0", "from 1 to 100000");
    refused("--max-run a=100001", "from 1 to 100000");
    refused("--max-run a", "a column and a number");
    refused("--split a=", "what separates");
    refused("--repeat 0", "1..=100000");
    refused("--repeat 1000 --passes 51", "the limit is 100000 rows");
    refused("-n 10001", "1..=10000");
    refused("-n 10000 --repeat 501", "the limit is 10000000");
    fails(2, &mix(r"a\n%030000d", "--repeat 10000 --header-row 1"), "256 MiB");
    let crowded = format!(r"a\nx\n{}", "y+".repeat(100));
    fails(2, &mix(&crowded, "--apart a --split a=+"), ":3:1: the limit is 100 values");
}

#[test]
fn exact_gives_up_rather_than_stir() {
    fails(3, &format!("{WORDS} {RULES} --repeat 30 --exact"), "without --exact");
}
