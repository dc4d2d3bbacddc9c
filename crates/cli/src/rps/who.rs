//! How results and messages name an entrant.

use itertools::{Itertools, chain};
use rps_core::{Entrant, Standing, Strategy};
use serde::Serialize;

use super::numbers::{counted, grouped};
use crate::{
    display::{escape, shorten},
    output::Value,
};

/// An entrant with its number, which counts from 1.
#[derive(Clone, Copy, Serialize)]
pub struct Entry<'a> {
    #[serde(rename = "entry")]
    pub number: usize,
    pub name: Option<&'a str>,
    pub strategy: Strategy,
}

impl<'a> Entry<'a> {
    pub fn new(index: usize, entrant: &'a Entrant) -> Self {
        Self { number: index + 1, name: entrant.name(), strategy: entrant.strategy() }
    }

    /// The name, or else the strategy, in at most `most` characters that are safe to show.
    pub fn label(&self, most: usize) -> String {
        // XML has no way to write these two.
        let shown =
            |name| escape(&shorten(name, most)).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        self.name.map_or(self.strategy.to_string(), shown)
    }

    /// The label for a tooltip, which has room for any real name.
    pub fn whole_label(&self) -> String {
        self.label(300)
    }
}

/// The entrants who have one strategy, or are in one band of a plot.
pub struct Team<'a> {
    /// The first few.
    pub named: Vec<Entry<'a>>,
    pub size: usize,
}

impl<'a> Team<'a> {
    /// Everyone who has the strategy of the entrant at `index`.
    pub fn of(index: usize, field: &'a [Entrant]) -> Self {
        const MOST_NAMED: usize = 5;
        let members = field.iter().positions(|it| it.strategy() == field[index].strategy());
        let named = members.clone().take(MOST_NAMED).map(|at| Entry::new(at, &field[at]));
        Self { named: named.collect(), size: members.count() }
    }

    pub fn unnamed(size: usize) -> Self {
        Self { named: Vec::new(), size }
    }

    /// What stands for those who are not named, if there are any.
    pub fn rest(&self) -> Option<String> {
        match (self.size - self.named.len()) as u64 {
            0 => None,
            rest if self.named.is_empty() => Some(counted(rest, "other", "others")),
            rest => Some(format!("and {} more", grouped(rest))),
        }
    }
}

impl<'a> From<&Standing<'a>> for Entry<'a> {
    fn from(standing: &Standing<'a>) -> Self {
        Self::new(standing.index(), standing.entrant())
    }
}

/// The columns that say who a row is about.
#[derive(Clone, Copy)]
pub struct Who {
    with_names: bool,
}

impl Who {
    /// A program expects the same columns from any field.
    pub const IN_CSV: Self = Self { with_names: true };

    /// Text leaves out names if nobody has one.
    pub fn in_text(field: &[Entrant]) -> Self {
        Self { with_names: field.iter().any(|entrant| entrant.name().is_some()) }
    }

    pub fn header(self) -> &'static [&'static str] {
        if self.with_names { &["entry", "name", "strategy"] } else { &["entry", "strategy"] }
    }

    pub fn values(self, entry: Entry<'_>) -> impl Iterator<Item = Value<'_>> {
        let name = self.with_names.then(|| Value::text(entry.name.unwrap_or("")));
        chain!([Value::count(entry.number)], name, [Value::text(entry.strategy.to_string())])
    }
}

/// A name within a message.
pub fn quoted(name: &str) -> String {
    const LONGEST: usize = 30;
    format!("\"{}\"", shorten(name, LONGEST))
}

/// "a, b and c", or the first few and how many more there are.
pub fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    const LISTED: usize = 10;
    let more = items.len().saturating_sub(LISTED);
    let mut items =
        chain!(items.take(LISTED), (more > 0).then(|| format!("{more} more"))).collect_vec();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
