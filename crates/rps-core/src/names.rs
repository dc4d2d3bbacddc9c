//! Names that come again in a field, as when someone resubmits.
//!
//! People do not type their names the same way twice. So two names are the same if they differ
//! only in letter case, in spacing, or in how Unicode composes their accents.

use alloc::{string::String, vec, vec::Vec};
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::Entrant;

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
        let mut stays = vec![true; field.len()];
        let remove = |repeat: usize, _| stays[repeat] = false;
        match self {
            Self::All => return,
            Self::First => find_repeats(field, 0..field.len(), remove),
            Self::Last => find_repeats(field, (0..field.len()).rev(), remove),
        }
        let mut stays = stays.into_iter();
        field.retain(|_| stays.next() == Some(true));
    }
}

/// The names that several entrants have, in the order and the spelling of their first entries.
///
/// Names are compared as by [`Entrant::is_called`].
pub fn repeated_names(field: &[Entrant]) -> Vec<&str> {
    let mut comes_again = vec![false; field.len()];
    find_repeats(field, 0..field.len(), |_, original| comes_again[original] = true);
    let repeated = field.iter().zip(comes_again).filter(|&(_, comes_again)| comes_again);
    repeated.filter_map(|(entrant, _)| entrant.name()).collect()
}

/// Goes through `field` in `order`, and calls `found(repeat, original)` for each name met before.
fn find_repeats(
    field: &[Entrant],
    order: impl Iterator<Item = usize>,
    mut found: impl FnMut(usize, usize),
) {
    // All hashes come first, so that the table's cache misses can overlap.
    let hasher = DefaultHashBuilder::default();
    let mut buffer = String::new();
    let named: Vec<(usize, u64)> = order
        .filter_map(|index| Some((index, hasher.hash_one(fold(field[index].name()?, &mut buffer)))))
        .collect();

    let name = |at: u32| field[named[at as usize].0].name().unwrap_or_default();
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

pub(crate) fn same(name: &str, other: &str) -> bool {
    name == other || fold(name, &mut String::new()) == fold(other, &mut String::new())
}

/// `name` in lower case, composed, and with single spaces between its words.
fn fold<'b>(name: &str, buffer: &'b mut String) -> &'b str {
    buffer.clear();
    for word in name.split_whitespace() {
        if word.is_ascii() {
            buffer.push_str(word);
        } else if is_nfc_quick(word.chars()) == IsNormalized::Yes {
            push_lowercase(word.chars(), buffer);
        } else {
            push_lowercase(word.nfc(), buffer);
        }
        buffer.push(' ');
    }
    buffer.make_ascii_lowercase();
    buffer
}

fn push_lowercase(letters: impl Iterator<Item = char>, buffer: &mut String) {
    for letter in letters {
        match letter {
            // Capital sigma has two small forms.
            'ς' => buffer.push('σ'),
            // The test is far quicker than the conversion.
            _ if letter.is_uppercase() => buffer.extend(letter.to_lowercase()),
            _ => buffer.push(letter),
        }
    }
}
