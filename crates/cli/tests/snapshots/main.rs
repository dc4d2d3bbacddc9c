//! Our exact output. `cargo xtask regen` rewrites these snapshots.
#![cfg(unix)]

mod deck;
mod dungeon;
mod rps;
mod seeds;
#[path = "../support/mod.rs"]
mod support;

use std::{env, fs, path::PathBuf};

use itertools::Itertools;
use support::{fixtures, sh};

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

/// `mix` is a verb of its own, although its fixtures are the deck's.
fn command_line(puzzle: &str, command: &str) -> String {
    if command.starts_with("mix ") {
        format!("parlor {command}")
    } else {
        format!("parlor {puzzle} {command}")
    }
}

/// Each command and what it prints, inside a border so that spaces at the ends count.
fn transcript(puzzle: &str, name: &str, commands: impl IntoIterator<Item = impl AsRef<str>>) {
    let run = |command: &str| {
        let command = command_line(puzzle, command);
        let ran = sh(&command);
        let stdout: String = ran.stdout.lines().flat_map(|line| ["│", line, "│\n"]).collect();
        format!("$ {command}\n{stdout}{}[status {}]\n", ran.stderr, ran.status)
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
    let mut text = String::new();
    let mut results = Vec::new();
    for path in files.sorted() {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (_, command) =
            commands.iter().find(|(stem, _)| name.starts_with(stem)).expect("a known stem");
        let command = command_line(puzzle, command);
        let ran = sh(&format!("cd {puzzle}/inputs && {command} -i {name}"));
        assert_eq!(ran.status, 0, "{name}: {}", ran.stderr);
        text += &format!(
            "{name} (CRC {:08x})\n{}",
            crc32fast::hash(&fs::read(&path).unwrap()),
            ran.stderr
        );
        results.push(format!("\n$ {command}\n{}", ran.stdout));
    }
    results.dedup();
    assert_eq!(results.len(), commands.len(), "{}", results.concat());
    snapshot(puzzle, "inputs", &(text + &results.concat()));
}
