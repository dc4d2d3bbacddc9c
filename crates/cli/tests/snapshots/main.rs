//! Our exact output. `cargo xtask regen` rewrites these snapshots.
#![cfg(unix)]

mod support;

use std::{env, fs, path::PathBuf};

use itertools::Itertools;
use support::{fixtures, pty::Pty, sh, stdout};

fn snapshot(puzzle: &str, name: &str, text: &str) {
    let root = env::var_os("PARLOR_SNAPSHOTS").map_or(fixtures(), PathBuf::from);
    let snapshot_path = root.join(puzzle).join("snapshots");
    insta::with_settings!({
        snapshot_path => snapshot_path,
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}

/// Each command and what it prints, inside a border so that spaces at the ends count.
fn transcript(puzzle: &str, name: &str, commands: impl IntoIterator<Item = impl AsRef<str>>) {
    let run = |command: &str| {
        let ran = sh(&format!("parlor {puzzle} {command}"));
        let stdout: String = ran.stdout.lines().flat_map(|line| ["│", line, "│\n"]).collect();
        format!("$ parlor {puzzle} {command}\n{stdout}{}[status {}]\n", ran.stderr, ran.status)
    };
    snapshot(puzzle, name, &commands.into_iter().map(|command| run(command.as_ref())).join("\n"));
}

fn in_formats(commands: &[&str], formats: &[&str]) -> Vec<String> {
    commands
        .iter()
        .cartesian_product(formats)
        .map(|(command, format)| format!("{command} --format {format}"))
        .collect()
}

/// Samples whose names begin alike must give one result, whose command is listed for that stem.
fn inputs(puzzle: &str, commands: &[(&str, &str)]) {
    let files = fs::read_dir(fixtures().join(puzzle).join("inputs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let (mut text, mut results) = (String::new(), Vec::new());
    for path in files.sorted() {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (_, command) =
            commands.iter().find(|(stem, _)| name.starts_with(stem)).expect("a known stem");
        let ran = sh(&format!("cd {puzzle}/inputs && parlor {puzzle} {command} -i {name}"));
        assert_eq!(ran.status, 0, "{name}: {}", ran.stderr);
        text += &format!(
            "{name} (CRC {:08x})\n{}",
            crc32fast::hash(&fs::read(&path).unwrap()),
            ran.stderr
        );
        results.push(format!("\n$ parlor {puzzle} {command}\n{}", ran.stdout));
    }
    results.dedup();
    assert_eq!(results.len(), commands.len(), "{}", results.concat());
    snapshot(puzzle, "inputs", &(text + &results.concat()));
}

#[test]
fn rps() {
    for verb in ["score", "standings", "table", "best"] {
        let top = if verb == "score" { "" } else { " --top 2" };
        let commands = [
            format!("{verb} -i rps/inputs/entrants.csv"),
            format!("{verb} -i rps/published/three.txt{top}"),
        ];
        let commands =
            commands.iter().map(String::as_str).skip(usize::from(verb == "best")).collect_vec();
        transcript("rps", verb, in_formats(&commands, &["text", "json", "csv"]));
    }
    let matches =
        ["match -i rps/published/two.txt", "match rrrrrrrrrr ssrrrrprrr --rounds 1000000000"];
    transcript("rps", "match", in_formats(&matches, &["text", "json", "csv"]));
    transcript("rps", "explain", in_formats(&["explain rpppsprrpr"], &["text", "json"]));
    transcript(
        "rps",
        "errors",
        [
            "score rrpsrpsrps rppxsprrpr",
            "score rrpsrpsrps rppp",
            "score rrpsrpsrps",
            "table --all",
            "match --all",
        ],
    );
    inputs("rps", &[("entrants", "standings")]);
}

#[test]
fn deck() {
    let both = |commands| in_formats(commands, &["text", "json"]);
    transcript(
        "deck",
        "shuffle",
        both(&["shuffle --deck euchre --jokers 1 -n 2 --seed 1", "shuffle AS 2S"]),
    );
    transcript(
        "deck",
        "check",
        both(&["check --deck euchre AS KS KH J 9D 9D", "check --partial --rules suit AS AH"]),
    );
    transcript("deck", "new-deck", ["check -i deck/published/new.json"]);
    transcript(
        "deck",
        "count",
        both(&["count AS 2S 3S J J", "count --deck euchre --seed 1", "count KS AH"]),
    );
    transcript("deck", "mix", both(&["mix -i deck/inputs/playlist.csv --apart composer --seed 1"]));
    transcript(
        "deck",
        "errors",
        ["check AS 11H", "shuffle AS --packs 2", "mix -i deck/inputs/playlist.csv --apart artist"],
    );
    inputs(
        "deck",
        &[
            ("hand", "shuffle --seed 1"),
            ("playlist", "mix --apart composer --seed 1 --format json"),
        ],
    );
}

#[test]
fn dungeon() {
    let published =
        [(3, 3, 0), (6, 4, 3), (4, 4, 1), (1, 5, 2), (7, 7, 3), (6, 6, 1), (8, 1, 2), (7, 6, 1)];
    transcript(
        "dungeon",
        "frames",
        published.map(|(x, y, facing)| format!("render --x {x} --y {y} --facing {facing}")),
    );
    let both = |commands| in_formats(commands, &["text", "json"]);
    transcript("dungeon", "walk", both(&["render --minimap", "walk bf --every"]));
    transcript("dungeon", "solve", both(&["solve --to 8,1", "solve --to 1,7"]));
    transcript(
        "dungeon",
        "generate",
        both(&["generate --width 12 --height 7 --loops 20 --seed 1"]),
    );
    transcript(
        "dungeon",
        "errors",
        ["render --x 2 --y 1", "render --x 10", "solve --to 0,0", "walk ffx", "play"],
    );
    inputs("dungeon", &[("maze", "walk fflfflf --minimap")]);
}

#[test]
fn dungeon_play() {
    let route = stdout(
        "parlor dungeon generate --width 21 --height 15 --seed 1 | parlor dungeon solve -i -",
    );
    let mut pty = Pty::run(&format!(
        "parlor dungeon play --seed 1 --moves {}",
        &route[..route.len() * 2 / 3]
    ));
    snapshot("dungeon", "play", &pty.game());
}
