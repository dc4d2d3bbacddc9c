//! The proof that no order is valid, and the phrases that reasons share.

use alloc::{borrow::ToOwned, format, string::String, vec::Vec};
use core::fmt;

use itertools::Itertools;

use crate::limit::Limit;

/// A reason names at most this many things.
const MOST_NAMED: usize = 6;

/// A proof that no order is valid. It displays as the reason, in the user's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    items: Vec<usize>,
    reason: String,
    rule: Option<usize>,
    /// The nearest limit for that rule that this reason does not rule out.
    looser: Option<Limit>,
}

impl Impossible {
    /// The places, from 0, of the items that the reason speaks of. Empty if no group is to blame.
    pub fn items(&self) -> &[usize] {
        &self.items
    }

    /// The number of the rule to loosen, if the order was a mixed list's and one was found.
    pub const fn rule(&self) -> Option<usize> {
        self.rule
    }

    pub(crate) fn because(items: impl IntoIterator<Item = usize>, reason: String) -> Self {
        Self {
            items: items.into_iter().sorted().dedup().collect(),
            reason,
            rule: None,
            looser: None,
        }
    }

    pub(crate) fn blaming(self, rule: usize) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub(crate) fn remedied_by(self, rule: usize, looser: Limit) -> Self {
        Self { looser: Some(looser), ..self.blaming(rule) }
    }

    /// The rule to loosen, and how far.
    pub(crate) fn remedy(&self) -> Option<(usize, Limit)> {
        self.rule.zip(self.looser)
    }

    /// The same proof, said to be about the list with this `number`, from 1.
    pub(crate) fn in_list(self, number: usize) -> Self {
        Self { reason: format!("in list {number}, {}", self.reason), ..self }
    }
}

/// Such as "4 of 5 cards (5D, 5S, 6C, 6H)".
pub(crate) fn group(
    items: &[usize],
    total: usize,
    noun: &str,
    name: impl Fn(usize) -> String,
) -> String {
    let names = some_of(items.iter().map(|&item| name(item)));
    format!("{} of {total} {noun} ({names})", items.len())
}

/// The first few different `names`, each cut short.
pub(crate) fn some_of(names: impl Iterator<Item = String>) -> String {
    let mut names = names.map(|name| format!("{name:.60}")).sorted().dedup();
    let shown = names.by_ref().take(MOST_NAMED).join(", ");
    if names.next().is_some() { shown + ", …" } else { shown }
}

/// Such as `task = colour`.
pub(crate) fn label(column: &str, value: &str) -> String {
    format!("{column:.60} = {:.60}", if value.is_empty() { "(empty)" } else { value })
}

/// Such as "1 row" or "2 rows".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn fit(most: usize) -> String {
    match most {
        1 => "at most 1 fits".to_owned(),
        _ => format!("at most {most} fit"),
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl core::error::Error for Impossible {}
