//! The order rules, as a caller states them.

use alloc::{borrow::ToOwned, string::String, vec::Vec};

use crate::{Limit, Spacing};

/// A rule about the order of one column's values, for [`Mix::rule`](crate::Mix::rule).
///
/// Every [`Spacing`] converts into one. A spacing and [`never`](Self::never) hold across the seams
/// between blocks, and the others apply within each block. Under [`balance`](Self::balance),
/// [`never`](Self::never) and [`n_back`](Self::n_back), a row may not have several values.
///
/// ```
/// use deck_core::{Mix, OrderRule, Spacing, seeded};
///
/// let mixer = Mix::new(vec!["colour", "shape"])
///     .repeat(50)
///     .rule("task", OrderRule::balance(), |task| task)
///     .rule("task", Spacing::max_run(3), |task| task)
///     .mixer()?;
/// let order = mixer.draw(&mut seeded(1))?;
/// let switches = order.windows(2).filter(|pair| pair[0] != pair[1]).count();
/// assert!(switches == 49 || switches == 50);
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedRule"))]
pub struct OrderRule {
    pub(crate) kind: RuleKind,
    /// The values that it names. It is blind to all others, unless it names none.
    #[cfg_attr(feature = "serde", serde(rename = "values"))]
    pub(crate) named: Vec<String>,
    pub(crate) separators: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(crate) enum RuleKind {
    Spaced(Limit),
    Balance,
    Never,
    NBack { lag: usize, count: usize },
    LeadIn(usize),
}

impl OrderRule {
    fn new(kind: RuleKind, named: &[&str]) -> Self {
        Self {
            kind,
            named: named.iter().map(|&it| it.to_owned()).collect(),
            separators: Vec::new(),
        }
    }

    /// Each value follows each value equally often, in proportion to their numbers of rows.
    ///
    /// Among n rows, of which a have one value and b another, the one is followed by the other
    /// (n − 1)·a·b / n² times, rounded up or down. Pairs that a gap or [`never`](Self::never)
    /// forbids get 0, and the rest are fitted to the same totals. The column may have up to
    /// [`MAX_BALANCED_VALUES`](crate::MAX_BALANCED_VALUES) values.
    pub fn balance() -> Self {
        Self::new(RuleKind::Balance, &[])
    }

    /// The value `first` is never directly followed by `second`.
    pub fn never(first: &str, second: &str) -> Self {
        Self::new(RuleKind::Never, &[first, second])
    }

    /// Exactly `count` rows have the value of the row `lag` places before them.
    pub fn n_back(lag: usize, count: usize) -> Self {
        Self::new(RuleKind::NBack { lag, count }, &[])
    }

    /// The first `rows` rows have this `value`. A limit on its runs starts counting after them.
    /// A [first or last block](crate::Mix::first_block) with no such row needs no lead-in.
    pub fn lead_in(value: &str, rows: usize) -> Self {
        Self::new(RuleKind::LeadIn(rows), &[value])
    }

    /// Takes a cell for several values, as [`Spacing::split`] does.
    #[must_use]
    pub fn split(mut self, separator: &str) -> Self {
        self.separators.push(separator.to_owned());
        self
    }

    /// Its limit, if it is a [`Spacing`].
    pub const fn limit(&self) -> Option<Limit> {
        if let RuleKind::Spaced(limit) = self.kind { Some(limit) } else { None }
    }

    /// The same values under another `limit`.
    pub(crate) fn with_limit(&self, limit: Limit) -> Spacing {
        Spacing { limit, only: self.named.first().cloned(), separators: self.separators.clone() }
    }
}

impl From<Spacing> for OrderRule {
    fn from(Spacing { limit, only, separators }: Spacing) -> Self {
        Self { kind: RuleKind::Spaced(limit), named: only.into_iter().collect(), separators }
    }
}

impl RuleKind {
    pub const fn has_a_zero(self) -> bool {
        matches!(
            self,
            Self::Spaced(Limit::Gap(0) | Limit::MaxRun(0))
                | Self::NBack { lag: 0, .. }
                | Self::LeadIn(0)
        )
    }

    pub const fn crosses_seams(self) -> bool {
        matches!(self, Self::Spaced(_) | Self::Never)
    }

    pub const fn needs_single_values(self) -> bool {
        matches!(self, Self::Balance | Self::Never | Self::NBack { .. })
    }
}

/// A stored rule as it is read, before it is checked.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct UncheckedRule {
    kind: RuleKind,
    #[serde(default)]
    values: Vec<String>,
    #[serde(default)]
    separators: Vec<String>,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedRule> for OrderRule {
    type Error = &'static str;

    fn try_from(
        UncheckedRule { kind, values, separators }: UncheckedRule,
    ) -> Result<Self, Self::Error> {
        match (kind, values.len()) {
            _ if kind.has_a_zero() => Err("a lag or a lead-in must be at least 1"),
            (RuleKind::Spaced(_) | RuleKind::Balance | RuleKind::NBack { .. }, 0)
            | (RuleKind::Spaced(_) | RuleKind::LeadIn(_), 1)
            | (RuleKind::Never, 2) => Ok(Self { kind, named: values, separators }),
            _ => Err("the rule has the wrong number of values for its kind"),
        }
    }
}
