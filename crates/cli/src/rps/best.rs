//! `best`.

use std::io::Write;

use anyhow::Result;
use itertools::Itertools;
use rps_core::{Best, Entrant};
use serde_json::json;

use super::Contest;
use crate::output::{Output, TableFormat, Value, plural};

/// Thousands of strategies can tie, and a reader needs only a few.
const SHOWN_AS_TEXT: usize = 10;

pub fn print(
    field: &[Entrant],
    contest: &Contest,
    top: Option<usize>,
    out: &mut Output,
) -> Result<()> {
    let (best, format) = (Best::new(field, contest.rounds)?, contest.output.format);
    let (points, count) = (best.points(), best.strategies().len());
    let top = top.unwrap_or(if format == TableFormat::Text { SHOWN_AS_TEXT } else { count });
    let strategies = best.strategies().iter().take(top).map(ToString::to_string).collect_vec();
    match format {
        TableFormat::Text => {
            writeln!(
                out,
                "{points} points, reached by {}:",
                plural(count, "strategy", "strategies")
            )?;
            writeln!(out, "{}", strategies.join("\n"))?;
            if top < count {
                writeln!(out, "and {} more (--top {count} lists all)", count - top)?;
            }
        }
        TableFormat::Json => {
            out.json(&json!({ "points": points, "count": count, "strategies": strategies }))?;
        }
        TableFormat::Csv => {
            let rows = strategies
                .iter()
                .map(|strategy| vec![Value::text(strategy), Value::Number(points)]);
            out.table(&contest.output, &["strategy", "points"], rows)?;
        }
    }
    Ok(())
}
