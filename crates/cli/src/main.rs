#![doc = include_str!("../README.md")]

mod command;
mod completions;
mod count;
mod deck;
mod diagnostic;
mod display;
mod dungeon;
mod exam;
mod exit;
mod input;
mod mix;
mod output;
mod progress;
mod rps;
mod seed;

fn main() -> std::process::ExitCode {
    let mut out = output::Output::new();
    let result = command::run(&mut out);
    exit::conclude(result, out)
}
