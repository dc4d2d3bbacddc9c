//! `score`.

use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use rps_core::{Championship, Entrant, Rounds};
use serde::Serialize;

use super::who::{Entry, Who};
use crate::{
    output::{Output, Report, Tabular, Value},
    progress,
};

#[derive(Serialize)]
#[serde(transparent)]
pub struct Scores<'a> {
    #[serde(skip)]
    field: &'a [Entrant],
    points: Vec<u64>,
}

impl<'a> Scores<'a> {
    pub fn new(field: &'a [Entrant], rounds: Rounds) -> Result<Self> {
        let championship = Championship::new(field, rounds)?;
        Ok(Self { field, points: progress::during("scoring", || championship.points()) })
    }
}

impl Report for Scores<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", self.points.iter().format(" "))
    }
}

impl Tabular for Scores<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let rows = self.field.iter().enumerate().map(|(index, entrant)| {
            let who = Who::IN_CSV.values(Entry::new(index, entrant));
            who.chain([Value::Number(self.points[index])]).collect()
        });
        out.csv(&[Who::IN_CSV.header(), &["points"]].concat(), rows)
    }
}
