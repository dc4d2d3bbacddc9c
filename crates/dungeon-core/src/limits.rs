//! The limits on sizes, for the types that enforce them and the errors that state them.

/// The fewest cells in a row of a map, and the fewest rows.
pub const SHORTEST_SIDE: usize = 3;
/// The most cells in a row of a map, and the most rows.
pub const LONGEST_SIDE: usize = 4_097;

/// The most columns in a picture.
pub const WIDEST_VIEW: usize = 1_000;
/// The most rows in a picture.
pub const TALLEST_VIEW: usize = 500;

/// The most cells on a hunt's map. Its search can meet a few states for each pair of them.
pub const MOST_HUNT_CELLS: usize = 4_096;
