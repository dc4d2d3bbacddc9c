use core::ops::Range;

use crate::limits;

/// Why a field cannot be played as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A championship or a cross-table was given this many entrants, fewer than two.
    #[error("a championship needs at least 2 entrants, found {0}")]
    TooFewEntrants(usize),
    /// A best reply was asked for against nobody.
    #[error("a best strategy needs at least 1 opponent")]
    NoOpponents,
    /// The field is past [`Championship::MAX_ENTRANTS`](crate::Championship::MAX_ENTRANTS).
    #[error("the limit is {} entrants", limits::ENTRANTS)]
    TooManyEntrants,
    /// A cross-table was given this many entrants, past
    /// [`CrossTable::MAX_ENTRANTS`](crate::CrossTable::MAX_ENTRANTS).
    #[error(
        "the limit for a cross-table is {most} entrants, found {0}",
        most = limits::ENTRANTS_IN_CROSS_TABLE
    )]
    TableTooLarge(usize),
    /// The number of rounds is 0 or past [`Rounds::MAX`](crate::Rounds::MAX).
    #[error("a match has 1 to {} rounds", limits::ROUNDS)]
    RoundsOutOfRange,
    /// A population's weights include a negative one, or have no positive, finite sum.
    #[error("weights must be 0 or more, and have a finite sum above 0")]
    BadWeights,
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
    /// A character that is not a move.
    #[error("expected r, p or s, found {0:?}")]
    Letter(char),
    /// A strategy with this many letters instead of ten.
    #[error("expected a strategy of 10 letters, found {0}")]
    Length(usize),
    /// Anything but a number of rounds within the limit.
    #[error("expected a whole number of rounds from 1 to {}", limits::ROUNDS)]
    Rounds,
    /// Neither a move's name nor its letter.
    #[error("expected rock, paper or scissors, or its first letter")]
    Move,
}
