//! `evolve`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use itertools::{Itertools, chain};
use rps_core::{Evolution, Generation};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    bands::Bands,
    destination,
    entrants::Entry,
    flags::{Contest, FEW, GenerationsFlag, at_least_one, top_or},
    narrative::{Largest, Narrative},
    plot,
    simulation::Simulation,
    who::Who,
    wording::{exact, list, living_percent},
};
use crate::{
    output::{Output, Report, Streamed, TableFlags, Tabular, Value, file},
    progress,
};

#[derive(clap::Args)]
pub struct EvolveArgs {
    #[command(flatten)]
    contest: Contest,
    #[command(flatten)]
    span: GenerationsFlag,
    /// Show only the N with the largest last shares [default: 10 as text, otherwise all]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    top: Option<usize>,
    #[command(flatten)]
    output: TableFlags,
    /// Also draw the shares over time, as an SVG image
    #[arg(long, value_name = "FILE.svg", value_hint = clap::ValueHint::FilePath, help_heading = "Output")]
    plot: Option<PathBuf>,
}

pub fn run(args: &EvolveArgs, out: &mut Output) -> Result<()> {
    let Contest { entries, length } = &args.contest;
    if let Some(path) = &args.plot {
        destination::check(path, &["svg"], entries)?;
    }
    let field = entries.read()?;
    let evolution = progress::during("preparing", || Evolution::new(&field, length.rounds))?;
    let simulation = Simulation::new(&field, &evolution, args.span.generations);
    if let Some(path) = &args.plot {
        file::replace(path, plot::image(&Bands::new(&simulation)).as_bytes())?;
    }
    let evolved = Evolved { simulation, top: top_or(FEW, args.top, &args.output) };
    Ok(out.print_table(&evolved, &args.output)?)
}

struct Evolved<'a> {
    simulation: Simulation<'a>,
    top: Option<usize>,
}

#[derive(Serialize)]
struct EntrantShares<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    share: f64,
    mean: f64,
}

impl<'a> Evolved<'a> {
    /// The `top` by their last shares, or else everyone in entry order.
    fn shown(&self) -> Vec<usize> {
        match self.top {
            Some(top) => self.simulation.history().last().ranking().into_iter().take(top).collect(),
            None => (0..self.simulation.field.len()).collect(),
        }
    }

    fn shares(&self, index: usize) -> EntrantShares<'a> {
        let history = self.simulation.history();
        EntrantShares {
            entry: self.simulation.field.entry(index),
            share: history.last().share(index).unwrap_or_default(),
            mean: history.mean(index).unwrap_or_default(),
        }
    }

    /// A warning against taking the last leader for the winner, if one is called for.
    fn warn(&self, out: &mut Output) -> io::Result<()> {
        const LONGEST_NAME: usize = 48;
        let narrative = Narrative::new(&self.simulation);
        if !narrative.is_unsettled() {
            return Ok(());
        }
        let Largest { team, share, is_tied } = &narrative.mean;
        let label = |&entry: &Entry<'a>| match self.simulation.field.needs_number(entry) {
            true => format!("{} #{}", entry.label(LONGEST_NAME), entry.number),
            false => entry.label(LONGEST_NAME),
        };
        let names = list(chain!(team.named.iter().map(label), team.rest()).dedup().collect_vec());
        let among = if *is_tied { ", among others" } else { "" };
        writeln!(out, "\n{}", narrative.lead())?;
        writeln!(out, "The largest mean share, {share}, is that of {names}{among}.")
    }
}

impl Serialize for Evolved<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shown = self.shown();
        let shares = shown.iter().map(|&index| self.shares(index));
        let mut object = serializer.serialize_struct("Evolved", 2)?;
        object.serialize_field("generations", &self.simulation.generations)?;
        object.serialize_field("entrants", &Streamed(shares))?;
        object.end()
    }
}

impl Report for Evolved<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let shown = self.shown();
        let samples = self.simulation.samples();
        let sampled = |index| samples.iter().filter_map(move |sample| sample.share(index));
        let peak = shown.iter().flat_map(|&index| sampled(index)).fold(0.0, f64::max);

        let who = Who::in_text(self.simulation.field);
        let rows = shown.iter().map(|&index| {
            let EntrantShares { entry, share, mean } = self.shares(index);
            let shares = [share, mean].map(living_percent).map(Value::Decimal);
            let sparkline: String = sampled(index).map(|share| bar(share / peak)).collect();
            chain!(who.values(entry), shares, [Value::text(sparkline)]).collect()
        });
        let span = format!("generations 0 to {}", self.simulation.generations);
        out.grid(&[who.header(), &["share", "mean", &span]].concat(), rows)?;

        let everyone = self.simulation.field.len();
        if shown.len() < everyone {
            let last = self.simulation.history().last();
            let rest = last.ranking().into_iter().skip(shown.len());
            let share = living_percent(rest.filter_map(|index| last.share(index)).sum());
            let more = everyone - shown.len();
            writeln!(out, "and {more} more with {share} (--top {everyone} lists all)")?;
        }
        self.warn(out)
    }
}

impl Tabular for Evolved<'_> {
    /// Each generation is written as it is bred.
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let shown = self.shown();
        let who = Who::in_csv(self.simulation.field);
        let row = |index, generation: &Generation<'_>| {
            let who = who.values(self.simulation.field.entry(index));
            let share = exact(generation.share(index).unwrap_or_default());
            chain!([Value::Number(generation.number())], who, [share]).collect()
        };
        let header = [&["generation"], who.header(), &["share"]].concat();
        progress::writing(Some(self.simulation.generations.into()), |bar| {
            let rows = self
                .simulation
                .replay(bar)
                .flat_map(|generation| shown.iter().map(move |&index| row(index, &generation)));
            out.csv(&header, rows)
        })
    }
}

/// One character of a sparkline, for a `height` from 0 to 1.
fn bar(height: f64) -> char {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    BARS[((height * BARS.len() as f64) as usize).min(BARS.len() - 1)]
}
