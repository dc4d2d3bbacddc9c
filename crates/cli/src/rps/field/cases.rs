//! A field on each line.

use itertools::Itertools;
use rps_core::{Championship, Entrant, Rounds};

use super::cells;
use crate::{
    diagnostic,
    input::{Fault, Log, Row, Source},
    rps::entrants::Field,
};

/// Each of the fields has enough entrants for a championship.
pub fn read(source: &Source, log: &mut Log) -> Result<Vec<Field>, Fault> {
    source.cases("strategies such as rrpsrpsrps", log, |row| field(source, row))
}

/// For someone whose lists are about to be read as one field.
pub fn mention(source: &Source) {
    if source.starts_with_cases(|row, is_bracketed| is_bracketed && field(source, row).is_ok()) {
        diagnostic::note("the lines are read as one field; --each-line scores each by itself");
    }
}

fn field(source: &Source, row: &Row<'_>) -> Result<Field, Fault> {
    let strategies = (0..row.cells.len()).map(|column| cells::strategy(&source.text, row, column));
    let field: Field = strategies.map_ok(Entrant::new).try_collect()?;
    Championship::new(&field, Rounds::default()).map_err(|error| Fault::new(&row.span, error))?;
    Ok(field)
}
