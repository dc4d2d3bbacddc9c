//! Entrants from a source, in whichever shape they come.

mod columns;
mod entries;
mod likeness;
mod names;

use rps_core::{Championship, Entrant, Error};

use self::{
    columns::Columns,
    entries::Entries,
    likeness::{holds_only_strategies, is_entry, is_uncut_entry, strategies_in},
};
use crate::input::{
    Bracketing, Evenness, Expected, Fault, LayoutFlags, Log, Request, Role, Row, Source, Table,
    TopSize,
};

/// How much of a field its layout is judged by.
const TOP: TopSize = TopSize { rows: 1_000, cells: 1 << 18 };

#[derive(Default, clap::Args)]
pub struct FieldFlags {
    #[command(flatten)]
    layout: LayoutFlags,
    /// The column of strategies, by its heading or its number from 1
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    strategy_column: Option<String>,
    /// The column of names, likewise
    #[arg(long, value_name = "COLUMN", help_heading = "Input")]
    name_column: Option<String>,
}

enum Layout {
    /// Every cell is a strategy.
    Bare,
    /// A strategy stands at one end of each row, and the rest is its name.
    Labelled,
    Columns(Columns),
}

pub fn read(source: &Source, flags: &FieldFlags, log: &mut Log) -> Result<Vec<Entrant>, Fault> {
    let names_columns = flags.strategy_column.is_some() || flags.name_column.is_some();
    let expected = if names_columns { Expected::Columns } else { Expected::NamedValues };
    let mut table = Table::read(source, Request { expected, flags: &flags.layout }, TOP, fit)?;

    table.start_data_at(first_entry(&table, &flags.layout)?);
    let layout = if names_columns { None } else { Layout::without_columns(&table) };
    let layout = match layout {
        Some(layout) => {
            table.note_above(log, |row| row.has_heading("strategy"));
            layout
        }
        None => Layout::Columns(Columns::find(&table, flags, log)?),
    };

    let mut entries = Entries { text: &source.text, entrants: Vec::new(), count: 0 };
    let is_list = table.format.is_free_text();
    table.take_rows(log, |row, log| {
        let count = entries.count + if let Layout::Bare = layout { row.entries().len() } else { 1 };
        if count > Championship::MAX_ENTRANTS {
            return Err(Fault::new(&row.span, Error::TooManyEntrants));
        }
        log.check(match &layout {
            Layout::Bare => entries.push_bare(&row),
            Layout::Labelled => entries.push_labelled(&row, is_list),
            Layout::Columns(columns) => columns.push(&row, &mut entries),
        });
        entries.count = count;
        Ok(())
    })?;
    entries.entrants.shrink_to_fit();
    Ok(entries.entrants)
}

fn first_entry(table: &Table<'_>, flags: &LayoutFlags) -> Result<usize, Fault> {
    let is_table = !table.format.is_free_text();
    let column = columns::likely(&table.top).first().copied().filter(|_| is_table);
    let holds_entry = |row: &Row<'_>| match is_table && row.role != Role::Title {
        true => is_entry(row, column.map(|column| row.value(column))),
        false => is_entry(row, row.values().last()),
    };
    let first = table.find_data(flags, holds_entry, column);
    let first = first.ok_or_else(|| table.lacks("strategies such as rrpsrpsrps"))?;

    // These two headings leave no doubt, so a row below them is an entry, however wrong.
    let is_plain_header =
        |at: usize| ["name", "strategy"].iter().all(|heading| table.top[at].has_heading(heading));
    let above = (0..first).filter(|&at| is_table && !table.is_comment(&table.top[at]));
    let mut below_header = above.skip_while(|&at| !is_plain_header(at));
    Ok(below_header.find(|&at| !is_plain_header(at)).unwrap_or(first))
}

/// How well a format reads a field. The fields are in order of weight, and more is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FieldFit {
    bracketing: Bracketing,
    /// No name is left in one cell with its strategy.
    cuts_every_entry: bool,
    strategies: usize,
    has_strategy_heading: bool,
    /// `None` for one entrant, whose row is even under any format.
    evenness: Option<Evenness>,
}

fn fit(sample: &Table<'_>) -> FieldFit {
    let is_list = sample.format.is_free_text();
    // Any table can be cut into words, so a list counts only its lines without names.
    let rows = sample.top.iter().filter(|row| !is_list || holds_only_strategies(row));
    let counts: Vec<usize> = rows.map(strategies_in).filter(|&count| count > 0).collect();
    // Names that were pasted from several places part from their strategies in several ways.
    let mixes_separators = sample.top.iter().all(|row| row.cells.len() <= 2)
        && sample.top.iter().any(|row| is_uncut_entry(row) && !sample.is_comment(row));
    let above = sample.top.iter().take_while(|row| strategies_in(row) == 0);
    let mut headers = above.filter(|row| !is_list && row.values().nth(1).is_some());
    FieldFit {
        bracketing: sample.bracketing(|row| strategies_in(row) > 0),
        cuts_every_entry: is_list || !mixes_separators,
        strategies: counts.iter().sum(),
        has_strategy_heading: headers.any(|row| row.has_heading("strategy")),
        evenness: (counts.len() > 1).then(|| sample.evenness()),
    }
}

impl Layout {
    fn without_columns(table: &Table<'_>) -> Option<Self> {
        let is_list = table.format.is_free_text();
        let heads_columns = |row: &Row<'_>| row.role == Role::Keys || row.values().nth(1).is_some();
        // The first row may be mistyped, which shows when a lone strategy follows it.
        let is_lone = |row: &Row<'_>| row.extent().len() == 1 && holds_only_strategies(row);
        let is_bare = holds_only_strategies(&table.top[0]) || table.top.get(1).is_some_and(is_lone);
        if !is_list && table.header().any(heads_columns) || columns::of_moves(&table.top).is_some()
        {
            None
        } else if table.format.is_bracketed() && table.top.iter().all(|row| row.cells.len() <= 2) {
            Some(Self::Labelled)
        } else if is_bare || table.source.is_arguments() {
            Some(Self::Bare)
        } else {
            is_list.then_some(Self::Labelled)
        }
    }
}

#[cfg(test)]
mod tests;
