//! `score`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use itertools::Itertools;
use rps_core::{Championship, Rounds};
use serde::Serialize;

use super::{entrants::Field, flags::Contest, who::Who};
use crate::{
    output::{Output, Report, TableFlags, TableFormat, Tabular, Value},
    progress,
};

#[derive(clap::Args)]
pub struct ScoreArgs {
    #[command(flatten)]
    contest: Contest,
    /// Score each line of the input as a field of its own, and print a line for each
    #[arg(long, conflicts_with_all = ["all", "LayoutFlags"])]
    #[arg(conflicts_with_all = ["strategy_column", "name_column", "id_column", "moves"])]
    #[arg(conflicts_with_all = ["keep", "skip_invalid"])]
    each_line: bool,
    #[command(flatten)]
    output: TableFlags,
}

pub fn run(args: &ScoreArgs, out: &mut Output) -> Result<()> {
    let ScoreArgs { contest: Contest { entries, length }, each_line, output } = args;
    if !each_line {
        let field = entries.read_as_one()?;
        let scores = progress::during("scoring", || Scores::new(&field, length.rounds))?;
        return Ok(progress::writing(None, |_| out.print_table(&scores, output))?);
    }
    ensure!(output.format != TableFormat::Csv, "--each-line prints text or JSON, not CSV");
    let fields = entries.read_each_line()?;
    progress::writing(Some(fields.len() as u64), |bar| {
        for field in bar.wrap_iter(fields.iter()) {
            out.print_table(&Scores::new(field, length.rounds)?, output)?;
        }
        Ok(())
    })
}

#[derive(Serialize)]
#[serde(transparent)]
struct Scores<'a> {
    #[serde(skip)]
    field: &'a Field,
    points: Vec<u64>,
}

impl<'a> Scores<'a> {
    fn new(field: &'a Field, rounds: Rounds) -> Result<Self> {
        Ok(Self { field, points: Championship::new(field, rounds)?.points() })
    }
}

impl Report for Scores<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.points.iter().format(" "))
    }
}

impl Tabular for Scores<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_csv(self.field);
        let rows = self.points.iter().enumerate().map(|(index, &points)| {
            who.values(self.field.entry(index)).chain([Value::Number(points)]).collect()
        });
        out.csv(&[who.header(), &["points"]].concat(), rows)
    }
}
