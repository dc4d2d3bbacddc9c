//! `report`: one page, with no script and nothing fetched. maud escapes all that goes into it.

mod equilibrium;
mod evolution;
mod heat_map;
mod page;
mod parts;
mod profiles;
mod ranking;

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use rps_core::Evolution;

use super::{
    destination,
    flags::{Contest, GenerationsFlag, WHOLE_CLASS},
    simulation::Simulation,
};
use crate::{
    display::escape,
    output::{Output, file},
    progress,
};

/// How many of a field that is larger than a class are shown: as many as fit a sheet of paper.
const LEADERS: usize = 40;

const MOST_SHOWN: usize = 1_000;

#[derive(clap::Args)]
pub struct ReportArgs {
    #[command(flatten)]
    contest: Contest,
    #[command(flatten)]
    span: GenerationsFlag,
    /// Show the N best, up to 1000 [default: all, or 40 if there are over 200]
    #[arg(long, value_name = "N", value_parser = shown)]
    top: Option<usize>,
    /// What heads the page, such as the class and the week
    #[arg(long, value_name = "TEXT", default_value = "Rock-paper-scissors championship")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    title: String,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html", value_hint = clap::ValueHint::FilePath, help_heading = "Output")]
    output: PathBuf,
}

fn shown(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (2..=MOST_SHOWN).contains(count));
    count.ok_or(format!("expected a whole number from 2 to {MOST_SHOWN}"))
}

pub fn run(args: &ReportArgs, out: &mut Output) -> Result<()> {
    let Contest { entries, length } = &args.contest;
    destination::check(&args.output, &["html", "htm"], entries)?;
    let field = entries.read()?;
    let evolution = progress::during("preparing", || Evolution::new(&field, length.rounds))?;
    let top = args.top.unwrap_or(if field.len() <= WHOLE_CLASS { field.len() } else { LEADERS });
    let simulation = Simulation::new(&field, &evolution, args.span.generations);
    let page = page::page(&args.title, &simulation, length.rounds, top)?;
    file::replace(&args.output, page.into_string().as_bytes())?;

    let shown = match field.len() {
        all if all <= top => format!("all {all} entrants"),
        all => format!("the {top} best of {all} entrants; --top sets how many"),
    };
    writeln!(out, "{} shows {shown}", escape(&args.output.to_string_lossy()))?;
    Ok(())
}

#[cfg(test)]
mod tests;
