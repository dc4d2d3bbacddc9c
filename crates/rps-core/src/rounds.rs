use core::{fmt, str::FromStr};

use crate::{Error, ParseError, ParseErrorKind, limits};

/// The length of a match: 1 to 1,000,000,000 rounds, and 7 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "u32", into = "u32")
)]
pub struct Rounds(u32);

impl Rounds {
    /// The longest match. Its points still fit a `u32`.
    pub const MAX: Self = Self(limits::ROUNDS);

    /// A match of `count` rounds.
    ///
    /// # Errors
    ///
    /// [`Error::RoundsOutOfRange`] for 0, or past [`Rounds::MAX`].
    pub const fn new(count: u32) -> Result<Self, Error> {
        if 0 < count && count <= Self::MAX.0 {
            Ok(Self(count))
        } else {
            Err(Error::RoundsOutOfRange)
        }
    }

    /// The number of rounds.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The most rounds that a match replies to: all but its last.
    pub(crate) const fn replies(self) -> usize {
        self.0 as usize - 1
    }

    /// The opponent's points in a match where one player earns `points`: each round shares out 2.
    pub(crate) const fn rest(self, points: u32) -> u32 {
        2 * self.0 - points
    }
}

impl Default for Rounds {
    fn default() -> Self {
        Self(7)
    }
}

impl TryFrom<u32> for Rounds {
    type Error = Error;

    fn try_from(count: u32) -> Result<Self, Error> {
        Self::new(count)
    }
}

impl From<Rounds> for u32 {
    fn from(rounds: Rounds) -> Self {
        rounds.get()
    }
}

impl FromStr for Rounds {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rounds = text.parse().ok().and_then(|count| Self::new(count).ok());
        rounds.ok_or(ParseError::new(ParseErrorKind::Rounds, 0..text.len()))
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
