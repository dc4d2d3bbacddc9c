//! Entrants from a source, in whichever shape they come.

mod columns;
mod likeness;
mod names;

use rps_core::{Championship, Entrant, Error, Strategy};

use self::{
    columns::Columns,
    likeness::{edits, holds_only_strategies, is_entry, is_slip, strategies_in},
};
use crate::{
    input::{
        Fault, Format, LayoutFlags, Log, Role, Row, Source, Span, Table,
        text::{is_blank, is_quote, unquoted},
    },
    output::shorten,
};

/// The rows, and at most the cells, by which a field's layout is judged.
const TOP_ROWS: usize = 1_000;
const TOP_CELLS: usize = 1 << 18;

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
    let formats = [Format::Pairs, Format::Literal, Format::List];
    let formats = if names_columns { &[Format::Literal] } else { &formats[..] };
    let format = Format::choose(source, &flags.layout, formats, fit);
    let mut table = Table::new(source, format, TOP_ROWS, TOP_CELLS);

    let column = columns::likely(&table.top).first().copied().filter(|_| format != Format::List);
    let start = table.find_data(&flags.layout, |row| is_entry(row, column), column);
    table.start_data_at(start.ok_or_else(|| table.lacks("strategies such as rrpsrpsrps"))?);
    let layout = if names_columns { None } else { Layout::without_columns(&table) };
    let layout = match layout {
        Some(layout) => {
            table.note_above(log, |row| row.headed("strategy").next().is_some());
            layout
        }
        None => Layout::Columns(Columns::find(&table, flags, log)?),
    };

    let mut field = Field { text: &source.text, entrants: Vec::new(), entries: 0 };
    for row in table.take_rows() {
        let row = row?;
        let entries = if let Layout::Bare = layout { row.extent().len().max(1) } else { 1 };
        let entries_after = field.entries + entries;
        if entries_after > Championship::MAX_ENTRANTS {
            return Err(Fault::new(&row.span, Error::TooManyEntrants));
        }
        log.check(match &layout {
            Layout::Bare => field.push_bare(&row, entries),
            Layout::Labelled => field.push_labelled(&row, format),
            Layout::Columns(columns) => columns.push(&row, &mut field),
        });
        field.entries = entries_after;
    }
    field.entrants.shrink_to_fit();
    Ok(field.entrants)
}

/// The best format is the one that shows the most strategies.
fn fit(sample: &Table<'_>) -> impl Ord + use<> {
    let is_list = sample.format == Format::List;
    // Any table can be cut into words, so a list counts only its lines without names.
    let rows = sample.top.iter().filter(|row| !is_list || holds_only_strategies(row));
    let counts: Vec<usize> = rows.map(strategies_in).filter(|&count| count > 0).collect();
    let above = sample.top.iter().take_while(|row| strategies_in(row) == 0);
    let mut headers = above.filter(|row| !is_list && row.values().nth(1).is_some());
    (
        sample.is_bracketed_list(|row| strategies_in(row) > 0),
        !sample.format.is_bracketed(),
        counts.iter().sum::<usize>(),
        headers.any(|row| row.headed("strategy").next().is_some()),
        (counts.len() > 1).then(|| sample.evenness()),
    )
}

impl Layout {
    fn without_columns(table: &Table<'_>) -> Option<Self> {
        let is_list = table.format == Format::List;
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

struct Field<'a> {
    text: &'a str,
    entrants: Vec<Entrant>,
    /// Faulty ones too, so that each has its true number.
    entries: usize,
}

impl Field<'_> {
    fn push_bare(&mut self, row: &Row<'_>, count: usize) -> Result<(), Fault> {
        let mut columns = (row.extent().start..).take(count);
        columns.try_for_each(|column| self.push("", row.value(column), row.place(column)))
    }

    fn push_labelled(&mut self, row: &Row<'_>, format: Format) -> Result<(), Fault> {
        let last = row.cells.len().saturating_sub(1);
        let leads = edits(row.value(0)) < edits(row.value(last)).min(likeness::MOST_EDITS + 1);
        let column = if leads { 0 } else { last };
        let place = row.place(column);
        self.refuse_other_strategies(row, column)?;
        let is_joint = |c| is_blank(c) || ",;:=|-–—".contains(c);
        let name = match (format, leads) {
            (Format::List, true) => self.text[place.end..row.span.end].trim_start_matches(is_quote),
            (Format::List, false) => {
                self.text[row.span.start..place.start].trim_end_matches(is_quote)
            }
            _ if last == 0 => "",
            _ => row.cells[last - column].text.trim_matches(is_blank),
        };
        let name =
            if format == Format::List { unquoted(name.trim_matches(is_joint)) } else { name };
        self.push(name, row.value(column), place)
    }

    /// Without a header to vouch for it, text beside a strategy may be another one.
    fn refuse_other_strategies(&self, row: &Row<'_>, column: usize) -> Result<(), Fault> {
        let Some(other) = row.extent().find(|&other| other != column && is_slip(row.value(other)))
        else {
            return Ok(());
        };
        Err(self.fault("", &row.place(other), "expected one strategy, but this looks like another"))
    }

    fn push(&mut self, name: &str, letters: &str, place: Span) -> Result<(), Fault> {
        let strategy: Strategy = match likeness::parse(letters) {
            Ok(strategy) => strategy,
            Err(_) if letters.is_empty() => {
                return Err(self.fault(name, &place, "the strategy is missing"));
            }
            Err(error) => {
                // Point at the very letter, unless quoting or spaces have moved it.
                let found = self.text[place.clone()].find(letters);
                let place = match found.filter(|_| !letters.contains(is_blank)) {
                    Some(at) => {
                        place.start + at + error.span().start..place.start + at + error.span().end
                    }
                    None => place,
                };
                return Err(self.fault(name, &place, &error.to_string()));
            }
        };
        let entrant =
            if name.is_empty() { Entrant::new(strategy) } else { Entrant::named(name, strategy) };
        self.entrants.push(entrant);
        self.entries += 1;
        Ok(())
    }

    /// A fault in the entry that comes next.
    fn fault(&self, name: &str, place: &Span, message: &str) -> Fault {
        let who = if name.is_empty() { String::new() } else { format!(" ({})", shorten(name, 40)) };
        let fault = Fault::new(place, format!("entry {}{who}: {message}", self.entries + 1));
        if self.entries == 0 { fault.perhaps_a_title() } else { fault }
    }
}

#[cfg(test)]
mod tests;
