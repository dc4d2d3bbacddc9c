//! Which columns of a table hold the strategies.

use itertools::Itertools;
use rps_core::Move;

use super::{
    FieldFlags,
    entries::Entries,
    likeness::{LETTERS, MOST_EDITS, edits, is_move, is_slip},
    names,
};
use crate::input::{Fault, Log, Role, Row, Table, text::is_blank};

pub struct Columns {
    /// One column of strategies, or ten of single moves.
    strategy: Vec<usize>,
    name: Option<usize>,
    width: usize,
    has_header: bool,
}

/// The columns in which `test` holds at least half as often as in any other.
fn leading(rows: &[Row<'_>], test: impl Fn(&str) -> bool) -> Vec<usize> {
    let hits = rows.iter().flat_map(|row| row.cells.iter().positions(|cell| test(cell.value())));
    let counts = hits.sorted().dedup_with_count().collect_vec();
    let most = counts.iter().map(|&(count, _)| count).max().unwrap_or(0);
    counts.into_iter().filter(|&(count, _)| 2 * count >= most).map(|(_, column)| column).collect()
}

/// The columns that hold strategies, or failing that, near misses.
pub fn likely(rows: &[Row<'_>]) -> Vec<usize> {
    let sure = leading(rows, is_slip);
    if sure.is_empty() { leading(rows, |value| edits(value) <= MOST_EDITS) } else { sure }
}

/// The ten columns of a form that asks for each move by itself.
pub fn of_moves(rows: &[Row<'_>]) -> Option<Vec<usize>> {
    Some(leading(rows, is_move)).filter(|columns| columns.len() == LETTERS)
}

impl Columns {
    pub fn find(table: &Table<'_>, flags: &FieldFlags, log: &mut Log) -> Result<Self, Fault> {
        let strategy = match &flags.strategy_column {
            Some(wanted) => vec![table.column(wanted)?],
            None => strategy_columns(table)?,
        };
        let name = match &flags.name_column {
            Some(wanted) => Some(table.column(wanted)?),
            None => names::best_column(table, &strategy),
        };

        let strategy_heading = flags.strategy_column.as_deref().unwrap_or("strategy");
        let name_heading = flags.name_column.as_deref().unwrap_or("name");
        let heads_strategies = |row: &Row<'_>| row.headed(strategy_heading).contains(&strategy[0]);
        let heads_names =
            |row: &Row<'_>| name.is_none_or(|name| row.headed(name_heading).contains(&name));
        table.note_above(log, |row| heads_strategies(row) && heads_names(row));
        let had_choice = table.width_from(0) > strategy.len() + 1 && flags.name_column.is_none();
        if let Some(name) = name.filter(|_| had_choice && !table.header().any(heads_names)) {
            let column = table.describe([name]);
            log.notes.push(format!("the names are from {column}; --name-column chooses another"));
        }
        let has_header = table.header().next().is_some() || flags.strategy_column.is_some();
        Ok(Self { strategy, name, width: table.width(), has_header })
    }

    pub fn push(&self, row: &Row<'_>, entries: &mut Entries<'_>) -> Result<(), Fault> {
        let name = match self.name.and_then(|column| row.cells.get(column)) {
            // Quotes within a JSON string are meant.
            Some(cell) if row.role == Role::Data => cell.text.trim_matches(is_blank),
            cell => cell.map_or("", |cell| cell.value()),
        };
        if let [column] = self.strategy[..] {
            if !self.has_header {
                entries.refuse_other_strategies(row, column)?;
            }
            entries.push(name, row.value(column), row.place(column))?;
        } else {
            let letter = |&column: &usize| match row.value(column).parse::<Move>() {
                Ok(chosen) => Ok(chosen.letter()),
                Err(error) => Err(entries.fault(name, &row.place(column), &error.to_string())),
            };
            let letters: String = self.strategy.iter().map(letter).try_collect()?;
            entries.push(name, &letters, row.span.clone())?;
        }
        let has_surplus = row.role != Role::Data && row.extent().end > self.width;
        if has_surplus { Err(row.wrong_width(self.width)) } else { Ok(()) }
    }
}

fn strategy_columns(table: &Table<'_>) -> Result<Vec<usize>, Fault> {
    let headed =
        table.header().flat_map(|row| row.headed("strategy")).sorted().dedup().collect_vec();
    let likely = likely(&table.top);
    let both = likely.iter().copied().filter(|column| headed.contains(column)).collect_vec();
    if let Some(moves) = of_moves(&table.top).filter(|_| both.is_empty()) {
        return Ok(moves);
    }
    let choices = [both, likely, headed].into_iter().find(|columns| !columns.is_empty());
    let first = &table.top[0];
    let fault = match choices.unwrap_or_default()[..] {
        [column] => return Ok(vec![column]),
        [] => Fault::new(&first.span, "no column holds strategies"),
        ref several => {
            let columns = table.describe(several.iter().copied());
            let message = format!("more than one column could hold the strategies: {columns}");
            Fault::new(&first.place(several[1]), message)
        }
    };
    Err(fault.help("--strategy-column takes the right column's heading or number"))
}
