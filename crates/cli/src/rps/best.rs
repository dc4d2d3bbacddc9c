//! `best`.

use std::io::{self, Write};

use anyhow::Result;
use rps_core::{Best, Entrant, Rounds, Strategy};
use serde::Serialize;

use crate::{
    display::plural,
    output::{Output, Report, Tabular, Value},
};

#[derive(Serialize)]
pub struct Newcomer {
    pub points: u64,
    /// How many strategies reach those points, even if `--top` cuts their list.
    pub count: usize,
    pub strategies: Vec<Strategy>,
}

impl Newcomer {
    pub fn new(field: &[Entrant], rounds: Rounds, top: Option<usize>) -> Result<Self> {
        let best = Best::new(field, rounds)?;
        let count = best.strategies().len();
        let strategies = best.strategies().iter().copied().take(top.unwrap_or(count)).collect();
        Ok(Self { points: best.points(), count, strategies })
    }
}

impl Report for Newcomer {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let Self { points, count, strategies } = self;
        writeln!(out, "{points} points, reached by {}:", plural(*count, "strategy", "strategies"))?;
        for strategy in strategies {
            writeln!(out, "{strategy}")?;
        }
        if strategies.len() < *count {
            writeln!(out, "and {} more (--top {count} lists all)", count - strategies.len())?;
        }
        Ok(())
    }
}

impl Tabular for Newcomer {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let row = |strategy: &Strategy| {
            vec![Value::text(strategy.to_string()), Value::Number(self.points)]
        };
        out.csv(&["strategy", "points"], self.strategies.iter().map(row))
    }
}
