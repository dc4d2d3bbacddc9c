//! Names that come again in a field, as when someone resubmits.

use alloc::{string::String, vec, vec::Vec};
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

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
        let remove = |repeat: usize, _| stays[repeat] = false;
        match self {
            Self::All => {}
            Self::First => find_repeats(0..entries, who, remove),
            Self::Last => find_repeats((0..entries).rev(), who, remove),
        }
        stays
    }
}

/// The names that several entrants have, in the order and the spelling of their first entries.
///
/// Names are compared as by [`Entrant::is_called`].
pub fn repeated_names(field: &[Entrant]) -> Vec<&str> {
    let mut comes_again = vec![false; field.len()];
    let who = |entry: usize| field[entry].name();
    find_repeats(0..field.len(), who, |_, original| comes_again[original] = true);
    let repeated = field.iter().zip(comes_again).filter(|&(_, comes_again)| comes_again);
    repeated.filter_map(|(entrant, _)| entrant.name()).collect()
}

/// Goes through the `entries`, and calls `found(repeat, original)` for each name met before.
fn find_repeats<'a>(
    entries: impl Iterator<Item = usize>,
    who: impl Fn(usize) -> Option<&'a str>,
    mut found: impl FnMut(usize, usize),
) {
    // All hashes come first, so that the table's cache misses can overlap.
    let hasher = DefaultHashBuilder::default();
    let mut buffer = String::new();
    let named: Vec<(usize, u64)> = entries
        .filter_map(|index| Some((index, hasher.hash_one(fold(who(index)?, &mut buffer)))))
        .collect();

    let name = |at: u32| who(named[at as usize].0).unwrap_or_default();
    let mut originals = HashTable::with_capacity(named.len());
    for (at, &(index, hash)) in (0..).zip(&named) {
        let hash_at = |&other: &u32| named[other as usize].1;
        let is_same = |other: &u32| hash_at(other) == hash && same(name(*other), name(at));
        match originals.entry(hash, is_same, hash_at) {
            Entry::Occupied(original) => found(index, named[*original.get() as usize].0),
            Entry::Vacant(vacant) => drop(vacant.insert(at)),
        }
    }
}
