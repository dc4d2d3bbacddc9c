//! `parlor rps`.

mod best;
mod explain;
mod field;
mod game;
mod standings;
mod table;
mod who;

use anyhow::{Result, bail};
use rps_core::{Entrant, Rounds, Strategy};

use crate::{
    input::InputFlags,
    output::{FormatFlag, Output, TableFlags, plural},
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Print each entrant's points, in entry order
    #[command(after_help = "Example:\n  parlor rps score rrpsrpsrps rpppsprrpr ssssssssss")]
    Score(Contest),
    /// Rank the entrants, with their wins, draws and losses
    #[command(after_help = "Example:\n  parlor rps standings --all --top 12")]
    Standings {
        #[command(flatten)]
        contest: Contest,
        /// Show only the first N
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
    },
    /// Play one match, round by round
    #[command(after_help = "Example:\n  parlor rps match rrpsrpsrps rpppsprrpr")]
    #[command(mut_arg("all", |all| all.hide(true)))]
    Match(Contest),
    /// Show the points that each entrant took from each other one
    #[command(after_help = "Example:\n  parlor rps table rrpsrpsrps rpppsprrpr ssssssssss")]
    Table {
        #[command(flatten)]
        contest: Contest,
        /// Show only the N best, in order of rank
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
    },
    /// Find what a newcomer should enter against this field
    #[command(after_help = "Example:\n  parlor rps best rrpsrpsrps rpppsprrpr ssssssssss")]
    Best {
        #[command(flatten)]
        contest: Contest,
        /// List only the first N of the best strategies [default: 10 as text, otherwise all]
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
    },
    /// Show a strategy as an opening and a grid of replies
    #[command(after_help = "Example:\n  parlor rps explain rrpsrpsrps")]
    Explain {
        #[command(flatten)]
        entries: Entries,
        #[command(flatten)]
        output: FormatFlag,
    },
}

#[derive(clap::Args)]
pub struct Entries {
    /// Ten letters of r, p and s: the opening, then the replies to rvr rvp rvs pvr pvp pvs svr svp
    /// svs, own move first
    #[arg(value_name = "STRATEGY", conflicts_with = "input")]
    strategies: Vec<String>,
    #[command(flatten)]
    file: InputFlags,
    #[command(flatten)]
    reading: field::FieldFlags,
}

#[derive(clap::Args)]
pub struct Contest {
    #[command(flatten)]
    entries: Entries,
    /// Enter all 59,049 strategies
    #[arg(long, conflicts_with_all = ["strategies", "input"])]
    all: bool,
    /// Rounds in a match, up to 1000000000
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    rounds: Rounds,
    #[command(flatten)]
    output: TableFlags,
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Score(contest) => standings::score(&contest.field()?, &contest, out),
            Self::Standings { contest, top } => {
                standings::rank(&contest.field()?, &contest, top, out)
            }
            Self::Match(contest) => game::print(&exactly(contest.field()?)?, &contest, out),
            Self::Table { contest, top } => table::print(&contest.field()?, &contest, top, out),
            Self::Best { contest, top } => best::print(&contest.field()?, &contest, top, out),
            Self::Explain { entries, output } => {
                let [entrant] = exactly(entries.read()?)?;
                Ok(explain::print(entrant.strategy(), output.format, out)?)
            }
        }
    }
}

impl Entries {
    fn read(&self) -> Result<Vec<Entrant>> {
        let source =
            self.file.required(&self.strategies, "strategies such as rrpsrpsrps as arguments")?;
        source.read(|log| field::read(&source, &self.reading, log))
    }
}

impl Contest {
    fn field(&self) -> Result<Vec<Entrant>> {
        if self.all { Ok(Strategy::all().map(Entrant::new).collect()) } else { self.entries.read() }
    }
}

fn at_least_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number from 1")
}

fn exactly<const N: usize>(field: Vec<Entrant>) -> Result<[Entrant; N]> {
    let found = field.len();
    field
        .try_into()
        .or_else(|_| bail!("expected {}, found {found}", plural(N, "strategy", "strategies")))
}
