//! Judging a list as it stands.

use alloc::{string::String, vec, vec::Vec};

use itertools::Itertools;

use super::{Limit, column::Group, table::Table};

/// Rows that break a rule together.
///
/// ```
/// use deck_core::{Mix, Spacing};
///
/// let mix = Mix::new(vec!["go", "go", "go", "stop"]).spaced("kind", Spacing::max_run(2), |it| it);
/// assert_eq!(mix.check()?[0].rows(), [0, 1, 2]);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    rows: Vec<usize>,
    column: String,
    value: String,
    limit: Option<Limit>,
}

impl Breach {
    /// The places, from 0, of two rows that are too near, of a whole run that is too long, or of
    /// the two rows between which a block is broken off.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// The name that the rule was given.
    pub fn column(&self) -> &str {
        &self.column
    }

    /// The value that the rows share, as it was first spelt.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// The limit that they break, or `None` if they are of a block that does not stand together.
    pub const fn limit(&self) -> Option<Limit> {
        self.limit
    }
}

impl Table {
    /// Every breach, from the top.
    pub(super) fn breaches(&self) -> Vec<Breach> {
        let mut breaches = Vec::new();
        let mut report = |column: &str, group: &Group, limit, rows| {
            breaches.push(Breach { rows, column: column.into(), value: group.text.clone(), limit });
        };
        for rule in &self.rules {
            for group in &rule.bound {
                for rows in too_near(&group.rows, rule.spacing.limit) {
                    report(&rule.column, group, Some(rule.spacing.limit), rows);
                }
            }
        }
        if let Some((column, blocks)) = &self.blocks {
            for block in blocks {
                let breaks = block.rows.iter().tuple_windows().filter(|&(a, b)| a + 1 < *b);
                for (&last, &next) in breaks.skip(self.passes - 1) {
                    report(column, block, None, vec![last, next]);
                }
            }
        }
        breaches.sort_by(|one, other| one.rows.cmp(&other.rows));
        breaches
    }
}

/// The sets among the rising `rows` that break `limit`.
fn too_near(rows: &[usize], limit: Limit) -> Vec<Vec<usize>> {
    match limit {
        Limit::Gap(gap) => {
            rows.windows(2).filter(|pair| pair[1] - pair[0] <= gap).map(Vec::from).collect()
        }
        Limit::MaxRun(longest) => {
            let runs = rows.chunk_by(|&row, &next| row + 1 == next);
            runs.filter(|run| run.len() > longest).map(Vec::from).collect()
        }
    }
}
