//! A field as it was read, and what its entrants are called in public.

use std::ops::Deref;

use itertools::Itertools;
use rps_core::{Entrant, Strategy};
use serde::Serialize;

use crate::display::{escape, is_control, shorten};

/// The entrants, with what the input says of them that the game has no use for.
#[derive(Default)]
pub struct Field {
    pub entrants: Vec<Entrant>,
    /// With `--id-column`, each entrant's id, if it has one.
    pub ids: Option<Vec<Option<String>>>,
    /// The people who have no entry left after `--skip-invalid`, each by name if they gave one.
    pub missing: Vec<Option<String>>,
    pub naming: Naming,
}

/// What a page or a plot calls the entrants. Those are shown to a whole room.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Naming {
    /// Nobody has a name.
    #[default]
    Strategies,
    /// Whoever has no name, or an email address for one, goes by number.
    Names,
    /// `--name-column` names a column of addresses.
    NamesAndAddresses,
}

impl Naming {
    pub fn may_show(self, name: &str) -> bool {
        self == Self::NamesAndAddresses || !has_address(name)
    }
}

impl Field {
    pub fn entry(&self, index: usize) -> Entry<'_> {
        let id = self.ids.as_ref().map(|ids| ids[index].as_deref());
        let (name, strategy) = (self[index].name(), self[index].strategy());
        Entry { number: index + 1, id, name, strategy, naming: self.naming }
    }

    /// Whether it takes the number of an `entry` to say who is meant.
    pub fn needs_number(&self, entry: Entry<'_>) -> bool {
        let is_shared = |name| self.iter().filter(|it| it.is_called(name)).nth(1).is_some();
        entry.public_name().map_or(self.naming != Naming::Strategies, is_shared)
    }
}

impl FromIterator<Entrant> for Field {
    fn from_iter<I: IntoIterator<Item = Entrant>>(entrants: I) -> Self {
        let entrants = Vec::from_iter(entrants);
        let has_names = entrants.iter().any(|entrant| entrant.name().is_some());
        let naming = if has_names { Naming::Names } else { Naming::Strategies };
        Self { entrants, naming, ..Self::default() }
    }
}

impl Deref for Field {
    type Target = [Entrant];

    fn deref(&self) -> &[Entrant] {
        &self.entrants
    }
}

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
    #[serde(skip)]
    pub naming: Naming,
}

impl<'a> Entry<'a> {
    fn public_name(&self) -> Option<&'a str> {
        self.name.filter(|name| self.naming.may_show(name))
    }

    /// What stands before the number in a page or a plot, in at most `most` characters.
    pub fn label(&self, most: usize) -> String {
        match self.public_name() {
            Some(name) => printable(&shorten(name, most)),
            None if self.naming == Naming::Strategies => self.strategy.to_string(),
            None => "Entrant".into(),
        }
    }

    /// The label for a tooltip, which has room for any real name.
    pub fn whole_label(&self) -> String {
        self.label(300)
    }
}

/// Whether `text` holds an email address, even a mistyped one. `@Ann` is none.
pub fn has_address(text: &str) -> bool {
    let mut around = text.match_indices(['@', '＠']).map(|(at, _)| text.split_at(at));
    around.any(|(user, _)| user.ends_with(char::is_alphanumeric))
        || text.rfind('.').is_some_and(|dot| text[..dot].trim_start_matches('@').contains('@'))
}

/// Whether `c` is one of the unseen marks that come along when right-to-left text is pasted.
pub fn is_direction_mark(c: char) -> bool {
    is_control(c) && !c.is_control() && !c.is_whitespace()
}

/// A user's `text` on one line that is safe in a page or a plot.
pub fn printable(text: &str) -> String {
    let lines = text.split(|c: char| c.is_whitespace() && is_control(c));
    let line = lines.filter(|line| !line.is_empty()).join(" ").replace(is_direction_mark, "");
    // XML has no way to write these two.
    escape(&line).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
