//! Whose each entry is, and the notes for when a name and an address disagree about that.

use deck_core::fold;
use itertools::{Itertools, izip};
use rps_core::Keep;

use super::{cells::name_in, names};
use crate::{
    display::shorten,
    input::{Log, Row, Table},
    rps::who::{self, quoted},
};

/// So many disagreements of one kind get a note. The rest are counted.
const MOST_NOTED: usize = 10;

/// What two rows agree in if they are one person's.
#[derive(Clone, Default)]
pub enum PersonColumns {
    /// The name that is shown.
    #[default]
    Name,
    /// The columns that look as if they tell.
    Alike(Vec<usize>),
    /// Those of `--id-column`.
    Id(Vec<usize>),
}

#[derive(Default)]
pub struct People {
    columns: PersonColumns,
    /// For each entry, its cells in those columns, unless the name is all that tells.
    keys: Vec<Option<Box<str>>>,
    /// Without `--id-column`, what could serve as one.
    addresses: Option<Addresses>,
}

struct Addresses {
    column: usize,
    id_flag: String,
    of_entry: Vec<Option<Box<str>>>,
}

impl People {
    pub fn new(table: &Table<'_>, columns: &PersonColumns) -> Self {
        let addresses =
            |column| Addresses { column, id_flag: id_flag(table, column), of_entry: Vec::new() };
        let addresses = match columns {
            PersonColumns::Id(_) => None,
            _ => names::address_column(table).map(addresses),
        };
        Self { columns: columns.clone(), keys: Vec::new(), addresses }
    }

    /// Adds the next entry, which is in `row`.
    pub fn add(&mut self, row: &Row<'_>) {
        let is_filled = |&column: &usize| !name_in(row, column).is_empty();
        let key = |columns: &[usize]| columns.iter().map(|&it| name_in(row, it)).join(" | ").into();
        match &self.columns {
            PersonColumns::Name => {}
            PersonColumns::Alike(it) => self.keys.push(it.iter().any(is_filled).then(|| key(it))),
            // A part of an id, such as the class without the number, may be anyone's.
            PersonColumns::Id(it) => self.keys.push(it.iter().all(is_filled).then(|| key(it))),
        }
        if let Some(Addresses { column, of_entry, .. }) = &mut self.addresses {
            let address = row.value(*column);
            of_entry.push(names::is_address(address).then(|| address.into()));
        }
    }

    /// What tells whose an `entry` is that has this `name`. With nothing, it is its own person's.
    pub fn key<'a>(&'a self, entry: usize, name: Option<&'a str>) -> Option<&'a str> {
        self.keys.get(entry).map_or(name, Option::as_deref)
    }

    /// The ids of these `entries` as they are compared, so that a person's is the same in any file.
    pub fn ids(&self, entries: impl Iterator<Item = usize>) -> Option<Vec<Option<String>>> {
        let ids = entries.map(|entry| self.keys[entry].as_deref().map(fold));
        matches!(self.columns, PersonColumns::Id(_)).then(|| ids.collect())
    }

    /// Notes where one person may have been taken for two, or two for one, among these `entries`.
    pub fn note_doubts<'a>(
        &'a self,
        entries: impl Iterator<Item = usize>,
        name: impl Fn(usize) -> Option<&'a str>,
        log: &mut Log,
    ) {
        let key = |entry| self.key(entry, name(entry));
        let called = |entry| name(entry).map_or(format!("entry {}", entry + 1), quoted);
        if let PersonColumns::Id(_) = self.columns {
            let entries = entries.collect_vec();
            note_each(disagreements(&entries, key, &name), log, |group| {
                let names = who::list(group.iter().copied().map(called));
                let id = key(group[0]).unwrap_or_default();
                format!("{names} have the id {id}, and so are one person")
            });
            let lacking = entries.into_iter().filter(|&entry| key(entry).is_none()).collect_vec();
            if !lacking.is_empty() {
                let names = who::list(lacking.into_iter().map(called));
                log.notes.push(format!("an entry without an id is a person of its own: {names}"));
            }
        } else if let Some(Addresses { id_flag, of_entry, .. }) = &self.addresses {
            let entries = entries.collect_vec();
            let address = |entry: usize| of_entry[entry].as_deref();
            let shown = |&entry: &usize| shorten(address(entry).unwrap_or_default(), 60).into();
            note_each(disagreements(&entries, key, address), log, |group| {
                let (name, addresses) = (called(group[0]), who::list(group.iter().map(shown)));
                format!(
                    "{name} is taken for one person, but has the addresses {addresses}; \
                     {id_flag} tells namesakes apart"
                )
            });
            note_each(disagreements(&entries, address, key), log, |group| {
                let (address, names) = (shown(&group[0]), group.len());
                format!(
                    "{address} has entries under {names} names, and is taken for {names} people; \
                     {id_flag} makes them one"
                )
            });
        } else if let PersonColumns::Alike(_) = self.columns {
            note_each(disagreements(&entries.collect_vec(), &name, key), log, |group| {
                format!(
                    "{} is taken for {} people, who differ in another column that is headed as a \
                     name; --id-column says which columns tell people apart",
                    called(group[0]),
                    group.len()
                )
            });
        }
    }
}

/// The flag that makes `column` the id, as it is typed in a shell.
pub fn id_flag(table: &Table<'_>, column: usize) -> String {
    const LONGEST: usize = 40;
    let names_it = |heading: &&str| heading.len() <= LONGEST && table.column(heading).is_ok();
    let heading = table.heading(column).filter(names_it).and_then(|it| shlex::try_quote(it).ok());
    format!("--id-column {}", heading.unwrap_or((column + 1).to_string().into()))
}

/// The groups of `entries` that have one value in `shared` and several in `other`, each with the
/// first entry for each of those.
fn disagreements<'a>(
    entries: &[usize],
    shared: impl Fn(usize) -> Option<&'a str>,
    other: impl Fn(usize) -> Option<&'a str>,
) -> Vec<Vec<usize>> {
    // Few values come again, and `Keep` finds them with far less memory than a map of all.
    let [is_first, is_last] =
        [Keep::First, Keep::Last].map(|keep| keep.select(entries.len(), |at| shared(entries[at])));
    let repeated = izip!(entries, is_first, is_last).filter(|&(_, first, last)| !(first && last));
    repeated
        .filter_map(|(&entry, ..)| Some((fold(shared(entry)?), fold(other(entry)?), entry)))
        .unique_by(|(shared, other, _)| (shared.clone(), other.clone()))
        .map(|(shared, _, entry)| (shared, entry))
        .into_group_map()
        .into_values()
        .filter(|group| group.len() > 1)
        .sorted()
        .collect()
}

fn note_each(groups: Vec<Vec<usize>>, log: &mut Log, note: impl Fn(&[usize]) -> String) {
    log.notes.extend(groups.iter().take(MOST_NOTED).map(|group| note(group)));
    if let more @ 1.. = groups.len().saturating_sub(MOST_NOTED) {
        log.notes.push(format!("the same holds for {more} more"));
    }
}
