//! Entrants from text.
//!
//! A mistyped strategy must be an error, never a title, a header or a name. So whatever
//! [`resembles`] a strategy is held to be one, and lines above the first entry are passed over only
//! on positive signs.

mod columns;
mod headings;

use itertools::Itertools;
use rps_core::{Championship, Entrant, Error, Strategy};

use self::columns::Columns;
use crate::{
    diagnostic::Diagnostic,
    input::{
        Source, is_blank,
        list::{self, MOST_TITLE_LINES},
        literal::{self, Element},
        table::{Cell, Rows},
        unquoted,
    },
    output::shorten,
};

type Read<T = ()> = Result<T, Diagnostic>;

pub fn read(source: &Source) -> Read<Vec<Entrant>> {
    let mut field = Field { source, entrants: Vec::new() };
    if let Some(text) = literal::find(source) {
        literal::read(source, text, |element| field.push_element(&element))?;
    } else if is_plain_list(source) {
        let is_title =
            |line: &str| headings::is_title(line) || headings::is_strategy(list::sole_word(line));
        list::entries(source, is_title).try_for_each(|word| field.push("", word, word))?;
    } else if let Some((columns, rows)) = Columns::find(source, Rows::new(source))? {
        rows.map(|row| columns.push(&row?, &mut field)).try_collect::<_, (), _>()?;
    } else {
        field.push_named_lines()?;
    }
    field.entrants.shrink_to_fit();
    Ok(field.entrants)
}

/// Whether `text` is a strategy or a slip away from one: at most three edits, or only r, p and s.
fn resembles(text: &str) -> bool {
    let (length, moves) = text.chars().filter(|&c| !is_blank(c)).take(1_000).fold(
        (0_usize, 0),
        |(length, moves), c| {
            (length + 1, moves + usize::from(matches!(c.to_ascii_lowercase(), 'r' | 'p' | 's')))
        },
    );
    length.max(10) - moves.min(10) <= 3 || length >= 4 && moves == length
}

fn has_entry(line: &str) -> bool {
    resembles(line) || line.split(|c: char| !c.is_alphanumeric()).any(resembles)
}

/// Whether the first entry is strategies alone, with no table's header above it.
fn is_plain_list(source: &Source) -> bool {
    let top = list::lines(source).take(MOST_TITLE_LINES);
    let has_header = top.clone().take_while(|line| !has_entry(line)).any(headings::is_header_line);
    let first = top.clone().find(|line| has_entry(line));
    let is_bare = |line| {
        resembles(line) && !list::words(line).any(resembles)
            || list::words(line).take(100).all(|word| resembles(word) || word.is_empty())
    };
    source.is_arguments || !has_header && first.is_none_or(is_bare)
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
        let parsed =
            strategy.parse::<Strategy>().map_err(|error| match &strategy[error.span()] {
                "" => self.error(name, place, "the strategy is missing"),
                fault => self.error(
                    name,
                    self.source.span(fault).map_or(place, |_| fault),
                    &error.to_string(),
                ),
            })?;
        self.entrants.push(if name.is_empty() {
            Entrant::new(parsed)
        } else {
            Entrant::named(name, parsed)
        });
        Ok(())
    }

    /// An error about the entry that comes next.
    fn error(&self, name: &str, place: &str, message: &str) -> Diagnostic {
        let name =
            if name.is_empty() { String::new() } else { format!(" ({})", shorten(name, 40)) };
        self.source.error(place, format!("entry {}{name}: {message}", self.entrants.len() + 1))
    }

    /// A name without a header or a key to vouch for it may be a second, mistyped strategy.
    fn check_name(&self, name: &str, place: &str) -> Read {
        match list::words(name).any(resembles) {
            true => Err(self.error(
                "",
                place,
                "expected a name, found what looks like another strategy",
            )),
            false => Ok(()),
        }
    }

    /// A strategy, a pair of a name and a strategy, or an object with both.
    fn push_element(&mut self, element: &Element<'_>) -> Read {
        let with_key = |wanted: &str| {
            let is_wanted = |key: &Option<Cell<'_>>| {
                key.as_ref().is_some_and(|key| key.value().eq_ignore_ascii_case(wanted))
            };
            let values =
                element.fields.iter().filter(|(key, _)| is_wanted(key)).map(|(_, value)| value);
            values
                .at_most_one()
                .map_err(|_| self.error("", element.start, &format!("`{wanted}` is given twice")))
        };
        let (name, strategy) = match &element.fields[..] {
            [(None, strategy)] => (None, Some(strategy)),
            [(None, first), (None, second)] => {
                let (name, strategy) =
                    if resembles(first.value()) { (second, first) } else { (first, second) };
                self.check_name(name.value(), name.raw)?;
                (Some(name), Some(strategy))
            }
            _ => (with_key("name")?, with_key("strategy")?),
        };
        if let Some(nested) = name.filter(|name| matches!(name.raw, "[" | "{" | "(")) {
            return Err(self.error("", nested.raw, "expected a name, found a list or an object"));
        }
        let name = name.map_or("", |name| name.text.trim_matches(is_blank));
        let expected = "the strategy is missing; expected a strategy, a pair [name, strategy], or the keys `name` and `strategy`";
        let strategy = strategy.ok_or_else(|| self.error(name, element.start, expected))?;
        self.push(name, strategy.value(), strategy.raw)
    }

    /// Lines such as `1. Ann Lee: rrpsrpsrps`, as a word processor's list has them.
    fn push_named_lines(&mut self) -> Read {
        let lines = list::lines(self.source);
        let first = lines.clone().find(|line| has_entry(line)).unwrap_or("");
        let titles = lines
            .clone()
            .take_while(|line| headings::is_title_above(line, first, self.source))
            .count();
        lines.clone().take(titles).for_each(|title| self.source.note_skipped(title));

        let strategy_leads = list::words(first).next().is_some_and(resembles);
        let is_gap = |c| is_blank(c) || ":,;=|–—".contains(c);
        for line in lines.skip(titles).map(|line| list::after_bullet(line).trim_matches(is_gap)) {
            let (name, strategy) = match strategy_leads {
                true => {
                    line.split_once(is_gap).map_or(("", line), |(strategy, name)| (name, strategy))
                }
                false => line.rsplit_once(is_gap).unwrap_or(("", line)),
            };
            let name = unquoted(name.trim_matches(|c| is_gap(c) || c == '-'));
            self.check_name(name, name)?;
            self.push(name, unquoted(strategy), strategy)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
