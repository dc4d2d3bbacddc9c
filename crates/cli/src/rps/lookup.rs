//! The entrant that a word on the command line means.

use deck_core::fold;
use itertools::Itertools;
use rps_core::Entrant;

use super::{
    field::parse_strategy,
    wording::{list, quoted},
};
use crate::{diagnostic::Diagnostic, display::shorten, progress};

/// How many near names are offered.
const SUGGESTIONS: usize = 3;

/// Only so many characters of a name are compared, since the cost is their square.
const COMPARED: usize = 40;

/// `word` is a name, an entry number, or else the strategy of a guest. After `#` it is a number,
/// whatever anyone is called.
pub fn find(field: &[Entrant], word: &str) -> Result<Entrant, Diagnostic> {
    let number = word.trim().trim_start_matches('#').parse::<usize>().ok();
    let numbered = number.filter(|number| (1..=field.len()).contains(number)).map(|n| n - 1);
    let named = match numbered {
        Some(_) if word.starts_with('#') => Vec::new(),
        _ => field.iter().positions(|entrant| entrant.is_called(word)).collect(),
    };
    match (&named[..], numbered) {
        (&[named], Some(numbered)) if named != numbered => {
            let [named, numbered] = [named + 1, numbered + 1];
            let message = format!("{word} is an entry number, and also the name of entry {named}");
            Err(Diagnostic::new(message).help(format!("write '#{numbered}' or '#{named}'")))
        }
        (&[index], _) | (&[], Some(index)) => Ok(field[index].clone()),
        (&[], None) if let Ok(strategy) = parse_strategy(word) => Ok(Entrant::new(strategy)),
        (&[], None) if number.is_some() => Err(Diagnostic::new(format!(
            "there is no entry {word}; they run from 1 to {}",
            field.len()
        ))),
        (&[], None) => Err(unknown(field, word)),
        (shared, _) => {
            let entries = list(shared.iter().map(|index| (index + 1).to_string()));
            Err(Diagnostic::new(format!("entries {entries} are called {}", quoted(word))).help(
                "give an entry number, or if they are one person, --keep first or --keep last",
            ))
        }
    }
}

fn unknown(field: &[Entrant], word: &str) -> Diagnostic {
    let error = Diagnostic::new(format!("nobody in the field is called {}", quoted(word)));
    let nearest = progress::during("searching", || nearest(field, word));
    if nearest.is_empty() {
        return error
            .help(format!("it has no names; give an entry number from 1 to {}", field.len()));
    }
    error.help(format!("nearest: {}", nearest.into_iter().map(quoted).join(", ")))
}

/// The names that hold `word`, as a full name holds a first name, and then those most like it.
fn nearest<'a>(field: &'a [Entrant], word: &str) -> Vec<&'a str> {
    let plain = |text: &str| fold(&shorten(text, COMPARED));
    let word = plain(word);
    let likeness = |name: &str| f64::from(name.contains(&word)) + strsim::jaro_winkler(&word, name);
    let names = field.iter().filter_map(Entrant::name).map(|name| (likeness(&plain(name)), name));
    let nearest = names.k_smallest_by(SUGGESTIONS, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    nearest.map(|(_, name)| name).dedup().collect()
}
