//! What a check finds.

use alloc::{format, string::String, vec, vec::Vec};
use core::ops::Range;

use itertools::Itertools;

use crate::{
    Limit,
    list::column::{Column, ValueId},
};

/// Rows that break a rule together.
///
/// ```
/// use deck_core::{Mix, Spacing};
///
/// let mix = Mix::new(vec!["go", "go", "go", "stop"]).spaced("kind", Spacing::max_run(2), |it| it);
/// let breach = &mix.check()?[0];
/// assert_eq!(breach.rows(), [0, 1, 2]);
/// assert_eq!(breach.reason(), "kind = go comes 3 times in a row, but the limit is 2");
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    pub(super) rows: Vec<usize>,
    pub(super) is_stretch: bool,
    pub(super) constraint: Constraint,
    pub(super) column: String,
    pub(super) value: String,
    pub(super) limit: Option<Limit>,
    pub(super) reason: String,
}

/// What a [`Breach`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// The rule with this [number](crate::Mix::rule).
    Rule(usize),
    /// The [blocks](crate::Mix::blocks).
    Blocks,
    /// Rows that stay [together](crate::Mix::together).
    Together,
    /// The [rotation](crate::Mix::rotate).
    Rotation,
    /// The table's own [lists](crate::Mix::lists).
    Lists,
    /// The [sample](crate::Mix::sample) or a [quota](crate::Mix::quota).
    Sample,
    /// That the sample is [spread](crate::Mix::spread).
    Spread,
    /// The [assignment](crate::Mix::assign).
    Assignment,
    /// That a rotation is even [within](crate::Mix::within) its strata.
    Within,
    /// The [weights](crate::Mix::weights).
    Weights,
    /// The [repeats](crate::Mix::repeat).
    Repeat,
    /// The [passes](crate::Mix::passes).
    Passes,
    /// The [order of the blocks](crate::Mix::block_order).
    BlockOrder,
    /// A [first block](crate::Mix::first_block).
    FirstBlock,
    /// A [last block](crate::Mix::last_block).
    LastBlock,
}

impl Breach {
    /// A breach by one or two `rows`.
    pub(super) fn at(constraint: Constraint, rows: &[usize], reason: String) -> Self {
        Self {
            rows: rows.iter().copied().sorted().dedup().collect(),
            is_stretch: false,
            constraint,
            column: String::new(),
            value: String::new(),
            limit: None,
            reason,
        }
    }

    /// A breach by all of some `rows`.
    pub(super) fn over(constraint: Constraint, rows: &Range<usize>, reason: String) -> Self {
        let ends = if rows.is_empty() { vec![] } else { vec![rows.start, rows.end - 1] };
        Self { is_stretch: true, ..Self::at(constraint, &ends, reason) }
    }

    pub(super) fn about(self, column: &Column, value: ValueId) -> Self {
        Self { column: column.name.clone(), value: column.text(value).into(), ..self }
    }

    /// The places, from 0, of the row or the two rows at fault, or of a whole run that is too long.
    /// For a count that is wrong, they are the first and the last of the rows that were counted.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// Whether it is about all the rows from the first of [`Breach::rows`] to the last.
    pub const fn is_stretch(&self) -> bool {
        self.is_stretch
    }

    /// What it breaks.
    pub const fn constraint(&self) -> Constraint {
        self.constraint
    }

    /// The name that the rule was given.
    pub fn column(&self) -> &str {
        &self.column
    }

    /// The value that it is about, as it was first spelt. A transition is given as `A then B`, and
    /// a count of all values has none.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// The limit that the rows break, if it is a gap or a limit on runs.
    pub const fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// What is wrong with the rows, as a sentence that names the column and the value.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// Such as "once" or "3 times".
pub(super) fn times(count: usize) -> String {
    if count == 1 { "once".into() } else { format!("{count} times") }
}
