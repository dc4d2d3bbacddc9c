//! `table`.

use std::io;

use anstyle::{Ansi256Color, Style};
use anyhow::Result;
use itertools::{Itertools, chain, izip};
use rps_core::{CrossTable, Error, Rounds, Standing};
use serde::Serialize;

use super::{
    entrants::{Entry, Field},
    standings::Standings,
    who::Who,
};
use crate::{
    diagnostic::Diagnostic,
    output::{Output, Report, Tabular, Value},
};

/// How many steps of colour there are between a draw and a whitewash.
const DEPTHS: u64 = 3;

#[derive(Serialize)]
pub struct PointsTable<'a> {
    pub entrants: Vec<Entry<'a>>,
    pub points: Vec<Vec<Option<u32>>>,
    /// Against the whole field, even if `--top` cuts the table.
    totals: Vec<u64>,
    #[serde(skip)]
    field: &'a Field,
    #[serde(skip)]
    rounds: Rounds,
}

impl<'a> PointsTable<'a> {
    /// Of the `top` best in order of rank, or else of everyone in entry order.
    pub fn new(
        field: &'a Field,
        rounds: Rounds,
        top: Option<usize>,
        self_play: bool,
    ) -> Result<Self> {
        let mut lines = Standings::new(field, rounds, top)?.with_note().lines;
        if top.is_none() {
            lines.sort_unstable_by_key(Standing::index);
        }
        Self::among(&lines, field, rounds, self_play)
    }

    pub fn among(
        lines: &[Standing<'a>],
        field: &'a Field,
        rounds: Rounds,
        self_play: bool,
    ) -> Result<Self> {
        let shown = lines.iter().map(|line| line.entrant().strategy().into()).collect_vec();
        let table = CrossTable::new(&shown, rounds).map_err(|error| match error {
            Error::TooFewEntrants(_) => {
                Diagnostic::new("a cross-table needs a --top of at least 2")
            }
            _ => Diagnostic::new(error).help("--top 20 shows the table of the 20 best"),
        })?;
        let points = if self_play {
            table.rows_with_self_play().map(|row| row.into_iter().map(Some).collect()).collect()
        } else {
            table.rows().collect()
        };
        Ok(Self {
            entrants: lines.iter().map(|line| field.entry(line.index())).collect(),
            points,
            totals: lines.iter().map(|line| line.record().points()).collect(),
            field,
            rounds,
        })
    }

    fn header(&self, who: Who) -> Vec<String> {
        let numbers = self.entrants.iter().map(|entry| entry.number.to_string());
        chain!(who.header().iter().map(ToString::to_string), numbers, ["total".into()]).collect()
    }

    fn rows(&self, who: Who, blank: &'a str) -> impl Iterator<Item = Vec<Value<'a>>> + Clone {
        let cell = move |points: &Option<u32>| match *points {
            Some(points) => Value::Shaded(points.into(), shade(points, self.rounds)),
            None => Value::text(blank),
        };
        izip!(&self.entrants, &self.points, &self.totals).map(move |(&entry, row, &total)| {
            chain!(who.values(entry), row.iter().map(cell), [Value::Number(total)]).collect()
        })
    }
}

impl Report for PointsTable<'_> {
    fn text(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_text(self.field);
        let header = self.header(who);
        out.grid(&header.iter().map(String::as_str).collect_vec(), self.rows(who, "·"))
    }
}

impl Tabular for PointsTable<'_> {
    fn csv(&self, out: &mut Output) -> io::Result<()> {
        let who = Who::in_csv(self.field);
        let header = self.header(who);
        out.csv(&header.iter().map(String::as_str).collect_vec(), self.rows(who, ""))
    }
}

/// How wide a match's margin is, from 0 for a draw to [`DEPTHS`].
pub fn depth(points: u32, rounds: Rounds) -> usize {
    let margin = u64::from(points.abs_diff(rounds.get()));
    (DEPTHS * margin).div_ceil(rounds.get().into()) as usize
}

/// Blue for a win and orange for a loss, which most colour-blind people can tell apart.
fn shade(points: u32, rounds: Rounds) -> Style {
    const BLACK: Ansi256Color = Ansi256Color(16);
    const GREY_TO_BLUE: [u8; 4] = [254, 153, 117, 75];
    const GREY_TO_ORANGE: [u8; 4] = [254, 223, 216, 209];
    let shades = if points > rounds.get() { GREY_TO_BLUE } else { GREY_TO_ORANGE };
    BLACK.on(Ansi256Color(shades[depth(points, rounds)]))
}
