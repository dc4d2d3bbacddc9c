//! The one way to gather or to count things by their value.

use alloc::{collections::BTreeMap, vec::Vec};

/// The things that have each key, in the order in which they came.
pub(crate) fn grouped<K: Ord, T>(pairs: impl IntoIterator<Item = (K, T)>) -> BTreeMap<K, Vec<T>> {
    let mut groups: BTreeMap<K, Vec<T>> = BTreeMap::new();
    for (key, thing) in pairs {
        groups.entry(key).or_default().push(thing);
    }
    groups
}

/// How often each key comes.
pub(crate) fn counted<K: Ord>(keys: impl IntoIterator<Item = K>) -> BTreeMap<K, usize> {
    let groups = grouped(keys.into_iter().map(|key| (key, ())));
    groups.into_iter().map(|(key, group)| (key, group.len())).collect()
}
