//! What a check finds.

use alloc::{string::String, vec::Vec};

use crate::Limit;

/// Rows that break a rule together.
///
/// ```
/// use deck_core::{Mix, Spacing};
///
/// let mix = Mix::new(vec!["go", "go", "go", "stop"]).spaced("kind", Spacing::max_run(2), |it| it);
/// let breach = &mix.check()?[0];
/// assert_eq!(breach.rows(), [0, 1, 2]);
/// assert_eq!(breach.reason(), "3 in a row, where at most 2 may be");
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Breach {
    pub(crate) rows: Vec<usize>,
    pub(crate) is_stretch: bool,
    pub(crate) broken: Broken,
    pub(crate) column: String,
    pub(crate) value: String,
    pub(crate) limit: Option<Limit>,
    pub(crate) reason: String,
}

/// What a [`Breach`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Broken {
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
    pub const fn broken(&self) -> Broken {
        self.broken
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

    /// What is wrong with the rows, in a few words.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}
