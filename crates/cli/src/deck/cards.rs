//! Cards from a source.

use deck_core::{Card, Deck, Error, MAX_ITEMS};

use crate::{
    diagnostic,
    input::{
        Entries, Expected, Fault, LayoutFlags, Log, Request, Row, Source, Table, TopSize, is_number,
    },
};

const WANTED: &str = "cards such as AS 5D";

/// How spelt-out cards begin. They are not read, and so must not pass for a title.
const SPELT_OUT: &str = "jok spade heart diamond clubs ace jack queen king";
const RANKS: &str = "two three four five six seven eight nine ten";

/// The cards in the `column` that the user has named, or else in every cell.
pub fn read(
    source: &Source,
    flags: &LayoutFlags,
    column: Option<&str>,
    log: &mut Log,
) -> Result<Deck, Fault> {
    let expected = if column.is_some() { Expected::Columns } else { Expected::Values };
    let top = TopSize { rows: Table::MOST_ABOVE, cells: MAX_ITEMS };
    let mut table = Table::read(source, Request { expected, flags }, top, |sample| {
        let has_card = |row: &Row<'_>| row.values().any(|word| word.parse::<Card>().is_ok());
        (sample.bracketing(has_card), column.map(|_| sample.evenness()))
    })?;
    let heading = column.filter(|column| !is_number(column));
    let entries = Entries { wanted: WANTED, is_entry: &is_entry, heading };
    table.start_data_at(entries.start(&table, flags)?);
    let column = column.map(|column| table.column(column)).transpose()?;
    table.note_above(log, |row| heading.is_some_and(|heading| row.has_heading(heading)));
    let has_headings = table.above().any(|row| row.entries().len() > 1);

    let mut cards = Vec::new();
    let mut faulty = 0;
    table.take_rows(log, |row, log| {
        let mut outcome = Ok(());
        for column in column.map_or(row.entries(), |column| column..column + 1) {
            let number = cards.len() + faulty + 1;
            match in_cell(&row, column, number) {
                Ok(run) => cards.extend_from_slice(&run),
                Err(fault) => {
                    let fault = if number == 1 { fault.perhaps_a_title() } else { fault };
                    outcome = outcome.and(Err(fault));
                    faulty += 1;
                }
            }
            if cards.len() + faulty > MAX_ITEMS {
                log.check(outcome);
                return Err(Fault::new(&row.place(column), Error::TooManyItems));
            }
        }
        log.check(outcome);
        Ok(())
    })?;
    if column.is_none()
        && has_headings
        && let Some(fault) = log.faults.last_mut()
    {
        fault.help = Some("if the cards are in one column, name it with --card-column".into());
    }
    Ok(cards.into_iter().collect())
}

/// An order on each line.
pub fn read_each_line(source: &Source, log: &mut Log) -> Result<Vec<Deck>, Fault> {
    source.cases(WANTED, log, order)
}

/// For someone whose orders of a `deck` are about to be read as one. Two lines that each hold most
/// of it cannot be one order.
pub fn mention_each_line(source: &Source, deck: &Deck) {
    let is_order = |row: &Row<'_>, is_bracketed| {
        order(row).is_ok_and(|order| is_bracketed || 2 * order.len() > deck.len())
    };
    if source.starts_with_cases(is_order) {
        diagnostic::note("the lines are read as one order; --each-line checks each by itself");
    }
}

fn order(row: &Row<'_>) -> Result<Deck, Fault> {
    let mut cards = Vec::new();
    for column in 0..row.cells.len().max(1) {
        cards.extend_from_slice(&in_cell(row, column, cards.len() + 1)?);
        if cards.len() > MAX_ITEMS {
            return Err(Fault::new(&row.place(column), Error::TooManyItems));
        }
    }
    Ok(cards.into_iter().collect())
}

/// The cards in a `column`, the first of which has this `number` in its order.
fn in_cell(row: &Row<'_>, column: usize, number: usize) -> Result<Deck, Fault> {
    parse(row.value(column))
        .map_err(|error| Fault::new(&row.place(column), format!("card {number}: {error}")))
}

/// A card, or several that are run together.
fn parse(word: &str) -> Result<Deck, deck_core::ParseError> {
    if word.is_empty() {
        word.parse::<Card>().map(|card| Deck::from_iter([card]))
    } else {
        word.parse()
    }
}

/// Whether a row holds a card or a near miss. A title has a longer word, and nothing like a card.
fn is_entry(row: &Row<'_>) -> bool {
    let words: Vec<String> = row.values().map(str::to_lowercase).collect();
    let is_code = |word: &str| {
        word.len() <= 4 && word.contains(char::is_numeric) && word.contains(char::is_alphabetic)
    };
    let resembles = |word: &String| {
        let is_spelt_out = SPELT_OUT.split(' ').any(|start| word.starts_with(start));
        parse(word).is_ok() || is_code(word) || is_spelt_out
    };
    let is_rank_and_suit = |[rank, suit]: &[String; 2]| {
        RANKS.split(' ').any(|name| name == rank) && parse(&format!("A{suit}")).is_ok()
    };
    words.iter().any(resembles)
        || words.array_windows().any(is_rank_and_suit)
        || words.iter().all(|word| word.is_ascii() && word.len() <= 3)
}

#[cfg(test)]
mod tests;
