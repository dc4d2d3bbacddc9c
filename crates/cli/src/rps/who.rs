//! How results and messages name an entrant.

use itertools::{Itertools, chain};
use rps_core::Strategy;
use serde::Serialize;

use super::{
    field::Field,
    numbers::{counted, grouped},
};
use crate::{
    display::{escape, is_control, shorten},
    output::Value,
};

/// An entrant with its number, which counts from 1.
#[derive(Clone, Copy, Serialize)]
pub struct Entry<'a> {
    #[serde(rename = "entry")]
    pub number: usize,
    /// `None` in a field without ids, and `Some(None)` for an entrant who gave none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Option<&'a str>>,
    pub name: Option<&'a str>,
    pub strategy: Strategy,
}

impl Entry<'_> {
    /// The name, or else the strategy, in at most `most` characters for a page or a plot.
    pub fn label(&self, most: usize) -> String {
        self.name.map_or(self.strategy.to_string(), |name| printable(&shorten(name, most)))
    }

    /// The label for a tooltip, which has room for any real name.
    pub fn whole_label(&self) -> String {
        self.label(300)
    }
}

/// A user's `text` on one line that is safe in a page or a plot.
pub fn printable(text: &str) -> String {
    let lines = text.split(|c: char| c.is_whitespace() && is_control(c));
    let line = lines.filter(|line| !line.is_empty()).join(" ");
    // XML has no way to write these two.
    escape(&line).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The entrants who have one strategy, or are in one band of a plot.
pub struct Team<'a> {
    /// The first few.
    pub named: Vec<Entry<'a>>,
    pub size: usize,
}

impl<'a> Team<'a> {
    pub fn of(strategy: Strategy, field: &'a Field) -> Self {
        const MOST_NAMED: usize = 5;
        let members = field.iter().positions(|it| it.strategy() == strategy);
        let named = members.clone().take(MOST_NAMED).map(|at| field.entry(at));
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

/// The columns that say who a row is about.
#[derive(Clone, Copy)]
pub struct Who {
    with_ids: bool,
    with_names: bool,
}

impl Who {
    /// A program expects the same columns from any field that is read with the same flags.
    pub fn in_csv(field: &Field) -> Self {
        Self { with_ids: field.has_ids(), with_names: true }
    }

    /// Text leaves out names if nobody has one.
    pub fn in_text(field: &Field) -> Self {
        Self { with_ids: false, with_names: field.iter().any(|entrant| entrant.name().is_some()) }
    }

    pub fn header(self) -> &'static [&'static str] {
        match self {
            Self { with_ids: true, .. } => &["entry", "id", "name", "strategy"],
            Self { with_names: true, .. } => &["entry", "name", "strategy"],
            _ => &["entry", "strategy"],
        }
    }

    pub fn values(self, entry: Entry<'_>) -> impl Iterator<Item = Value<'_>> {
        let id = self.with_ids.then(|| Value::text(entry.id.flatten().unwrap_or("")));
        let name = self.with_names.then(|| Value::text(entry.name.unwrap_or("")));
        chain!([Value::count(entry.number)], id, name, [Value::text(entry.strategy.to_string())])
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
