//! `standings`.

use std::io;

use anyhow::Result;
use itertools::chain;
use rps_core::{Championship, Record, Rounds, Standing};
use serde::{Serialize, Serializer};

use super::{
    entrants::{Entry, Field},
    who::Who,
};
use crate::{
    diagnostic,
    output::{Output, Report, Tabular, Value},
    progress,
};

pub struct Standings<'a> {
    pub field: &'a Field,
    /// Best first.
    pub lines: Vec<Standing<'a>>,
    /// How many more have the rank of the last line.
    pub tied_below: usize,
}

#[derive(Serialize)]
struct RankedEntry<'a> {
    rank: usize,
    #[serde(flatten)]
    entry: Entry<'a>,
    #[serde(flatten)]
    record: Record,
}

impl<'a> Standings<'a> {
    /// The first `top`, or else everyone.
    pub fn new(field: &'a Field, rounds: Rounds, top: Option<usize>) -> Result<Self> {
        let championship = Championship::new(field, rounds)?;
        let mut lines = progress::during("ranking", || championship.standings());
        let shown = top.map_or(lines.len(), |top| top.min(lines.len()));
        let rank = lines[shown - 1].rank();
        let tied_below = lines.drain(shown..).take_while(|line| line.rank() == rank).count();
        Ok(Self { field, lines, tied_below })
    }

    /// Says so if `--top` cut between entrants of one rank.
    pub fn with_note(self) -> Self {
        if let (Some(last), tied @ 1..) = (self.lines.last(), self.tied_below) {
            diagnostic::note(format!("--top leaves out {tied} more with rank {}", last.rank()));
        }
        self
    }

    fn rows(&self, who: Who) -> impl Iterator<Item = Vec<Value<'a>>> + Clone {
        self.lines.iter().map(move |line| {
            let record = line.record();
            let matches = [record.wins(), record.draws(), record.losses()].map(u64::from);
            let numbers = chain!([record.points()], matches).map(Value::Number);
            let entry = self.field.entry(line.index());
            chain!([Value::count(line.rank())], who.values(entry), numbers).collect()
        })
    }
}

fn header(who: Who) -> Vec<&'static str> {
    [&["rank"], who.header(), &["points", "wins", "draws", "losses"]].concat()
}

impl Serialize for Standings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines.iter().map(|line| RankedEntry {
            rank: line.rank(),
            entry: self.field.entry(line.index()),
            record: line.record(),
        }))
    }
}

impl Report for Standings<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_text(self.field);
        out.grid(&header(who), self.rows(who))
    }
}

impl Tabular for Standings<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_csv(self.field);
        out.csv(&header(who), self.rows(who))
    }
}
