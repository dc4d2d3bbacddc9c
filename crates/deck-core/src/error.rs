//! The one error of shuffles and lists, so that a program can pass on either with `?`.

#[cfg(feature = "mix")]
use alloc::{format, string::String, vec::Vec};

#[cfg(feature = "mix")]
use crate::impossible::{label, plural};
use crate::{impossible::Impossible, maxima};

/// Why there is no order to hand out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more than [`MAX_ITEMS`](crate::MAX_ITEMS) items to shuffle, or `MAX_ROWS` rows in a mixed list.
    #[error(
        "the limit is {} cards or rows in a shuffle, and {} in a mixed list",
        maxima::MAX_ITEMS,
        maxima::MAX_ROWS
    )]
    TooManyItems,
    /// It is proved that no order is valid.
    #[error("impossible: {0}")]
    Impossible(Impossible),
    /// The budget of steps ran out, with neither an answer nor a proof that there is none.
    #[error("gave up: if there are valid orders, they are too hard to draw fairly or to count")]
    GaveUp,
    /// A gap, a run, a lag, a lead-in, a sample, or a number of repeats or passes is 0.
    #[cfg(feature = "mix")]
    #[error("gaps, runs, lags, lead-ins, samples, repeats and passes must each be at least 1")]
    Zero,
    /// A rule is for one value, and no row has it.
    #[cfg(feature = "mix")]
    #[error("no row has {}", label(.column, .value))]
    #[non_exhaustive]
    UnknownValue {
        /// The name that the rule was given.
        column: String,
        /// The value.
        value: String,
        /// The rule's [number](crate::Mix::rule).
        rule: usize,
    },
    /// A cell splits into more than [`MAX_VALUES_IN_CELL`](crate::MAX_VALUES_IN_CELL) values.
    #[cfg(feature = "mix")]
    #[error("the limit is {} values in one cell of {column:.60}", maxima::MAX_VALUES_IN_CELL)]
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
    #[cfg(feature = "mix")]
    #[error(
        "a rule needs a single value of {column:.60} here, but this row or its group has several"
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
    /// A column to balance has more than [`MAX_BALANCED_VALUES`](crate::MAX_BALANCED_VALUES) values.
    #[cfg(feature = "mix")]
    #[error(
        "cannot balance {column:.60}, as it has more than {} values",
        maxima::MAX_BALANCED_VALUES
    )]
    #[non_exhaustive]
    TooManyToBalance {
        /// The name that the rule was given.
        column: String,
        /// The rule's [number](crate::Mix::rule).
        rule: usize,
    },
    /// An item of a Latin square has two rows in one condition.
    #[cfg(feature = "mix")]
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
    #[cfg(feature = "mix")]
    #[error("cannot sample {}{} from only {available}", plural(*.wanted, "row"), in_stratum(.stratum))]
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
    #[cfg(feature = "mix")]
    #[error("the rows of \"{unit:.60}\" stay together, so they must have the same {differ_in:.60}")]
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
    #[cfg(feature = "mix")]
    #[error(
        "the rows of item \"{item:.60}\" differ in {differ_in:.60}, so the item cannot rotate \
         within {differ_in:.60}"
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
    #[cfg(feature = "mix")]
    #[error(
        "rows that stay together are sampled all or none, and no choice of them adds up to {}{}",
        plural(*.wanted, "row"),
        in_stratum(.stratum)
    )]
    #[non_exhaustive]
    NoSampleAddsUp {
        /// The size of the sample.
        wanted: usize,
        /// In a sample for each value: the column's name, and the value.
        stratum: Option<(String, String)>,
        /// The first row with that value, from 0.
        row: Option<usize>,
    },
    /// Rows are copied, and no stratum has a row for each value to [assign](crate::Mix::assign).
    /// Copies share a value, so the values would be confounded with the strata.
    #[cfg(feature = "mix")]
    #[error(
        "all copies of a row get the same {name:.60}, so its {values} values need {values} \
         different rows, but {}",
        largest_stratum(*.rows, .strata)
    )]
    #[non_exhaustive]
    TooFewToAssign {
        /// The name of the new column.
        name: String,
        /// How many different values it has.
        values: usize,
        /// The rows in the largest stratum, without their copies.
        rows: usize,
        /// The names of the columns that make the strata.
        strata: Vec<String>,
    },
    /// Unequal shares add up to more than [`MAX_UNEQUAL_SHARES`](crate::MAX_UNEQUAL_SHARES).
    #[cfg(feature = "mix")]
    #[error(
        "the limit for an unequal ratio is {} values, repeats included",
        maxima::MAX_UNEQUAL_SHARES
    )]
    TooManyShares,
    /// A list, a quota, or a first or last block is named, and no row has that value.
    #[cfg(feature = "mix")]
    #[error("no row has {}", label(.column, .value))]
    #[non_exhaustive]
    MissingValue {
        /// The name that the column was given.
        column: String,
        /// The value.
        value: String,
    },
    /// Every row has a weight or a quota of 0.
    #[cfg(feature = "mix")]
    #[error("every row has a weight or a quota of 0, so a list would have no rows")]
    NoRowsLeft,
    /// Some settings have no meaning together, for the reason given.
    #[cfg(feature = "mix")]
    #[error("{0}")]
    Conflict(&'static str),
    /// The columns of a [`Summary`](crate::Summary) have more than [`MAX_COMBINATIONS`](crate::MAX_COMBINATIONS).
    #[cfg(feature = "mix")]
    #[error("the limit for a summary is {} combinations of values", maxima::MAX_COMBINATIONS)]
    TooManyCombinations,
    /// A count was asked for, but the lists differ in their rows or in the order of their blocks.
    #[cfg(feature = "mix")]
    #[error("cannot count the orders, as each list has other rows or another order of blocks")]
    ListsDiffer,
}

#[cfg(feature = "mix")]
fn in_stratum(stratum: &Option<(String, String)>) -> String {
    stratum.iter().map(|(column, value)| format!(" with {}", label(column, value))).collect()
}

#[cfg(feature = "mix")]
fn largest_stratum(rows: usize, strata: &[String]) -> String {
    let rows = plural(rows, "row");
    match strata {
        [] => format!("the list has only {rows}"),
        _ => format!("each {:.200} has at most {rows}", strata.join("/")),
    }
}
