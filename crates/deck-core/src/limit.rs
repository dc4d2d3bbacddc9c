//! Limits on runs and gaps.

use core::cmp::Reverse;

/// How near each other the rows that share a value may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Limit {
    /// At least this many other rows stand between any two.
    Gap(#[cfg_attr(feature = "serde", serde(deserialize_with = "positive"))] usize),
    /// At most this many stand in a row.
    MaxRun(#[cfg_attr(feature = "serde", serde(deserialize_with = "positive"))] usize),
}

impl Limit {
    pub(crate) const fn gap(self) -> usize {
        match self {
            Self::Gap(gap) => gap,
            Self::MaxRun(1) => 1,
            Self::MaxRun(_) => 0,
        }
    }

    pub(crate) const fn longest_run(self) -> usize {
        match self {
            Self::Gap(_) => 1,
            Self::MaxRun(longest) => longest,
        }
    }

    /// The plainest limit that means the same in a list of `len` rows.
    pub(crate) fn within(self, len: usize) -> Self {
        match self.gap() {
            0 => Self::MaxRun(self.longest_run().min(len.max(2))),
            gap => Self::Gap(gap.min(len.max(1))),
        }
    }

    /// Limits are totally ordered, from long gaps to long runs. Each implies all that are looser.
    pub(crate) fn looseness(self) -> impl Ord + use<> {
        (Reverse(self.gap()), self.longest_run())
    }

    /// The next limit in that order.
    pub(crate) const fn looser(self) -> Self {
        match self.gap() {
            0 | 1 => Self::MaxRun(self.longest_run() + 1),
            gap => Self::Gap(gap - 1),
        }
    }

    /// The most rows with one value that fit among `others`.
    pub(crate) const fn room(self, others: usize) -> usize {
        match self.gap() {
            0 => self.longest_run() * (others + 1),
            gap => others / gap + 1,
        }
    }
}

#[cfg(feature = "serde")]
fn positive<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    serde::Deserialize::deserialize(deserializer).map(core::num::NonZeroUsize::get)
}
