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
        let remove = |repeat: usize, _| stays[repeat] = false;
        match self {
            Self::All => {}
            Self::First => find_repeats(entries, false, who, remove),
            Self::Last => find_repeats(entries, true, who, remove),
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
    find_repeats(field.len(), false, who, |_, original| comes_again[original] = true);
    let repeated = field.iter().zip(comes_again).filter(|&(_, comes_again)| comes_again);
    repeated.filter_map(|(entrant, _)| entrant.name()).collect()
}

/// Calls `found(repeat, original)` for each of so many `entries` whose name an original has, which
/// is the first entry with that name, or the last if they are taken `from_last`.
fn find_repeats<'a>(
    entries: usize,
    from_last: bool,
    who: impl Fn(usize) -> Option<&'a str>,
    mut found: impl FnMut(usize, usize),
) {
    // Sorting short hashes takes a third of the memory of a hash table, and is as quick.
    let hasher = DefaultHashBuilder::default();
    let mut buffer = String::new();
    let hashed =
        |entry: usize| Some((hasher.hash_one(fold(who(entry)?, &mut buffer)) as u32, entry as u32));
    let mut named: Vec<(u32, u32)> = (0..entries).filter_map(hashed).collect();
    named.sort_unstable();
    if from_last {
        named.reverse();
    }

    let name = |entry: usize| who(entry).unwrap_or_default();
    for alike in named.chunk_by(|one, next| one.0 == next.0).filter(|alike| alike.len() > 1) {
        let mut originals = Vec::new();
        for entry in alike.iter().map(|&(_, entry)| entry as usize) {
            match originals.iter().find(|&&original| same(name(original), name(entry))) {
                Some(&original) => found(entry, original),
                None => originals.push(entry),
            }
        }
    }
}
