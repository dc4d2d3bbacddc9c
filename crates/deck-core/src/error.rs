use alloc::string::String;
use core::ops::Range;

use crate::{Impossible, MAX_ITEMS, MAX_VALUES_IN_CELL};

/// Why there is no order to hand out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more than [`MAX_ITEMS`] items.
    #[error("the limit is {MAX_ITEMS} cards or rows")]
    TooManyItems,
    /// It is proved that no order is valid.
    #[error("impossible: {0}")]
    Impossible(Impossible),
    /// The budget of steps ran out, with neither an answer nor a proof that there is none.
    #[error("gave up: valid orders are too rare to draw fairly, if there are any")]
    GaveUp,
    /// A gap, a run, or a number of repeats or passes is 0.
    #[error("a gap, a run, and a number of repeats or passes must each be at least 1")]
    Zero,
    /// A rule is for one value, and no row has it.
    #[error("no row has {column:.60} {value:.60}")]
    #[non_exhaustive]
    UnknownValue {
        /// The name that the rule was given.
        column: String,
        /// The value.
        value: String,
    },
    /// A cell splits into more than [`MAX_VALUES_IN_CELL`] values.
    #[error("the limit is {MAX_VALUES_IN_CELL} values in one cell of {column:.60}")]
    #[non_exhaustive]
    TooManyValues {
        /// The name that the rule was given.
        column: String,
        /// The cell's row, from 0.
        row: usize,
    },
    /// A [`Shuffler`](crate::Shuffler) was asked for what only a [`Mixer`](crate::Mixer) does.
    #[error("a shuffler only keeps neighbours apart; use a mixer")]
    NeedsMixer,
}

/// Text that could not be read, and the place in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct ParseError {
    kind: ParseErrorKind,
    span: Range<usize>,
}

impl ParseError {
    pub(crate) fn new(kind: ParseErrorKind, span: Range<usize>) -> Self {
        Self { kind, span }
    }

    /// The same error, in a text that has `offset` more bytes in front.
    pub(crate) fn moved_by(self, offset: usize) -> Self {
        Self { span: self.span.start + offset..self.span.end + offset, ..self }
    }

    /// What is wrong.
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// What a [`ParseError`] found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A card that does not begin with a rank.
    #[error("expected a card such as AS, 10H or J; a rank is A, 2 to 10, J, Q or K")]
    Rank,
    /// A card whose rank is not followed by just a suit.
    #[error("expected a suit after the rank: S, D, H or C")]
    Suit,
    /// Not the name of a rule.
    #[error("expected a list of suit, rank and sequence, or none")]
    Rule,
    /// Not the name of a pack.
    #[error("expected standard, piquet or euchre")]
    Pack,
}
