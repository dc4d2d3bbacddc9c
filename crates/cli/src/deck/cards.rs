//! Cards from text.

use deck_core::{Card, Deck, Error, MAX_ITEMS};

use crate::{
    diagnostic::Diagnostic,
    input::{Source, list, literal},
};

pub fn read(source: &Source) -> Result<Deck, Diagnostic> {
    let mut cards = Vec::new();
    let mut push = |text: &str, place: &str| {
        if cards.len() == MAX_ITEMS {
            return Err(source.error(place, Error::TooManyItems));
        }
        let card = text
            .parse::<Card>()
            .map_err(|error| source.error(place, format!("card {}: {error}", cards.len() + 1)))?;
        cards.push(card);
        Ok(())
    };
    match literal::find(source) {
        Some(text) => literal::read(source, text, |element| match &element.fields[..] {
            [(None, card)] => push(card.value(), card.raw),
            _ => Err(source.error(element.start, "expected a card, found a list or an object")),
        })?,
        None => list::entries(source, is_title).try_for_each(|word| push(word, word))?,
    }
    if cards.is_empty() {
        return Err(source.error(source.text(), "expected cards such as AS 5D, found none"));
    }
    Ok(cards.into_iter().collect())
}

/// A column's heading, or some words with a real one among them and none like a card.
fn is_title(line: &str) -> bool {
    let words = list::words(line).take(1_000);
    let is_heading = ["card", "cards", "deck", "order"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(list::sole_word(line)));
    let is_prose = words.clone().nth(1).is_some()
        && words.clone().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 3);
    is_heading || is_prose && !words.clone().any(resembles)
}

/// Whether `word` is a card, or a likely slip for one.
fn resembles(word: &str) -> bool {
    let start: String = word.chars().take(8).flat_map(char::to_lowercase).collect();
    let is_short_code = start.chars().count() <= 4
        && start.contains(|c: char| c.is_ascii_digit())
        && start.contains(char::is_alphabetic);
    let is_spelt_out =
        ["jok", "spade", "heart", "diamond", "clubs"].iter().any(|name| start.starts_with(name));
    word.parse::<Card>().is_ok() || is_short_code || is_spelt_out
}

#[cfg(test)]
mod tests;
