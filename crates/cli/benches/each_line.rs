//! `--each-line` from start to end: the binary reads a file of cases, and its output is discarded.

use std::{
    fs::{self, File},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Result, ensure};
use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rps_core::Strategy;

const CASES: usize = 100_000;
const RUNS: usize = 5;

fn parlor(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(arguments.split(' '));
    command
}

fn main() -> Result<()> {
    // Shuffling takes longer than checking, so the decks come again.
    let decks = parlor("deck shuffle -n 1000 --seed 1").output()?.stdout.repeat(CASES / 1_000);
    let all = Strategy::all().collect_vec();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let fields = (0..CASES).map(|_| all.sample(&mut rng, 10).join(" ")).join("\n");

    let file = tempfile::NamedTempFile::new()?;
    for (arguments, cases) in [
        ("deck check --each-line", &decks[..]),
        ("deck check --each-line --format json", &decks[..]),
        ("rps score --each-line", fields.as_bytes()),
    ] {
        fs::write(&file, cases)?;
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            let status =
                parlor(arguments).stdin(File::open(&file)?).stdout(Stdio::null()).status()?;
            times.push(start.elapsed());
            ensure!(status.success(), "{arguments} failed");
        }
        times.sort();
        println!(
            "{arguments}: {CASES} cases in {:.2?}, the median of {RUNS} runs",
            times[RUNS / 2]
        );
    }
    Ok(())
}
