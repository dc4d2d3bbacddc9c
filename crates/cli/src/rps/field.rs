//! Entrants from a source, in whichever shape they come.

pub mod cases;
mod cells;
mod columns;
mod flags;
mod headings;
mod likeness;
mod moves;
mod names;
mod order;
mod people;
mod submissions;

use rps_core::{Championship, Error, Keep};

use self::{
    columns::FieldColumns,
    headings::Heading,
    likeness::{holds_only_strategies, is_entry, is_uncut_entry, strategies_in},
    moves::MoveWords,
    submissions::Submissions,
};
pub use self::{flags::FieldFlags, likeness::parse as parse_strategy};
use super::entrants::{Field, Naming, has_address};
use crate::input::{
    Bracketing, Entries, Evenness, Expected, Fault, Form, Log, Request, Role, Row, Source, Table,
    Timestamps, TopSize, is_number, timestamp::is_date_and_time,
};

/// How much of a field its layout is judged by.
const TOP: TopSize = TopSize { rows: 1_000, cells: 1 << 18 };

enum FieldLayout<'a> {
    /// Every cell is a strategy.
    Bare,
    /// A strategy stands at one end of each row, and the rest is its name.
    Labelled {
        is_free_text: bool,
    },
    Columns(FieldColumns<'a>),
}

pub fn read(source: &Source, flags: &FieldFlags, log: &mut Log) -> Result<Field, Fault> {
    let names_columns = flags.columns().next().is_some();
    let expected = if names_columns { Expected::Columns } else { Expected::NamedValues };
    let request = Request { expected, flags: &flags.layout };
    let mut table = Table::read(source, request, TOP, |sample| fit(sample, flags.moves()))?;
    refuse_unknown_moves(&table, flags.moves())?;

    take_header(&mut table, flags)?;
    note_header(&table, flags, log);
    let mut submissions = Submissions::new(source, flags);
    let layout = match FieldLayout::without_columns(&table, flags.moves()) {
        Some(layout) if !names_columns => layout,
        _ => {
            let columns = FieldColumns::find(&table, flags)?;
            submissions.people.identity = columns.identity(&table, flags)?;
            if flags.keep != Keep::All {
                submissions.times = Timestamps::find(&table);
            }
            FieldLayout::Columns(columns)
        }
    };
    table.take_rows(log, |row, log| {
        let entries = if let FieldLayout::Bare = layout { row.entries().len() } else { 1 };
        if submissions.count() + entries > Championship::MAX_ENTRANTS {
            return Err(Fault::new(&row.span, Error::TooManyEntrants));
        }
        layout.push(&source.text, &row, &mut submissions);
        submissions.end_row(log);
        Ok(())
    })?;
    let mut field = submissions.into_field(log);
    if matches!(layout, FieldLayout::Columns(columns) if columns.names_are_addresses) {
        field.naming = Naming::NamesAndAddresses;
    }
    Ok(field)
}

/// Refuses a form with ten answers in words that are not the `moves`, and no other strategies.
fn refuse_unknown_moves(table: &Table<'_>, moves: &MoveWords) -> Result<(), Fault> {
    if table.top.iter().any(|row| strategies_in(row, moves) > 0) {
        return Ok(());
    }
    let fault = table.top.iter().find_map(|row| Some(moves.fault(row, moves.unknown_in(row)?)));
    fault.map_or(Ok(()), Err)
}

