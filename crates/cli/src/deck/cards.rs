//! Cards from a source.

use deck_core::{Card, Deck, Error, MAX_ITEMS};

use crate::input::{Expected, Fault, LayoutFlags, Log, Request, Row, Source, Table, TopSize};

/// How spelt-out cards begin. They are not read, and so must not pass for a title.
const SPELT_OUT: &str = "jok spade heart diamond clubs ace jack queen king";
const RANKS: &str = "two three four five six seven eight nine ten";

pub fn read(source: &Source, flags: &LayoutFlags, log: &mut Log) -> Result<Deck, Fault> {
    let request = Request { expected: Expected::Values, flags };
    let top = TopSize { rows: Table::MOST_ABOVE, cells: MAX_ITEMS };
    let mut table = Table::read(source, request, top, |sample| {
        sample.bracketing(|row| row.values().any(|word| word.parse::<Card>().is_ok()))
    })?;
    let start = table.find_data(flags, is_entry, None);
    table.start_data_at(start.ok_or_else(|| table.lacks("cards such as AS 5D"))?);
    table.note_above(log, |_| false);

    let mut cards = Vec::new();
    let mut faulty = 0;
    table.take_rows(log, |row, log| {
        let mut outcome = Ok(());
        for column in row.entries() {
            let number = cards.len() + faulty + 1;
            match parse(row.value(column)) {
                Ok(run) => cards.extend_from_slice(&run),
                Err(error) => {
                    let fault = Fault::new(&row.place(column), format!("card {number}: {error}"));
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
    Ok(cards.into_iter().collect())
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
