//! What is wrong with the text of cards or rules.

use core::ops::Range;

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