fn take_header(table: &mut Table<'_>, flags: &FieldFlags) -> Result<(), Fault> {
    let is_table = !table.format.is_free_text();
    let likely = columns::likely(&table.top).first().copied().filter(|_| is_table);
    let holds_entry = |row: &Row<'_>| match is_table && row.role != Role::Title {
        true => is_entry(row, likely.map(|column| row.value(column)), flags.moves()),
        false => is_entry(row, row.values().last(), flags.moves()),
    };
    let wanted = "strategies such as rrpsrpsrps";
    let entries = Entries { wanted, is_entry: &holds_entry, heading: None };
    // An entrant may be called `Player`, and a title may have the word `strategy` among others.
    let is_sure = |value: &str| Heading::read(value).is_some_and(|it| it != Heading::Person);
    let is_header = |row: &Row<'_>| match is_table {
        true => row.values().any(is_sure) || has_flagged_heading(row, flags),
        false => row.values().all(is_sure),
    };
    let moves = columns::move_columns(&table.top, flags.moves()).map(|columns| columns[0]);
    let form = Form { is_header: &is_header, column: moves.filter(|_| is_table).or(likely) };
    table.start_data_at(form.start(table, entries.start(table, &flags.layout)?));
    Ok(())
}

fn has_flagged_heading(row: &Row<'_>, flags: &FieldFlags) -> bool {
    flags.columns().any(|wanted| !is_number(wanted) && row.has_heading(wanted))
}

/// Notes the rows above the data, but for a header that cannot be an entrant's row.
fn note_header(table: &Table<'_>, flags: &FieldFlags, log: &mut Log) {
    let is_heading = |row: &Row<'_>, column: usize| {
        let (heading, value) = (row.value(column), table.top[0].value(column));
        let heads_times = is_date_and_time(value) && !heading.contains(char::is_numeric);
        let heads_addresses = has_address(value) && heading.to_lowercase().contains("mail");
        Heading::read(heading).is_some() || heads_times || heads_addresses
    };
    table.note_above(log, |row| {
        let is_header = table.header().any(|header| header.span == row.span);
        is_header && row.extent().any(|column| is_heading(row, column))
            || row.is_survey_header()
            || has_flagged_heading(row, flags)
    });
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
    /// Where there are no strategies, this gets the right error.
    has_unknown_moves: bool,
}

fn fit(sample: &Table<'_>, moves: &MoveWords) -> FieldFit {
    let strategies_in = |row: &Row<'_>| strategies_in(row, moves);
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
        has_unknown_moves: counts.is_empty() && refuse_unknown_moves(sample, moves).is_err(),
    }
}

impl FieldLayout<'_> {
    fn without_columns(table: &Table<'_>, moves: &MoveWords) -> Option<Self> {
        let is_list = table.format.is_free_text();
        let heads_columns = |row: &Row<'_>| row.role == Role::Keys || row.values().nth(1).is_some();
        // The first row may be mistyped, which shows when a lone strategy follows it.
        let is_lone = |row: &Row<'_>| row.extent().len() == 1 && holds_only_strategies(row);
        let is_bare = holds_only_strategies(&table.top[0]) || table.top.get(1).is_some_and(is_lone);
        if !is_list && table.header().any(heads_columns)
            || columns::move_columns(&table.top, moves).is_some()
        {
            None
        } else if table.format.is_bracketed() && table.top.iter().all(|row| row.cells.len() <= 2) {
            Some(Self::Labelled { is_free_text: false })
        } else if is_bare || table.source.is_arguments() {
            Some(Self::Bare)
        } else {
            is_list.then_some(Self::Labelled { is_free_text: true })
        }
    }

    /// Adds the entries in a `row` of `text`.
    fn push<'s>(&self, text: &str, row: &Row<'s>, submissions: &mut Submissions<'s>) {
        match *self {
            Self::Columns(ref columns) => columns.push(text, row, submissions),
            Self::Labelled { is_free_text } if row.cells.len() > 1 => {
                let column = cells::strategy_end(row);
                if let Some(fault) = cells::second_strategy(row, column) {
                    return submissions.push(row, "", Err(fault));
                }
                let name = match is_free_text {
                    true => cells::rest_of_line(text, row, column),
                    false => &row.cells[row.cells.len() - 1 - column].text,
                };
                submissions.push(row, &cells::unmarked(name), cells::strategy(text, row, column));
            }
            Self::Bare | Self::Labelled { .. } => {
                for column in row.entries() {
                    submissions.push(row, "", cells::strategy(text, row, column));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
