//! The time to an equilibrium, on one thread.
//!
//! With `NASHPY` set to a Python that has Nashpy, each random field's matrix also goes to Nashpy's
//! linear program, which `nashpy_lp.py` times.

mod support;

use std::{
    env,
    hint::black_box,
    io::Write,
    process::{Command, Stdio},
    time::Instant,
};

use itertools::Itertools;
use rps_core::{CrossTable, Entrant, Equilibrium, Rounds};
use support::{everyone, random_field};

fn main() {
    for (size, runs) in [(3, 21), (30, 21), (300, 5), (1_000, 3)] {
        let field = random_field(size);
        parlor(&field, runs);
        nashpy(&field, runs);
    }
    parlor(&everyone(), 3);
}

/// From the strategies to the shares and their proof.
fn parlor(field: &[Entrant], runs: usize) {
    let run = |_| {
        let start = Instant::now();
        let equilibrium = Equilibrium::new(black_box(field), Rounds::default()).unwrap();
        (start.elapsed(), equilibrium.gain())
    };
    let (time, gain) = (0..runs).map(run).sorted_by_key(|&(time, _)| time).nth(runs / 2).unwrap();
    assert!(gain <= 1e-6);
    println!("{:>6} rps-core {:>10.2} ms, gain {gain:.0e}", field.len(), time.as_secs_f64() * 1e3);
}

fn nashpy(field: &[Entrant], runs: usize) {
    let Some(python) = env::var_os("NASHPY") else { return };
    let mut script = Command::new(python)
        .args(["-c", include_str!("nashpy_lp.py"), &runs.to_string()])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut matrix = script.stdin.take().unwrap();
    for row in CrossTable::new(field, Rounds::default()).unwrap().rows_with_self_play() {
        writeln!(matrix, "{}", row.iter().join(" ")).unwrap();
    }
    drop(matrix);
    assert!(script.wait().unwrap().success());
}
