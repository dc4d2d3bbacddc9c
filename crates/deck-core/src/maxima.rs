//! The largest sizes that the crate takes on.

/// The most cards or other items in one shuffle.
pub const MAX_ITEMS: usize = 10_000;

/// The most rows in one list of a [`Mixer`](crate::Mixer), after weights, repeats and passes.
pub const MAX_ROWS: usize = 100_000;

/// The most values that one cell may be [split](crate::Spacing::split) into.
pub const MAX_VALUES_IN_CELL: usize = 100;

/// The most values in a column that is [balanced](crate::OrderRule::balance).
pub const MAX_BALANCED_VALUES: usize = 100;

/// The most values to [assign](crate::Mix::assign), repeats included, if their shares are unequal.
pub const MAX_UNEQUAL_SHARES: usize = 24;

/// The most combinations of values in a [`Summary`](crate::Summary).
pub const MAX_COMBINATIONS: usize = 10_000;
