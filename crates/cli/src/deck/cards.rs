//! Cards from text.

use deck_core::{Card, Deck, Error, MAX_ITEMS};

use crate::{
    diagnostic::Diagnostic,
    input::{Source, list, literal, title},
};

pub fn read(source: &Source) -> Result<Deck, Diagnostic> {
    let mut cards = Vec::new();
    let mut push = |text: &str, place: &str| {
        if cards.len() == MAX_ITEMS {
            return Err(source.error(place, Error::TooManyItems));
        }
        let card = text.parse::<Card>().map_err(|error| {
            let error = source.error(place, format!("card {}: {error}", cards.len() + 1));
            if cards.is_empty() { title::with_advice(source, error, place) } else { error }
        })?;
        cards.push(card);
        Ok(())
    };
    match literal::find(source, has_card) {
        Some(text) => literal::read(source, text, |element| match &element.fields[..] {
            [(None, card)] => push(card.value(), card.raw),
            _ => Err(source.error(element.start, "expected a card, found a list or an object")),
        })?,
        None => {
            let text = list::below_titles(source, has_card, is_heading);
            list::lines(text).flat_map(list::words).try_for_each(|word| push(word, word))?;
        }
    }
    if cards.is_empty() {
        return Err(source.error(source.text(), "expected cards such as AS 5D, found none"));
    }
    Ok(cards.into_iter().collect())
}

fn is_heading(word: &str) -> bool {
    ["card", "cards", "deck", "order"].iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

fn has_card(line: &str) -> bool {
    list::words(line).any(resembles)
}

/// Whether `word` is a card, or a likely slip for one.
fn resembles(word: &str) -> bool {
    let start: String = word.chars().take(8).flat_map(char::to_lowercase).collect();
    let is_short_code = start.chars().count() <= 4
        && start.contains(|c: char| c.is_ascii_digit())
        && start.contains(char::is_alphabetic);
    let names = ["jok", "spade", "heart", "diamond", "clubs", "ace", "jack", "queen", "king"];
    let is_spelt_out = names.iter().any(|name| start.starts_with(name));
    word.parse::<Card>().is_ok() || is_short_code || is_spelt_out
}

#[cfg(test)]
mod tests;
