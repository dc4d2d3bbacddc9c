//! `parlor rps`.

mod bands;
mod best;
mod destination;
mod entrants;
mod entries;
mod equilibrium;
mod evolve;
mod explain;
mod field;
mod flags;
mod lookup;
mod matches;
mod narrative;
mod plot;
mod report;
mod score;
mod simulation;
mod standings;
mod table;
mod who;
mod wording;

use anyhow::Result;

use self::{
    best::Newcomer,
    entries::Players,
    equilibrium::UnbeatableMix,
    explain::Explanation,
    flags::{Contest, FEW, RoundsFlag, WHOLE_CLASS, at_least_one, top_or},
    matches::Replay,
    standings::Standings,
    table::PointsTable,
};
use crate::{
    output::{FormatFlag, Output, TableFlags, Tabular},
    progress,
};

#[derive(clap::Subcommand)]
pub enum Verb {
    /// Print each entrant's points, in entry order
    #[command(after_help = r"Examples:
  parlor rps score rrpsrpsrps rpppsprrpr ssssssssss
  printf 'rrpsrpsrps rpppsprrpr\nrrrrrrrrrr pppppppppp' | parlor rps score --each-line")]
    Score(score::ScoreArgs),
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
    Evolve(evolve::EvolveArgs),
    /// Find the mix of entrants that none of them can beat: a Nash equilibrium
    #[command(after_help = "Examples:
  parlor rps equilibrium rrrrrrrrrr pppppppppp ssssssssss rrpsrpsrps
  parlor rps equilibrium --all --rounds 3 --top 3")]
    Equilibrium {
        #[command(flatten)]
        contest: Contest,
        /// Show only the N with the largest shares [default: all, or 10 as text if over 200]
        #[arg(long, value_name = "N", value_parser = at_least_one)]
        top: Option<usize>,
        #[command(flatten)]
        output: TableFlags,
    },
    /// Write the whole championship as one web page, to project, send or print
    #[command(after_help = "Example:
  parlor rps report rrpsrpsrps rpppsprrpr ssssssssss --title 'Week 1' -o championship.html")]
    Report(report::ReportArgs),
}

impl Verb {
    pub fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Score(args) => score::run(&args, out),
            Self::Standings { contest: Contest { entries, length }, top, output } => {
                let field = entries.read()?;
                print(&Standings::new(&field, length.rounds, top)?.with_note(), &output, out)
            }
            Self::Match { players, length, output } => {
                print(&Replay::new(players.read()?, length.rounds), &output, out)
            }
            Self::Table { contest: Contest { entries, length }, top, self_play, output } => print(
                &PointsTable::new(&entries.read()?, length.rounds, top, self_play)?,
                &output,
                out,
            ),
            Self::Best { contest: Contest { entries, length }, top, output } => {
                let top = top_or(FEW, top, &output);
                print(&Newcomer::new(&entries.read()?, length.rounds, top)?, &output, out)
            }
            Self::Explain { player, output } => {
                let [player] = player.read()?;
                Ok(out.print(&Explanation(player.strategy()), output.format)?)
            }
            Self::Evolve(args) => evolve::run(&args, out),
            Self::Equilibrium { contest: Contest { entries, length }, top, output } => {
                let field = entries.read()?;
                let few = if field.len() <= WHOLE_CLASS { field.len() } else { FEW };
                let top = top_or(few, top, &output);
                print(&UnbeatableMix::new(&field, length.rounds, top)?, &output, out)
            }
            Self::Report(args) => report::run(&args, out),
        }
    }
}

fn print(result: &impl Tabular, flags: &TableFlags, out: &mut Output) -> Result<()> {
    Ok(progress::writing(None, |_| out.print_table(result, flags))?)
}
