//! Whether a draw is proved uniform.

/// What is known of the chance that each valid order had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Fairness {
    /// Every valid order was equally likely.
    Exact,
    /// The order was drawn by MCMC, so it keeps every rule and is approximately uniform.
    Stirred,
}
