//! Names that come again in a field, as when someone resubmits.

use alloc::{string::String, vec, vec::Vec};
use core::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::{
    Entrant,
    fold::{fold, same},
};

/// Which of the entrants with one name stay in a field. Those without a name always stay.
///
/// ```
/// use rps_core::{Entrant, Keep, repeated_names};
///
/// let mut field = vec![
///     Entrant::named("Ann", "rrrrrrrrrr".parse()?),
///     Entrant::named("Bob", "pppppppppp".parse()?),
///     Entrant::named("ann", "ssssssssss".parse()?),
/// ];
/// assert_eq!(repeated_names(&field), ["Ann"]);
/// Keep::Last.apply(&mut field);
/// assert_eq!(Vec::from_iter(field.iter().filter_map(Entrant::name)), ["Bob", "ann"]);
/// # Ok::<(), rps_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Keep {
    /// Every one.
    #[default]
    All,
    /// The earliest.
    First,
    /// The latest.
    Last,
}

impl Keep {
    /// Removes the others from `field`. The rest keep their order.
    pub fn apply(self, field: &mut Vec<Entrant>) {
        let mut stays = self.select(field.len(), |entry| field[entry].name()).into_iter();
        field.retain(|_| stays.next() == Some(true));
    }

    /// Whether each of so many `entries` stays, where `who` says whose each one is. This serves
    /// where a person is known by more than a name, or an entry is not yet an [`Entrant`]. The
    /// answers of `who` are compared as names are.
    ///
    /// ```
    /// use rps_core::Keep;
    ///
    /// let addresses = ["sam.oak@example.org", "sam.elm@example.org", "Sam.Oak@example.org"];
    /// assert_eq!(Keep::Last.select(3, |entry| Some(addresses[entry])), [false, true, true]);
    /// ```
    pub fn select<'a>(self, entries: usize, who: impl Fn(usize) -> Option<&'a str>) -> Vec<bool> {
        let mut stays = vec![true; entries];
        for own in repeated_entries(entries, who) {
            if let Some(kept) = self.choose(&own, |entry| entry) {
                own.into_iter().for_each(|entry| stays[entry] = entry == kept);
            }
        }
        stays
    }

    /// Which of one person's `entries` stays, by `when` each was handed in. Of entries with equal
    /// times, the one that is listed first is the earlier. The result is `None` for [`Keep::All`],
    /// and if there are no entries.
    ///
    /// ```
    /// use rps_core::{Keep, repeated_entries};
    ///
    /// let newest_first = [("Ann", "09:30"), ("Bob", "09:10"), ("Ann", "09:00")];
    /// let people = repeated_entries(3, |entry| Some(newest_first[entry].0));
    /// assert_eq!(people, [[0, 2]]);
    /// assert_eq!(Keep::Last.choose(&people[0], |entry| newest_first[entry].1), Some(0));
    /// ```
    pub fn choose<T: Ord>(self, entries: &[usize], when: impl Fn(usize) -> T) -> Option<usize> {
        let entries = entries.iter().copied();
        match self {
            Self::All => None,
            Self::First => entries.min_by_key(|&entry| when(entry)),
            Self::Last => entries.max_by_key(|&entry| when(entry)),
        }
    }
}

/// The names that several entrants have, in the order and the spelling of their first entries.
///
/// Names are compared as by [`Entrant::is_called`].
pub fn repeated_names(field: &[Entrant]) -> Vec<&str> {
    let people = repeated_entries(field.len(), |entry| field[entry].name());
    people.iter().filter_map(|own| field[own[0]].name()).collect()
}

/// The entries of each person who has several, where `who` says whose each of so many `entries` is.
/// The people are in the order of their first entries, and each one's entries are in order too.
///
/// The answers of `who` are compared as by [`Entrant::is_called`].
pub fn repeated_entries<'a>(
    entries: usize,
    who: impl Fn(usize) -> Option<&'a str>,
) -> Vec<Vec<usize>> {
    // Sorting short hashes takes a third of the memory of a hash table, and is as quick.
    let hasher = DefaultHashBuilder::default();
    let mut buffer = String::new();
    let hashed =
        |entry: usize| Some((hasher.hash_one(fold(who(entry)?, &mut buffer)) as u32, entry as u32));
    let mut named: Vec<(u32, u32)> = (0..entries).filter_map(hashed).collect();
    named.sort_unstable();

    let name = |entry: usize| who(entry).unwrap_or_default();
    let mut people: Vec<Vec<usize>> = Vec::new();
    for alike in named.chunk_by(|one, next| one.0 == next.0).filter(|alike| alike.len() > 1) {
        let start = people.len();
        for entry in alike.iter().map(|&(_, entry)| entry as usize) {
            match people[start..].iter_mut().find(|own| same(name(own[0]), name(entry))) {
                Some(own) => own.push(entry),
                None => people.push(vec![entry]),
            }
        }
    }
    people.retain(|own| own.len() > 1);
    people.sort_by_cached_key(|own| own[0]);
    people
}
