//! `parlor rps`.

mod bands;
mod best;
mod destination;
mod entries;
mod evolve;
mod explain;
mod field;
mod history;
mod lookup;
mod matches;
mod numbers;
mod plot;
mod report;
mod score;
mod standings;
mod table;
mod who;

use anyhow::Result;
use rps_core::Rounds;

use self::{
    best::Newcomer,
    entries::{Entries, Players},
    explain::Explanation,
    matches::Replay,
    score::Scores,
    standings::Standings,
    table::Table,
};
use crate::{
    output::{FormatFlag, Output, TableFlags, TableFormat, Tabular},
    progress,
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Print each entrant's points, in entry order
    #[command(after_help = "Example:\n  parlor rps score rrpsrpsrps rpppsprrpr ssssssssss")]
    Score {
        #[command(flatten)]
        contest: Contest,
        #[command(flatten)]
        output: TableFlags,
    },
    /// Rank the entrants, with their wins, draws and losses
    #[command(after_help = "Example:\n  parlor rps standings --all --top 12")]
    Standings {
        #[command(flatten)]
        contest: Contest,
        /// Show only the first N
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
        #[command(flatten)]
        output: TableFlags,
    },
    /// Play one match, round by round
    #[command(after_help = r"Examples:
  parlor rps match rrpsrpsrps rpppsprrpr
  printf 'Ann,rrpsrpsrps\nBob,rpppsprrpr\nCy,ssssssssss' | parlor rps match Cy Ann -i -")]
    Match {
        #[command(flatten)]
        players: Players,
        #[command(flatten)]
        length: RoundsFlag,
        #[command(flatten)]
        output: TableFlags,
    },
    /// Show the points that each entrant took from each other one
    #[command(after_help = "Example:\n  parlor rps table rrpsrpsrps rpppsprrpr ssssssssss")]
    Table {
        #[command(flatten)]
        contest: Contest,
        /// Show only the N best, in order of rank
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
        /// Fill the diagonal with each strategy's points against itself; totals leave these out
        #[arg(long)]
        self_play: bool,
        #[command(flatten)]
        output: TableFlags,
    },
    /// Find what a newcomer should enter against this field
    #[command(after_help = "Example:\n  parlor rps best rrpsrpsrps rpppsprrpr ssssssssss")]
    Best {
        #[command(flatten)]
        contest: Contest,
        /// List only the first N of the best strategies [default: 10 as text, otherwise all]
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
        #[command(flatten)]
        output: TableFlags,
    },
    /// Show a strategy as an opening and a grid of replies
    #[command(after_help = r"Examples:
  parlor rps explain rrpsrpsrps
  printf 'Ann,rrpsrpsrps\nBob,rpppsprrpr' | parlor rps explain Bob -i -")]
    Explain {
        #[command(flatten)]
        player: Players,
        #[command(flatten)]
        output: FormatFlag,
    },
    /// Let the entrants breed in proportion to their points, and see who takes over
    #[command(after_help = "Examples:
  parlor rps evolve rrpsrpsrps rpppsprrpr ssssssssss --generations 10
  parlor rps evolve --all --top 3 --plot evolution.svg")]
    Evolve(evolve::Args),
    /// Write the whole championship as one web page, to project, send or print
    #[command(after_help = "Example:
  parlor rps report rrpsrpsrps rpppsprrpr ssssssssss -o championship.html")]
    Report(report::Args),
}

/// A field, and how long its matches are.
#[derive(clap::Args)]
pub struct Contest {
    #[command(flatten)]
    entries: Entries,
    #[command(flatten)]
    length: RoundsFlag,
}

#[derive(clap::Args)]
pub struct RoundsFlag {
    /// Rounds in a match, up to 1000000000
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    rounds: Rounds,
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Score { contest: Contest { entries, length }, output } => {
                print(&Scores::new(&entries.read()?, length.rounds)?, &output, out)
            }
            Self::Standings { contest: Contest { entries, length }, top, output } => {
                print(&Standings::new(&entries.read()?, length.rounds, top)?, &output, out)
            }
            Self::Match { players, length, output } => {
                print(&Replay::new(players.read()?, length.rounds), &output, out)
            }
            Self::Table { contest: Contest { entries, length }, top, self_play, output } => {
                print(&Table::new(&entries.read()?, length.rounds, top, self_play)?, &output, out)
            }
            Self::Best { contest: Contest { entries, length }, top, output } => {
                let top = top_or_few(top, &output);
                print(&Newcomer::new(&entries.read()?, length.rounds, top)?, &output, out)
            }
            Self::Explain { player, output } => {
                let [player] = player.read()?;
                Ok(out.print(&Explanation(player.strategy()), output.format)?)
            }
            Self::Evolve(args) => evolve::run(&args, out),
            Self::Report(args) => report::run(&args, out),
        }
    }
}

fn print(result: &impl Tabular, flags: &TableFlags, out: &mut Output) -> Result<()> {
    Ok(progress::writing(None, |_| out.print_table(result, flags))?)
}

/// Where a list can run to thousands, a reader needs only a few, and a program needs all.
fn top_or_few(top: Option<usize>, output: &TableFlags) -> Option<usize> {
    const FEW: usize = 10;
    top.or((output.format == TableFormat::Text).then_some(FEW))
}

fn at_least_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number from 1")
}
