//! `parlor completions`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_complete::Shell;

use crate::output::Output;

/// Values to offer for the flags that accept other spellings too, and so list none of their own.
const OFFERS: [(&str, &[&str]); 5] = [
    ("deck", &["standard", "piquet", "euchre"]),
    ("encoding", &["utf-8", "utf-16le", "windows-1250", "windows-1252"]),
    ("facing", &["north", "east", "south", "west"]),
    ("rules", &["suit", "rank", "sequence", "none"]),
    ("separator", &["tab", "none"]),
];

pub fn print(shell: Shell, parlor: Command, out: &mut Output) -> io::Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_offers(parlor), "parlor", &mut script);
    out.write_all(&script)
}

fn with_offers(command: Command) -> Command {
    let offer = |flag: Arg| match OFFERS.iter().find(|(name, _)| flag.get_long() == Some(name)) {
        Some((_, values)) => flag.value_parser(values.to_vec()),
        None => flag,
    };
    command.mut_args(offer).mut_subcommands(with_offers)
}
