//! `report`: one page, with no script and nothing fetched. maud escapes all that goes into it.

mod cards;
mod heat_map;
mod page;
mod parts;
mod ranking;

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use rps_core::{Entrant, Evolution, Rounds};

use self::cards::Card;
use super::{
    Contest,
    bands::Bands,
    best::Newcomer,
    destination,
    history::{GenerationsFlag, Run},
    standings::Standings,
    table::Table,
};
use crate::{
    output::{Output, escape, file},
    progress,
};

/// The largest heat map that can be read on a sheet of paper.
const MOST_IN_HEAT_MAP: usize = 40;

const MOST_SHOWN: usize = 1_000;

#[derive(clap::Args)]
#[group(id = "report")]
pub struct Args {
    #[command(flatten)]
    contest: Contest,
    #[command(flatten)]
    span: GenerationsFlag,
    /// Show the N best, up to 1000; the heat map stops at 40
    #[arg(long, value_name = "N", default_value_t = MOST_IN_HEAT_MAP, value_parser = shown)]
    top: usize,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html", value_hint = clap::ValueHint::FilePath, help_heading = "Output")]
    output: PathBuf,
}

fn shown(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (2..=MOST_SHOWN).contains(count));
    count.ok_or(format!("expected a whole number from 2 to {MOST_SHOWN}"))
}

/// All that the page tells.
struct Story<'a> {
    rounds: Rounds,
    standings: Standings<'a>,
    table: Table<'a>,
    cards: Vec<Card<'a>>,
    newcomer: Newcomer,
    bands: Bands<'a>,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let Contest { entries, length } = &args.contest;
    destination::check(&args.output, &["html", "htm"], entries)?;
    let field = entries.read()?;
    let evolution = progress::during("preparing", || Evolution::new(&field, length.rounds))?;
    let bands = Bands::new(&Run::new(&field, &evolution, args.span.generations));
    let story = Story::new(&field, length.rounds, args.top, bands)?;
    file::replace(&args.output, page::page(&story)?.into_string().as_bytes())?;

    let path = args.output.to_string_lossy();
    write!(out, "{} shows ", escape(&path))?;
    match story.cards.len() {
        all if all == field.len() => writeln!(out, "all {all} entrants")?,
        best => writeln!(out, "the {best} best of {} entrants; --top sets how many", field.len())?,
    }
    Ok(())
}

impl<'a> Story<'a> {
    fn new(field: &'a [Entrant], rounds: Rounds, top: usize, bands: Bands<'a>) -> Result<Self> {
        let standings = Standings::new(field, rounds, Some(top))?;
        let in_heat_map = &standings.lines[..standings.lines.len().min(MOST_IN_HEAT_MAP)];
        Ok(Self {
            rounds,
            table: Table::among(in_heat_map, field, rounds, false)?,
            cards: progress::during("replaying", || Card::of_each(&standings, rounds)),
            newcomer: Newcomer::new(field, rounds, Some(1))?,
            standings,
            bands,
        })
    }
}
