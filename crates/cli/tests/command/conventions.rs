//! What holds for the whole command line: help, seeds, statuses, pipes and harmless output.

use crate::support::{fails, pty::Pty, sh, stdout};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// The verbs that `help` lists.
fn verbs(help: &str) -> Vec<String> {
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|verb| !["help", ""].contains(verb))
        .map(String::from)
        .collect()
}

#[test]
fn every_help_has_examples_that_work() {
    let mut pages = vec![stdout("parlor")];
    pages.extend(
        ["mix", "exam", "completions"].map(|verb| stdout(&format!("parlor {verb} --help"))),
    );
    for puzzle in ["rps", "deck", "dungeon"] {
        pages.extend(
            verbs(&stdout(&format!("parlor {puzzle} --help")))
                .iter()
                .map(|verb| stdout(&format!("parlor {puzzle} {verb} --help"))),
        );
    }
    assert_eq!(pages.len(), 21);
    // Some examples write a file.
    let scratch = tempfile::tempdir().unwrap();
    let run = |example: &str| stdout(&format!("cd '{}' && {example}", scratch.path().display()));
    for page in pages {
        for example in page.split_once("\nExample").expect(&page).1.lines().skip(1) {
            let shown =
                if example.contains(" play") { Pty::run(example).game() } else { run(example) };
            assert!(!shown.is_empty(), "{example}");
        }
    }
}

#[test]
fn completions_complete() {
    let complete = |words: &str, flag: &str, start: &str| {
        let count = words.split(' ').count();
        let script = format!(
            r#"eval "$(parlor completions bash)"; COMP_WORDS=({words} {start}); COMP_CWORD={count}
            _parlor parlor {start} {flag}; echo $COMPREPLY"#
        );
        stdout(&format!("bash -c '{script}'"))
    };
    assert_eq!(complete("parlor deck", "deck", "sh"), "shuffle\n");
    assert_eq!(complete("parlor deck shuffle --deck", "--deck", "eu"), "euchre\n");
    for shell in ["zsh", "fish", "powershell"] {
        assert!(stdout(&format!("parlor completions {shell}")).contains("standings"));
    }
}

/// Whatever fish offers for these flags, the command accepts.
#[test]
fn fish_offers_the_values_of_flags() {
    let script = stdout("parlor completions fish");
    for (verb, flag, count) in [
        ("deck shuffle", "deck", 3),
        ("deck shuffle", "rules", 4),
        ("deck shuffle", "encoding", 4),
        ("deck shuffle", "separator", 2),
        ("dungeon render", "facing", 4),
        ("rps score --all", "format", 3),
    ] {
        let rule = script.split("complete -c").find(|rule| rule.contains(&format!("-l {flag} ")));
        let offers = rule.unwrap().split_once(" -a \"").expect(flag).1.lines().collect_vec();
        assert_eq!(offers.len(), count, "{flag}");
        for offer in offers {
            stdout(&format!("parlor {verb} --{flag} {}", offer.split_once("\\t").unwrap().0));
        }
    }
}

/// Seeded output is a promise. If this fails, the code is wrong, not the test.
#[test]
fn a_seed_gives_the_same_output_for_good() {
    let line = |script| stdout(script).trim_end().replace('\n', "/");
    assert_eq!(
        line("parlor deck shuffle --seed 0"),
        "3D AS 4C 7D 9C 2S KC 8S J JD 8H 6S 4D AC QD 6C 4H 10D QC 2H QS 8D JH 7C J 7S 2C QH 10C 5S 10H 5D 3S AD 9H JC 6H JS 3C 6D AH 9D 5C 3H 9S KD 10S 5H 8C KH 2D 4S 7H KS"
    );
    assert_eq!(
        line("parlor deck shuffle AS 3S 5H 7H J J -n 2 --seed 18446744073709551615"),
        "5H J AS J 7H 3S/3S 7H J J AS 5H"
    );
    assert_eq!(
        line("parlor deck shuffle --deck piquet --packs 3 --seed 4294967296"),
        "JC 8D JC 9S 7H JC AS QH 10D AC 10H QD 8C QD 7C QH 7S AD 9S AD 7C AS 9C 7D JS 9H JD AH QC 8D QC 8S AC JH 9D JS KD 10C 7H KS 8D AH 7S 10C KH 9C KH JD AH 10C 8S 10D 7S 10H QS 9D JH 7D JS KD 10S KC 10S 7H 9D 7C 9S KC 10H AD 9H JD KS 8C QD 10S 8C KD 8S JH AC 8H QS 7D 9C QS 8H KS 8H KC 9H QC AS QH 10D KH"
    );
    assert_eq!(
        line("parlor mix -i deck/inputs/playlist.csv --apart 2 --seed 3"),
        "title,composer/Clair de lune,Debussy/Greensleeves,/Rêverie,Debussy/Boléro,Ravel/\"Pavane, Op. 50\",Fauré/La Mer,Debussy/Sicilienne,Fauré"
    );
    assert_eq!(
        line("parlor dungeon generate --width 9 --height 6 --seed 4294967297"),
        "#########/#S......#/#####.###/#.......#/#G###.###/#########"
    );
}

#[test]
fn without_a_seed_every_run_differs_and_a_maze_tells_its_seed() {
    assert_ne!(stdout("parlor deck shuffle"), stdout("parlor deck shuffle"));
    let drawn = sh("parlor dungeon generate --width 41 --height 41");
    let seed = drawn.stderr.split(' ').nth(2).unwrap();
    assert_eq!(
        stdout(&format!("parlor dungeon generate --width 41 --height 41 --seed {seed}")),
        drawn.stdout
    );
}

