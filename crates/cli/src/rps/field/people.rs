//! Whose each entry is, and where that is in doubt.

use deck_core::fold;
use itertools::Itertools;
use rps_core::repeated_entries;

use super::cells::joined;
use crate::{
    input::{Fault, Log, Row, Span},
    rps::wording::{list, quoted},
};

/// What two rows agree in if they are one person's.
#[derive(Default)]
pub enum Identity {
    #[default]
    Name,
    /// The columns of `--id-column`.
    Id(Vec<usize>),
    /// The name and these columns of addresses.
    NameAndAddress(Vec<usize>),
    /// The name in `--name-column`, whatever these columns of addresses say.
    NameDespite(Vec<usize>),
    /// The name, unless these columns hint at two people.
    NameUnless(Vec<usize>),
}

#[derive(Default)]
pub struct People {
    pub identity: Identity,
    /// For each entry, its cells in the identity's columns, and the place of its row.
    cells: Vec<(Box<str>, Span)>,
    /// For each entry, its name and address, if it takes both to tell.
    keys: Vec<Box<str>>,
}

impl People {
    /// Adds the next entry, which is in `row`.
    pub fn add(&mut self, row: &Row<'_>, name: &str) {
        use Identity::{Id, Name, NameAndAddress, NameDespite, NameUnless};
        let cells = match &self.identity {
            Name => return,
            // A part of an id, such as the class without the number, may be anyone's.
            Id(columns) if columns.iter().any(|&it| row.value(it).is_empty()) => "".into(),
            Id(it) | NameAndAddress(it) | NameDespite(it) | NameUnless(it) => {
                joined(row, it, " | ")
            }
        };
        if let NameAndAddress(_) = self.identity {
            self.keys.push([name, &cells].join(" ").into());
        }
        self.cells.push((cells.into(), row.span.clone()));
    }

    /// What tells whose an `entry` is that has this `name`. With nothing, it is its own person's.
    pub fn key<'a>(&'a self, entry: usize, name: Option<&'a str>) -> Option<&'a str> {
        match self.identity {
            Identity::Id(_) => self.cells(entry),
            Identity::NameAndAddress(_) if self.cells(entry).is_some() => Some(&self.keys[entry]),
            _ => name,
        }
    }

    /// The ids of these `entries` as they are compared, so that a person's is the same in any file.
    pub fn ids(&self, entries: impl Iterator<Item = usize>) -> Option<Vec<Option<String>>> {
        let ids = entries.map(|entry| self.cells(entry).map(fold));
        matches!(self.identity, Identity::Id(_)).then(|| ids.collect())
    }

    /// Says where `--keep` may take two people for one, or one for two.
    pub fn check<'a>(&'a self, name: impl Fn(usize) -> Option<&'a str>, log: &mut Log) {
        let (count, cells) = (self.cells.len(), |entry| self.cells(entry));
        let called = |entry| name(entry).map_or(format!("entry {}", entry + 1), quoted);
        let renamed = || conflicts(count, cells, &name).map(|pair| pair.map(called).join(" or "));
        let shared = || conflicts(count, &name, cells);
        let mut note = |items: Vec<String>, what: &str| {
            log.notes.extend((!items.is_empty()).then(|| format!("{what}: {}", list(items))));
        };
        match self.identity {
            Identity::Name => {}
            Identity::Id(_) => {
                note(renamed().collect(), "names that share an id count as one person");
                let lacking = (0..count).filter(|&entry| cells(entry).is_none()).map(called);
                note(lacking.collect(), "an entry without an id counts as a person of its own");
            }
            Identity::NameAndAddress(_) => {
                let what = "without --id-column, names that share an address count as two people";
                note(renamed().collect(), what);
            }
            Identity::NameDespite(_) => {
                let what =
                    "without --id-column, a name with several addresses counts as one person";
                note(shared().map(|[entry, _]| called(entry)).collect(), what);
            }
            Identity::NameUnless(_) => shared().flatten().for_each(|entry| {
                let message = format!("cannot tell if {} is one person or two", called(entry));
                let help = "--id-column names the columns that tell people apart, and with \
                            --name-column each name is one person";
                log.check(Err(Fault::new(&self.cells[entry].1, message).help(help)));
            }),
        }
    }

    fn cells(&self, entry: usize) -> Option<&str> {
        Some(&*self.cells[entry].0).filter(|cells| !cells.is_empty())
    }
}

/// For each value in `shared` that goes with several in `other`, two entries that show it.
fn conflicts<'a>(
    entries: usize,
    shared: impl Fn(usize) -> Option<&'a str>,
    other: impl Fn(usize) -> Option<&'a str>,
) -> impl Iterator<Item = [usize; 2]> {
    repeated_entries(entries, shared).into_iter().filter_map(move |alike| {
        let filled = alike.into_iter().filter_map(|entry| Some((entry, other(entry)?)));
        let different = filled.dedup_by(|(_, a), (_, b)| a == b || fold(a) == fold(b));
        different.map(|(entry, _)| entry).next_array()
    })
}
