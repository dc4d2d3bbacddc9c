//! `table`.

use anstyle::{Ansi256Color, Style};
use anyhow::Result;
use itertools::{Itertools, chain};
use rps_core::{CrossTable, Entrant, Error, Rounds};
use serde::Serialize;

use super::{
    Contest, standings,
    who::{Entry, Who},
};
use crate::{
    diagnostic::Diagnostic,
    output::{Output, Streamed, TableFormat, Value},
    progress,
};

#[derive(Serialize)]
struct Report<'a, P> {
    entrants: Vec<Entry<'a>>,
    points: P,
    /// Against the whole field, even if `--top` cuts the table.
    totals: Vec<u64>,
}

pub fn print(
    field: &[Entrant],
    contest: &Contest,
    top: Option<usize>,
    out: &mut Output,
) -> Result<()> {
    let mut shown = standings::leaders(field, contest, top)?;
    if top.is_none() {
        shown.sort_unstable_by_key(|standing| standing.index());
    }
    let entrants =
        shown.iter().map(|standing| Entrant::new(standing.entrant().strategy())).collect_vec();
    let table = CrossTable::new(&entrants, contest.rounds).map_err(|error| match error {
        Error::TooFewEntrants(_) => Diagnostic::new("a cross-table needs a --top of at least 2"),
        _ => Diagnostic::new(error).help("--top 20 shows the table of the 20 best"),
    })?;

    let format = contest.output.format;
    if format == TableFormat::Json {
        let entrants =
            shown.iter().map(|standing| Entry::new(standing.index(), standing.entrant())).collect();
        let totals = shown.iter().map(|standing| standing.record().points()).collect();
        return Ok(out.json(&Report { entrants, points: Streamed(table.rows()), totals })?);
    }
    let who = Who::new(field, format);
    let numbers = shown.iter().map(|standing| (standing.index() + 1).to_string()).collect_vec();
    let header =
        chain!(who.header().iter().copied(), numbers.iter().map(String::as_str), ["total"])
            .collect_vec();
    let diagonal = Value::text(if format == TableFormat::Csv { "" } else { "·" });
    let rows = shown.iter().zip(table.rows()).map(|(standing, row)| {
        let cell = |points: Option<u32>| {
            points.map_or(diagonal.clone(), |points| {
                Value::Shaded(points.into(), shade(points, contest.rounds))
            })
        };
        let total = Value::Number(standing.record().points());
        chain!(who.values(standing.index(), standing.entrant()), row.into_iter().map(cell), [total])
            .collect()
    });
    Ok(progress::writing(None, |_| out.table(&contest.output, &header, rows))?)
}

/// Blue for a win and orange for a loss, which most colour-blind people can tell apart, and deeper
/// for a wider margin.
fn shade(points: u32, rounds: Rounds) -> Style {
    let strength = (3 * u64::from(points.abs_diff(rounds.get()))).div_ceil(rounds.get().into());
    let shades = if points > rounds.get() { [254, 153, 117, 75] } else { [254, 223, 216, 209] };
    Ansi256Color(16).on(Ansi256Color(shades[strength as usize]))
}
