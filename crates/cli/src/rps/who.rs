//! How results name the entrants: several in a team, or one in a table's row.

use itertools::{Itertools, chain};
use rps_core::Strategy;

use super::{
    entrants::{Entry, Field, Naming},
    wording::{counted, listed},
};
use crate::output::Value;

/// The entrants who have one strategy, or are in one band of a plot.
pub struct Team<'a> {
    /// The first few.
    pub named: Vec<Entry<'a>>,
    pub size: usize,
}

impl<'a> Team<'a> {
    pub fn playing(strategy: Strategy, field: &'a Field) -> Self {
        let members = field.iter().positions(|it| it.strategy() == strategy);
        let size = members.clone().count();
        Self { named: members.take(listed(size, 5)).map(|at| field.entry(at)).collect(), size }
    }

    /// What stands for those who are not named, if there are any.
    pub fn rest(&self) -> Option<String> {
        let rest = (self.size - self.named.len()) as u64;
        (rest > 0).then(|| counted(rest, "other", "others"))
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
        Self { with_ids: field.ids.is_some(), with_names: true }
    }

    /// Text leaves out names if nobody has one.
    pub fn in_text(field: &Field) -> Self {
        Self { with_ids: false, with_names: field.naming != Naming::Strategies }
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
