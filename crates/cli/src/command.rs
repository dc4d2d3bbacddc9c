//! The top of the command line.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::{completions, deck, dungeon, exam, exit::Answer, mix, output::Output, rps};

/// Three parlour puzzles: rock-paper-scissors championships, fair shuffles and an ASCII dungeon
#[derive(Parser)]
#[command(
    name = "parlor",
    bin_name = "parlor",
    version,
    max_term_width = 100,
    after_help = "Examples:
  parlor rps standings rrpsrpsrps rpppsprrpr ssssssssss
  printf 'kind\\ngo\\nstop\\n' | parlor mix --repeat 10 --max-run kind=3
  printf '2 + 3?\\nA. 4\\nB. 5\\nC. 6\\nANSWER: B\\n' | parlor exam -n 2
  parlor deck shuffle
  parlor dungeon render --x 3 --y 3 --facing north
  parlor dungeon play"
)]
struct Parlor {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Round-robin rock-paper-scissors championships
    #[command(subcommand)]
    Rps(rps::Verb),
    /// Make trial lists and playlists from a table: choose, group and order its rows
    Mix(Box<mix::Args>),
    /// Print versions of an exam, with their keys, from a question bank
    Exam(Box<exam::Args>),
    /// Fair shuffles of cards that keep unsuitable neighbours apart
    #[command(subcommand)]
    Deck(deck::Verb),
    /// First-person views of a grid dungeon, and a game
    #[command(subcommand)]
    Dungeon(dungeon::Verb),
    /// Print a completion script for your shell
    ///
    /// In bash or zsh, load it with: eval "$(parlor completions SHELL)"
    ///
    /// In fish: parlor completions fish | source
    #[command(after_help = "Example:\n  parlor completions bash")]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
}

pub fn run(out: &mut Output) -> Result<Answer> {
    let command = match Parlor::try_parse() {
        Ok(parlor) => parlor.command,
        Err(usage) if usage.use_stderr() => return Err(usage.into()),
        Err(help) => return Ok(out.styled(&help.render()).map(|()| Answer::Yes)?),
    };
    match command {
        Some(Command::Rps(verb)) => verb.run(out)?,
        Some(Command::Mix(args)) => return args.run(out),
        Some(Command::Exam(args)) => args.run(out)?,
        Some(Command::Deck(verb)) => return verb.run(out),
        Some(Command::Dungeon(verb)) => verb.run(out)?,
        Some(Command::Completions { shell }) => completions::print(shell, Parlor::command(), out)?,
        None => out.styled(&Parlor::command().render_help())?,
    }
    Ok(Answer::Yes)
}
