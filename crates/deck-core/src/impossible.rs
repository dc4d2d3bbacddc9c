use std::fmt;

use itertools::Itertools;

use crate::engine::Obstacle;

/// A proof that no order is valid. It displays as the reason, in the user's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    items: Vec<usize>,
    reason: String,
}

impl Impossible {
    /// The places, from 0, of the items that the reason speaks of. Empty if no group is to blame.
    pub fn items(&self) -> &[usize] {
        &self.items
    }

    /// Words an obstacle among `total` items, which are called `noun` together and `name` singly.
    pub(crate) fn new(
        obstacle: Obstacle,
        total: usize,
        noun: &str,
        name: impl Fn(usize) -> String,
    ) -> Self {
        let group = |items: &[usize]| {
            let mut names =
                items.iter().map(|&item| format!("{:.60}", name(item))).sorted().dedup();
            let shown = names.by_ref().take(6).join(", ");
            format!(
                "{} of {total} {noun} ({shown}{})",
                items.len(),
                if names.next().is_some() { ", …" } else { "" }
            )
        };
        let (reason, items) = match obstacle {
            Obstacle::Crowded { items, neighbours } if items.len() + neighbours == total => {
                (format!("{} all clash with each other; {}", group(&items), room(total)), items)
            }
            Obstacle::Crowded { items, neighbours } => {
                let (group, needed) = (group(&items), items.len());
                let reason = format!(
                    "{group} all clash with each other; they need {needed} others that may \
                     stand beside them, and have {neighbours}"
                );
                (reason, items)
            }
            Obstacle::CutOff(items) => {
                (format!("{} may stand beside none of the others", group(&items)), items)
            }
            Obstacle::Exhausted => {
                (format!("every order of these {total} {noun} has a clash"), Vec::new())
            }
        };
        Self { items, reason }
    }

    /// The plainest reason, if it holds: too many items share a label that must be kept apart.
    pub(crate) fn majority<L: Ord + Copy>(
        labels: impl ExactSizeIterator<Item = Option<L>> + Clone,
        noun: &str,
        share: impl FnOnce(L) -> String,
    ) -> Option<Self> {
        let total = labels.len();
        let (count, label) = labels.clone().flatten().sorted().dedup_with_count().max()?;
        (count > total.div_ceil(2)).then(|| Self {
            items: labels.positions(|other| other == Some(label)).collect(),
            reason: format!("{count} of {total} {noun} {}; {}", share(label), room(total)),
        })
    }
}

/// How many items that all clash fit among `total`: one in every other place.
fn room(total: usize) -> String {
    match total.div_ceil(2) {
        1 => "at most 1 fits".to_owned(),
        places => format!("at most {places} fit"),
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}
