//! `evolve`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use itertools::chain;
use rps_core::{Evolution, Generation};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    Contest, at_least_one,
    bands::Bands,
    destination,
    history::{GenerationsFlag, Run, Survey},
    numbers::percent,
    plot, top_or_few,
    who::{Entry, Who},
};
use crate::{
    output::{Output, Report, Streamed, TableFlags, Tabular, Value, file},
    progress,
};

#[derive(clap::Args)]
#[group(id = "evolve")]
pub struct Args {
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

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let Contest { entries, length } = &args.contest;
    if let Some(path) = &args.plot {
        destination::check(path, &["svg"], entries)?;
    }
    let field = entries.read()?;
    let evolution = progress::during("preparing", || Evolution::new(&field, length.rounds))?;
    let run = Run::new(&field, &evolution, args.span.generations);
    if let Some(path) = &args.plot {
        file::replace(path, plot::image(&Bands::new(&run))?.as_bytes())?;
    }
    let outcome = Outcome { run, top: top_or_few(args.top, &args.output) };
    Ok(out.print_table(&outcome, &args.output)?)
}

struct Outcome<'a> {
    run: Run<'a>,
    top: Option<usize>,
}

#[derive(Serialize)]
struct Share<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    share: f64,
}

impl<'a> Outcome<'a> {
    /// The `top` by their last shares, or else everyone in entry order.
    fn shown(&self) -> Vec<usize> {
        match self.top {
            Some(top) => self.run.survey().last.ranking().into_iter().take(top).collect(),
            None => (0..self.run.field.len()).collect(),
        }
    }

    fn share(&self, index: usize, generation: &Generation<'_>) -> Share<'a> {
        let entry = Entry::new(index, &self.run.field[index]);
        Share { entry, share: generation.share(index).unwrap_or_default() }
    }
}

impl Serialize for Outcome<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let last = &self.run.survey().last;
        let shown = self.shown();
        let shares = shown.iter().map(|&index| self.share(index, last));
        let mut object = serializer.serialize_struct("Outcome", 2)?;
        object.serialize_field("generations", &self.run.generations)?;
        object.serialize_field("entrants", &Streamed(shares))?;
        object.end()
    }
}

impl Report for Outcome<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let Survey { last, samples, .. } = self.run.survey();
        let shown = self.shown();
        let history = |index| samples.iter().map(move |sample| self.share(index, sample).share);
        let peak = shown.iter().flat_map(|&index| history(index)).fold(0.0, f64::max);

        let who = Who::in_text(self.run.field);
        let rows = shown.iter().map(|&index| {
            let Share { entry, share } = self.share(index, last);
            let sparkline: String = history(index).map(|share| bar(share / peak)).collect();
            let cells = [format!("{:>8}", percent(share)), sparkline].map(Value::text);
            who.values(entry).chain(cells).collect()
        });
        let span = format!("generations 0 to {}", self.run.generations);
        out.grid(&[who.header(), &["   share", &span]].concat(), rows)?;

        let everyone = self.run.field.len();
        if shown.len() < everyone {
            let rest = last.ranking().into_iter().skip(shown.len());
            let share = percent(rest.filter_map(|index| last.share(index)).sum());
            let more = everyone - shown.len();
            writeln!(out, "and {more} more with {share} (--top {everyone} lists all)")?;
        }
        Ok(())
    }
}

impl Tabular for Outcome<'_> {
    /// Each generation is written as it is bred.
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let shown = self.shown();
        let row = |index, generation: &Generation<'_>| {
            let Share { entry, share } = self.share(index, generation);
            // `Debug` has the fewest digits that read back alike, with an exponent for tiny shares.
            let share = Value::text(format!("{share:?}"));
            chain!([Value::Number(generation.number())], Who::IN_CSV.values(entry), [share])
                .collect()
        };
        let header = [&["generation"], Who::IN_CSV.header(), &["share"]].concat();
        progress::writing(Some(self.run.generations.into()), |bar| {
            let rows = self
                .run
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
