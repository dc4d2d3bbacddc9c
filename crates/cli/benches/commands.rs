//! Whole commands, from start to end: the binary reads a large file, and its output is discarded.
//!
//! `cargo bench -p cli -- TEXT` runs only the commands that contain TEXT.

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rps_core::Strategy;

const RUNS: usize = 5;

const COMMANDS: &[&str] = &[
    "deck check --each-line -i decks.txt",
    "deck check --each-line -i decks.txt --format json",
    "mix -i people.csv --check --apart site",
    "rps score -i entrants.csv",
    "rps score --each-line -i fields.txt",
    "mix -i people.csv --assign arm=3 --within site --seed 1",
    "mix -i people.csv --assign arm=a,a,a,b,b,c --within site --seed 1",
    "mix -i people.csv --balance site --seed 1",
    "mix -i twelve.csv --balance condition --seed 1",
    "mix -i twelve.csv --header-row 1 --seed 1",
    "mix -i factors.csv --apart a b c d e --seed 1",
    "mix -i items.csv --sample 1000 -n 1000 --summary --seed 1",
    "mix -i items.csv --rotate item=condition -n 1000 --summary --seed 1",
    "mix -i items.csv --sample 1000 --assign status=2 -n 1000 --summary --seed 1",
    "exam -i bank.csv --question text --choices A B C D --key key -n 1000 --seed 1 --out-dir out \
     --sample 100",
    "exam -i bank.csv --question text --choices A B C D --key key -n 1000 --seed 1 --out-dir out \
     --sample topic=10 --spread --passage passage --even-key",
];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (name, text) in [
        ("decks.txt", decks()?),
        ("fields.txt", fields()),
        ("people.csv", table("person,site", 100_000, |row| format!("P{row},S{}", row % 100))),
        ("entrants.csv", entrants()),
        ("twelve.csv", table("condition", 144, |row| (row % 12).to_string())),
        ("factors.csv", table("a,b,c,d,e", 243, factors)),
        ("items.csv", table("item,condition,category", 4_000, item)),
        ("bank.csv", table("topic,passage,text,A,B,C,D,key", 10_000, question)),
    ] {
        fs::write(folder.path().join(name), text)?;
    }
    // Cargo passes `--bench` too.
    let wanted = env::args().skip(1).find(|argument| argument != "--bench").unwrap_or_default();
    for arguments in COMMANDS.iter().filter(|arguments| arguments.contains(&wanted)) {
        let mut times: Vec<_> = (0..RUNS).map(|_| time(arguments, folder.path())).try_collect()?;
        times.sort();
        println!("{:>9.2?}  {arguments}", times[RUNS / 2]);
    }
    Ok(())
}

fn parlor(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(arguments.split(' '));
    command
}

fn time(arguments: &str, folder: &Path) -> Result<Duration> {
    let start = Instant::now();
    let ran = parlor(arguments).current_dir(folder).stdout(Stdio::null()).output()?;
    let elapsed = start.elapsed();
    ensure!(ran.status.success(), "{arguments}: {}", String::from_utf8_lossy(&ran.stderr));
    if arguments.contains("--out-dir") {
        fs::remove_dir_all(folder.join("out"))?;
    }
    Ok(elapsed)
}

/// 100,000 decks. Shuffling takes longer than checking, so each comes 100 times.
fn decks() -> Result<String> {
    Ok(String::from_utf8(parlor("deck shuffle -n 1000 --seed 1").output()?.stdout)?.repeat(100))
}

/// 100,000 fields of ten entrants.
fn fields() -> String {
    let all = Strategy::all().collect_vec();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    (0..100_000).map(|_| all.sample(&mut rng, 10).join(" ")).join("\n")
}

/// A million entrants with names.
fn entrants() -> String {
    let all = Strategy::all().collect_vec();
    table("name,strategy", 1_000_000, |row| format!("Pupil {row},{}", all[row % all.len()]))
}

fn table(header: &str, rows: usize, row: impl Fn(usize) -> String) -> String {
    format!("{header}\n{}\n", (0..rows).map(row).format("\n"))
}

/// Five factors of three levels.
fn factors(row: usize) -> String {
    (0..5).map(|factor| row / 3_usize.pow(factor) % 3).join(",")
}

/// Each item has four conditions, and one of five categories.
fn item(row: usize) -> String {
    format!("{},{},{}", row / 4, ["a", "b", "c", "d"][row % 4], row / 4 % 5)
}

/// A question of 80 letters and choices of 45. A topic has 1,000, and three in ten are on a passage.
fn question(row: usize) -> String {
    let passage = match row % 10 {
        0..3 => format!("Passage {}. {}", row / 10, "It goes on for a while. ".repeat(20)),
        _ => String::new(),
    };
    let choices = (1..=4).map(|choice| format!("{:.<45}", format!("Choice {choice} of {row}")));
    let text = format!("Question {row}");
    let key = ["A", "B", "C", "D"][row % 4];
    format!("{},{passage},{text:.<80},{},{key}", row / 1_000, choices.format(","))
}
