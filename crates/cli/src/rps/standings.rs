//! `score` and `standings`.

use std::io::Write;

use anyhow::Result;
use itertools::{Itertools, chain};
use rps_core::{Championship, Entrant, Standing};
use serde::Serialize;

use super::{
    Contest,
    who::{Entry, Who},
};
use crate::{
    diagnostic,
    output::{Output, Streamed, TableFormat, Value},
    progress,
};

#[derive(Serialize)]
struct Line<'a> {
    rank: usize,
    #[serde(flatten)]
    entry: Entry<'a>,
    points: u64,
    wins: u32,
    draws: u32,
    losses: u32,
}

pub fn score(field: &[Entrant], contest: &Contest, out: &mut Output) -> Result<()> {
    let (championship, format) = (Championship::new(field, contest.rounds)?, contest.output.format);
    let points = progress::during("scoring", || championship.points());
    Ok(progress::writing(None, |_| match format {
        TableFormat::Text => writeln!(out, "{}", points.iter().format(" ")),
        TableFormat::Json => out.json(&points),
        TableFormat::Csv => {
            let who = Who::new(field, format);
            let row = |index| {
                who.values(index, &field[index]).chain([Value::Number(points[index])]).collect()
            };
            out.table(
                &contest.output,
                &[who.header(), &["points"]].concat(),
                (0..field.len()).map(row),
            )
        }
    })?)
}

pub fn rank<'a>(
    field: &'a [Entrant],
    contest: &Contest,
    top: Option<usize>,
    out: &mut Output,
) -> Result<()> {
    let (standings, format) = (leaders(field, contest, top)?, contest.output.format);
    let who = Who::new(field, format);
    let line = |standing: &Standing<'a>| {
        let (entry, record) = (Entry::new(standing.index(), standing.entrant()), standing.record());
        let (points, wins, draws, losses) =
            (record.points(), record.wins(), record.draws(), record.losses());
        Line { rank: standing.rank(), entry, points, wins, draws, losses }
    };
    let row = |standing: &Standing<'a>| {
        let record = standing.record();
        let matches = [record.wins(), record.draws(), record.losses()].map(u64::from);
        let numbers = chain!([record.points()], matches).map(Value::Number);
        chain!(
            [Value::count(standing.rank())],
            who.values(standing.index(), standing.entrant()),
            numbers
        )
        .collect()
    };
    let header = [&["rank"], who.header(), &["points", "wins", "draws", "losses"]].concat();
    Ok(progress::writing(None, |_| match format {
        TableFormat::Json => out.json(&Streamed(standings.iter().map(line))),
        _ => out.table(&contest.output, &header, standings.iter().map(row)),
    })?)
}

/// The first `top` of the standings, with a note if the cut parts equals.
pub fn leaders<'a>(
    field: &'a [Entrant],
    contest: &Contest,
    top: Option<usize>,
) -> Result<Vec<Standing<'a>>> {
    let championship = Championship::new(field, contest.rounds)?;
    let mut standings = progress::during("ranking", || championship.standings());
    if let Some(top) = top.filter(|&top| top < standings.len()) {
        let rank = standings[top - 1].rank();
        let tied = standings.drain(top..).take_while(|standing| standing.rank() == rank).count();
        if tied > 0 {
            diagnostic::note(format!("--top leaves out {tied} more with rank {rank}"));
        }
    }
    Ok(standings)
}
