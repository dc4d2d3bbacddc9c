//! A limit, and the values that it binds.

use alloc::{borrow::ToOwned, string::String, vec::Vec};

use crate::Limit;

/// A rule for [`Mix::spaced`](crate::Mix::spaced): a [`Limit`], and the values that it binds.
///
/// ```
/// use deck_core::Spacing;
///
/// let rare_deviants = Spacing::gap(2).only("deviant");
/// let each_guest_too = Spacing::gap(10).split(";").split(" feat. ");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Spacing {
    pub(crate) limit: Limit,
    pub(crate) only: Option<String>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) separators: Vec<String>,
}

impl Spacing {
    /// At least `rows` others stand between two rows that share a value.
    pub fn gap(rows: usize) -> Self {
        Limit::Gap(rows).into()
    }

    /// At most `rows` in a row share a value.
    pub fn max_run(rows: usize) -> Self {
        Limit::MaxRun(rows).into()
    }

    /// Binds only the rows that have this `value`.
    #[must_use]
    pub fn only(mut self, value: &str) -> Self {
        self.only = Some(value.to_owned());
        self
    }

    /// Takes a cell for several values with this `separator` between them, and binds each. There
    /// may be several separators. An empty one splits nothing, and their case matters only if
    /// the values' does.
    #[must_use]
    pub fn split(mut self, separator: &str) -> Self {
        self.separators.push(separator.to_owned());
        self
    }

    /// The limit.
    pub const fn limit(&self) -> Limit {
        self.limit
    }

    /// The one value that it binds, if not all.
    pub fn value(&self) -> Option<&str> {
        self.only.as_deref()
    }
}

impl From<Limit> for Spacing {
    fn from(limit: Limit) -> Self {
        Self { limit, only: None, separators: Vec::new() }
    }
}
