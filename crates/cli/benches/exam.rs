//! `exam` from start to end: the binary reads a large bank, and writes the papers and their keys.

use std::{fs, process::Command, time::Instant};

use anyhow::{Result, ensure};
use itertools::Itertools;

const QUESTIONS: usize = 10_000;
const RUNS: usize = 5;

const COMMAND: &str =
    "exam -i bank.csv --question text --choices A B C D --key key -n 1000 --seed 1";

/// A question of 80 letters and choices of 45, in ten topics. Three in ten are on a passage.
fn row(number: usize) -> String {
    let passage = match number % 10 {
        0..3 => format!("Passage {}. {}", number / 10, "It goes on for a while. ".repeat(20)),
        _ => String::new(),
    };
    let choices = (1..=4).map(|choice| format!("{:.<45}", format!("Choice {choice} of {number}")));
    let text = format!("Question {number}");
    let key = ["A", "B", "C", "D"][number % 4];
    format!("{},{passage},{text:.<80},{},{key}", number * 10 / QUESTIONS, choices.format(","))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let rows = (0..QUESTIONS).map(row).join("\n");
    fs::write(folder.path().join("bank.csv"), format!("topic,passage,text,A,B,C,D,key\n{rows}"))?;
    for flags in ["--sample 100", "--sample topic=10 --spread --passage passage --even-key"] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let mut parlor = Command::new(env!("CARGO_BIN_EXE_parlor"));
            parlor.current_dir(&folder).args(format!("{COMMAND} {flags} --out-dir out").split(' '));
            let start = Instant::now();
            let ran = parlor.output()?;
            times.push(start.elapsed());
            ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
            fs::remove_dir_all(folder.path().join("out"))?;
        }
        times.sort();
        println!("{flags}: 1,000 versions in {:.2?}, the median of {RUNS} runs", times[RUNS / 2]);
    }
    Ok(())
}
