use alloc::{borrow::ToOwned, boxed::Box, format, string::String, vec::Vec};
use core::fmt;

use itertools::Itertools;

use crate::{Spacing, sampler::Obstacle};

/// A reason names at most this many things.
const MOST_NAMED: usize = 6;

/// A proof that no order is valid. It displays as the reason, in the user's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    items: Vec<usize>,
    reason: String,
    rule: Option<usize>,
    remedy: Option<Box<(String, Spacing)>>,
}

impl Impossible {
    /// The places, from 0, of the items that the reason speaks of. Empty if no group is to blame.
    pub fn items(&self) -> &[usize] {
        &self.items
    }

    /// The name of a [`Mix`](crate::Mix)'s rule to loosen, and the nearest form of it that this
    /// reason does not rule out, if one was found.
    pub fn remedy(&self) -> Option<(&str, &Spacing)> {
        self.remedy.as_deref().map(|(name, spacing)| (name.as_str(), spacing))
    }

    /// The rule to loosen, if one was found, by its [number](crate::Mix::rule).
    pub const fn rule(&self) -> Option<usize> {
        self.rule
    }

    pub(crate) fn because(items: impl IntoIterator<Item = usize>, reason: String) -> Self {
        Self {
            items: items.into_iter().sorted().dedup().collect(),
            reason,
            rule: None,
            remedy: None,
        }
    }

    pub(crate) fn blaming(self, rule: usize) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub(crate) fn remedied(self, name: &str, spacing: Spacing) -> Self {
        Self { remedy: Some(Box::new((name.to_owned(), spacing))), ..self }
    }

    /// The same proof, said to be about the list with this `number`, from 1.
    pub(crate) fn in_list(self, number: usize) -> Self {
        Self { reason: format!("in list {number}, {}", self.reason), ..self }
    }

    /// Words an obstacle among `total` items, which are called `noun` together and `name` singly.
    pub(crate) fn new(
        obstacle: Obstacle,
        total: usize,
        noun: &str,
        name: impl Fn(usize) -> String,
    ) -> Self {
        match obstacle {
            Obstacle::HallViolator { items, neighbours } => {
                let group = group(&items, total, noun, name);
                let shortage = if items.len() + neighbours == total {
                    fit(total.div_ceil(2))
                } else {
                    let needed = items.len();
                    format!(
                        "they need {needed} others that may stand beside them, and have {neighbours}"
                    )
                };
                Self::because(items, format!("{group} all clash with each other; {shortage}"))
            }
            Obstacle::Disconnected(items) => {
                let group = group(&items, total, noun, name);
                Self::because(items, format!("{group} may stand beside none of the others"))
            }
            Obstacle::Exhausted => {
                Self::because([], format!("every order of these {total} {noun} has a clash"))
            }
        }
    }

    /// The plainest reason, if it holds: too many cards share a label that must be kept apart.
    pub(crate) fn majority<L: Ord + Copy>(
        labels: impl ExactSizeIterator<Item = Option<L>> + Clone,
        noun: &str,
        share: impl FnOnce(L) -> String,
    ) -> Option<Self> {
        let total = labels.len();
        let every_other = total.div_ceil(2);
        let (count, label) = labels.clone().flatten().sorted().dedup_with_count().max()?;
        (count > every_other).then(|| {
            let reason =
                format!("{count} of {total} {noun} {}; {}", share(label), fit(every_other));
            Self::because(labels.positions(|other| other == Some(label)), reason)
        })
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
