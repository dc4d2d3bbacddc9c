//! Entrants from text, in whichever shape they come.
//!
//! A mistyped strategy must be an error, never a title, a header or a name. So whatever resembles
//! a strategy is held to be one, and lines above the first entry are passed over only on [`signs`].

mod brackets;
mod columns;
mod lines;
mod signs;

use rps_core::{Championship, Entrant, Error, Strategy};

use self::columns::Columns;
use crate::{
    diagnostic::Diagnostic,
    input::{SEPARATORS, Source, list, literal, table::Rows, title},
    output::shorten,
};

type Read<T = ()> = Result<T, Diagnostic>;

pub fn read(source: &Source) -> Read<Vec<Entrant>> {
    let mut field = Field { source, entrants: Vec::new() };
    if let Some(text) = literal::find(source, signs::has_entry) {
        literal::read(source, text, |element| brackets::push(&element, &mut field))?;
    } else if is_plain_list(source) {
        let text = list::below_titles(source, signs::has_entry, signs::heads_strategies);
        list::lines(text).flat_map(list::words).try_for_each(|word| field.push("", word, word))?;
    } else if let Some((columns, mut rows)) = Columns::find(source, Rows::new(source))? {
        rows.try_for_each(|row| columns.push(&row?, &mut field))?;
    } else {
        lines::push_all(&mut field)?;
    }
    field.entrants.shrink_to_fit();
    Ok(field.entrants)
}

/// Whether the entries are strategies alone, with no table's header above them.
fn is_plain_list(source: &Source) -> bool {
    let top = title::top_lines(source);
    let has_header =
        top.clone().take_while(|line| !signs::has_entry(line)).any(signs::is_header_line);
    let mut entries = top.skip_while(|line| !signs::has_entry(line));
    // Mostly strategies, since one may be mistyped; a name and a strategy are only half.
    let is_list = |line| {
        let words = list::words(line).filter(|word| !word.is_empty());
        2 * words.clone().filter(|word| signs::resembles(word)).count() > words.count()
    };
    let is_alone =
        |line: &str| signs::resembles(list::sole_word(line)) && !line.contains(SEPARATORS);
    source.is_arguments
        || !has_header
            && (entries.next().is_none_or(is_list) || entries.next().is_some_and(is_alone))
}

struct Field<'a> {
    source: &'a Source,
    entrants: Vec<Entrant>,
}

impl Field<'_> {
    /// Adds an entrant. An error points into `strategy`, or at `place` if that is a decoded copy.
    fn push(&mut self, name: &str, strategy: &str, place: &str) -> Read {
        if self.entrants.len() == Championship::MAX_ENTRANTS {
            return Err(self.source.error(place, Error::TooManyEntrants));
        }
        let parsed: Strategy = match strategy.parse() {
            Ok(parsed) => parsed,
            Err(_) if strategy.is_empty() => {
                return Err(self.error(name, place, "the strategy is missing"));
            }
            Err(error) => {
                let fault = &strategy[error.span()];
                let place = if self.source.span(fault).is_some() { fault } else { place };
                return Err(self.error(name, place, &error.to_string()));
            }
        };
        let name = Some(name).filter(|name| !name.is_empty());
        self.entrants.push(name.map_or(Entrant::new(parsed), |name| Entrant::named(name, parsed)));
        Ok(())
    }

    /// Without a header or a key to vouch for it, text beside a strategy may be another one.
    fn check_not_a_strategy(&self, text: &str, place: &str) -> Read {
        if signs::has_entry(text) {
            return Err(self.error(
                "",
                place,
                "expected one strategy, but this looks like another",
            ));
        }
        Ok(())
    }

    /// An error about the entry that comes next.
    fn error(&self, name: &str, place: &str, message: &str) -> Diagnostic {
        let name =
            if name.is_empty() { String::new() } else { format!(" ({})", shorten(name, 40)) };
        let error =
            self.source.error(place, format!("entry {}{name}: {message}", self.entrants.len() + 1));
        if self.entrants.is_empty() { title::with_advice(self.source, error, place) } else { error }
    }
}

#[cfg(test)]
mod tests;