#[test]
fn one_verbs_output_is_anothers_input() {
    assert_eq!(stdout("cat rps/published/three.txt | parlor rps score"), "13 17 12\n");
    for format in ["csv", "json"] {
        assert_eq!(
            stdout(&format!(
                "parlor rps standings -i rps/inputs/entrants.csv --format {format} | parlor rps score"
            )),
            "17 13 12\n"
        );
    }
    for format in ["text", "json"] {
        assert!(
            stdout(&format!(
                "parlor deck shuffle --packs 2 --format {format} | parlor deck check --packs 2"
            ))
            .starts_with("superb")
        );
    }
    let solve = |format| {
        stdout(&format!(
            "parlor dungeon generate --width 30 --height 17 --seed 5 --format {format} | parlor dungeon solve -i -"
        ))
    };
    assert_eq!(solve("text"), solve("json"));
    assert!(
        stdout("parlor dungeon solve --to 1,7 | parlor dungeon walk - --format json")
            .starts_with(r#"{"x":1,"y":7,"#)
    );
}

#[test]
fn a_pipe_that_is_not_read_is_mentioned() {
    assert!(sh("echo AS | parlor deck shuffle").stderr.contains("only with -i -"));
    assert_eq!(sh("echo f | parlor dungeon walk -").stderr, "");
}

#[test]
fn no_is_status_1_and_giving_up_is_3() {
    fails(1, "parlor deck shuffle AS 2S", "2 of 2 cards are spades");
    fails(1, "printf 'a\\nx\\nX\\n' | parlor mix --apart a", "2 of 2 rows have a = x");
    fails(1, "printf 'S#G\\n###\\n###' | parlor dungeon solve -i -", "no route leads to x=2, y=0");
    let trials = (0..243)
        .map(|trial| (0..5).map(|factor| trial / 3_u32.pow(factor) % 3).join(","))
        .join("\n");
    let mix = format!("echo '{trials}' | parlor mix --no-header --apart 1 2 3 4 5");
    assert_eq!(stdout(&mix).lines().count(), 243);
    fails(3, &format!("{mix} --exact --seed 1"), "without --exact");
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let long = [
        "deck shuffle -n 99999999",
        "rps standings --all",
        "rps score --all --format csv",
        "rps standings --all --format json",
    ];
    for command in long {
        assert_eq!(
            sh(&format!("(parlor {command}; echo $? >&2) | head -c 1")).stderr,
            "0\n",
            "{command}"
        );
    }
    if cfg!(target_os = "linux") {
        for command in long.into_iter().chain(["dungeon render", "completions bash", "--help", ""])
        {
            fails(2, &format!("parlor {command} > /dev/full"), "cannot write the output");
        }
        assert_eq!(sh("parlor rps score rr 2> /dev/full").status, 2);
    }
}

#[test]
fn a_closed_pipe_never_turns_no_into_yes() {
    for command in [
        "yes x | head -n 50000 | parlor mix --no-header --apart 1 --check",
        "yes x | head -n 50000 | parlor mix --no-header --apart 1 --check --format csv",
        "yes AS | head -n 9000 | parlor deck check --format json",
        "(yes 'AS 5D' | head -n 50000; echo AS 2S) | parlor deck check --partial --each-line",
        // This is written only when the verb has ended.
        "(sleep 0.2; echo AS 2S) | parlor deck count -i -",
    ] {
        let ran = sh(&format!("({command}; echo $? >&2) | true"));
        assert_eq!(ran.stderr.lines().last(), Some("1"), "{command}");
    }
}

#[test]
fn names_stay_text() {
    let field = r#"printf '=1+1,rrrrrrrrrr\n"a\033[2J\nb\302\233\342\200\256",ssssssssss\n'"#;
    for verb in [
        "standings",
        "table",
        "match",
        "standings --format json",
        "table --format csv",
        "score --format csv",
    ] {
        let shown = stdout(&format!("{field} | parlor rps {verb}"));
        assert!(
            shown.contains("[2J") && !shown.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{verb}: {shown}"
        );
        assert_eq!(shown.contains(",'=1+1,"), verb.ends_with("csv"));
    }
    for script in [
        r"printf 'a\033[2J,rr\nb,ssssssssss' | parlor rps score",
        r#"parlor rps score -i "$(printf 'a\033[2J')""#,
    ] {
        fails(2, script, r"a\u{1b}[2J");
    }
    let mixed = Pty::run(r"printf 'a\nx\033[2Jy' | parlor mix --apart a").ends_with(0);
    assert!(mixed.contains(r"x\u{1b}[2Jy"));
    Pty::run(r#"parlor rps score --rounds "$(printf '\033[?25l')""#).ends_with(2);
}

#[test]
fn tables_line_up_with_accented_and_wide_names() {
    let names = ["Zoë", "Zoe\u{301}", "じゃんけん", "✊🏽", &"long".repeat(99)];
    let table = stdout(&format!(
        "echo '{}' | parlor rps standings",
        names.map(|name| format!("{name},rrrrrrrrrr")).join("\n")
    ));
    assert!(table.lines().map(str::width).all_equal() && table.len() < 1_000, "{table}");
}

#[test]
fn mix_keeps_every_row_as_it_was() {
    let rows = [
        "\"a;b\";1",
        "\"two\r\nlines\";2",
        "\"say \"\"hi\"\"\"; 3 ",
        "=é山🂡;4",
        "'Til;",
        "\"Heroes\" (live);6",
        "=é山🂡;4",
    ];
    let table = format!("title;n\n{}\n", rows.join("\n"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &table).unwrap();
    let mixed = stdout(&format!("parlor mix --apart n -i {}", file.path().display()));
    assert!(
        mixed.starts_with("title;n\n")
            && rows.iter().all(|row| mixed.contains(&format!("\n{row}\n")))
    );
    assert!(mixed.split('\n').sorted().eq(table.split('\n').sorted()));
}
