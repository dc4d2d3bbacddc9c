use alloc::{format, string::String};
use core::ops::Range;

use crate::{
    Impossible, MAX_BALANCED_VALUES, MAX_COMBINATIONS, MAX_ITEMS, MAX_ROWS, MAX_VALUES_IN_CELL,
};

/// Why there is no order to hand out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more than [`MAX_ITEMS`] items to shuffle, or [`MAX_ROWS`] rows in a mixed list.
    #[error("the limit is {MAX_ITEMS} cards or rows in a shuffle, and {MAX_ROWS} in a mixed list")]
    TooManyItems,
    /// It is proved that no order is valid.
    #[error("impossible: {0}")]
    Impossible(Impossible),
    /// The budget of steps ran out, with neither an answer nor a proof that there is none.
    #[error("gave up: valid orders are too hard to draw fairly or to count, if there are any")]
    GaveUp,
    /// A gap, a run, a lag, a lead-in, a sample, or a number of repeats or passes is 0.
    #[error("gaps, runs, lags, lead-ins, samples, repeats and passes must each be at least 1")]
    Zero,
    /// A rule is for one value, and no row has it.
    #[error("no row has {column:.60} {value:.60}")]
    #[non_exhaustive]
    UnknownValue {
        /// The name that the rule was given.
        column: String,
        /// The value.
        value: String,
        /// The rule's [number](crate::Mix::rule).
        rule: usize,
    },
    /// A cell splits into more than [`MAX_VALUES_IN_CELL`] values.
    #[error("the limit is {MAX_VALUES_IN_CELL} values in one cell of {column:.60}")]
    #[non_exhaustive]
    TooManyValues {
        /// The name that the rule was given.
        column: String,
        /// The cell's row, from 0.
        row: usize,
        /// The rule's [number](crate::Mix::rule).
        rule: usize,
    },
    /// A row, or rows that stay together, have several values under a rule that needs just one.
    #[error(
        "the rule on {column:.60} needs one value for each row, or for rows that stay together"
    )]
    #[non_exhaustive]
    SeveralValues {
        /// The name that the rule was given.
        column: String,
        /// The row that brings a second value, from 0.
        row: usize,
        /// The rule's [number](crate::Mix::rule).
        rule: usize,
    },
    /// A column to balance has more than [`MAX_BALANCED_VALUES`] values.
    #[error("the limit for balancing is {MAX_BALANCED_VALUES} values, and {column:.60} has more")]
    #[non_exhaustive]
    TooManyToBalance {
        /// The name that the rule was given.
        column: String,
        /// The rule's [number](crate::Mix::rule).
        rule: usize,
    },
    /// An item of a Latin square has two rows in one condition.
    #[error("item \"{item:.60}\" has a second row in condition \"{condition:.60}\"")]
    #[non_exhaustive]
    RepeatedCondition {
        /// The item.
        item: String,
        /// The condition.
        condition: String,
        /// The second row, from 0.
        row: usize,
    },
    /// There are too few rows to sample from. Rows that stay together count as one.
    #[error("cannot sample {wanted} from only {available}{}", of_stratum(.stratum))]
    #[non_exhaustive]
    TooFewToSample {
        /// The size of the sample.
        wanted: usize,
        /// How many there are.
        available: usize,
        /// In a sample for each value: the column's name, and the value that has too few.
        stratum: Option<(String, String)>,
        /// The first row with that value, from 0.
        row: Option<usize>,
    },
    /// Rows that stay together differ in their block, their weight or the value they are sampled by.
    #[error("the rows of \"{unit:.60}\" stay together, so they must agree in {differ_in:.60}")]
    #[non_exhaustive]
    UnevenUnit {
        /// The value that keeps them together.
        unit: String,
        /// The name of the column in which they differ, or `weight`.
        differ_in: String,
        /// The first row that differs from the one before, from 0.
        row: usize,
    },
    /// An item's rows differ in a column [within](crate::Mix::within) which it is to rotate.
    #[error(
        "the rows of item \"{item:.60}\" differ in {differ_in:.60}, so it is in no one stratum"
    )]
    #[non_exhaustive]
    UnevenItem {
        /// The item.
        item: String,
        /// The name of the column.
        differ_in: String,
        /// The first row that differs from an earlier one, from 0.
        row: usize,
    },
    /// A sample is counted [by rows](crate::Mix::sample_by_rows), and cannot have its size.
    #[error("no choice of the rows that stay together adds up to {wanted}{}", of_stratum(.stratum))]
    #[non_exhaustive]
    NoSampleAddsUp {
        /// The size of the sample.
        wanted: usize,
        /// In a sample for each value: the column's name, and the value.
        stratum: Option<(String, String)>,
        /// The first row with that value, from 0.
        row: Option<usize>,
    },
    /// A list, a quota, or a first or last block is named, and no row has that value.
    #[error("no row has {column:.60} \"{value:.60}\"")]
    #[non_exhaustive]
    MissingValue {
        /// The name that the column was given.
        column: String,
        /// The value.
        value: String,
    },
    /// Every row has a weight or a quota of 0.
    #[error("every row has a weight or a quota of 0, so a list would have no rows")]
    NoRowsLeft,
    /// Some settings have no meaning together, for the reason given.
    #[error("{0}")]
    Conflict(&'static str),
    /// The columns of a [`Summary`](crate::Summary) have more than [`MAX_COMBINATIONS`].
    #[error("the limit for a summary is {MAX_COMBINATIONS} combinations of values")]
    TooManyCombinations,
    /// A count was asked for, but the lists differ in their rows or in the order of their blocks.
    #[error("the lists differ in their rows or their blocks, so they have no one count of orders")]
    ListsDiffer,
    /// A [`Shuffler`](crate::Shuffler) was asked for what only a [`Mixer`](crate::Mixer) does.
    #[error("a shuffler only keeps neighbours apart; use a mixer")]
    NeedsMixer,
}

fn of_stratum(stratum: &Option<(String, String)>) -> String {
    let words = |(column, value): &(String, String)| format!(" with {column:.60} \"{value:.60}\"");
    stratum.as_ref().map(words).unwrap_or_default()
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
