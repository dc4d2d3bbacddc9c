//! Stating a mix.

mod choosing;

use alloc::{borrow::ToOwned, vec::Vec};

use super::{
    advice::{self, Remedy},
    check::{self, Audit, Breach, Transition},
    design::Design,
    mixer::Mixer,
    settings::{BlockOrder, ColumnChoice, Settings},
};
use crate::{Error, Fairness, OrderRule, Spacing, list::column::TextColumn};

/// A list, and the rules for mixing it: a playlist, trials, questions.
///
/// ```
/// use deck_core::{Mix, Spacing};
///
/// let trials = vec![("cat", "left"), ("dog", "left"), ("fig", "right"), ("yam", "right")];
/// let mixer = Mix::new(trials)
///     .repeat(10)
///     .spaced("word", Spacing::gap(1), |trial| trial.0)
///     .spaced("response", Spacing::max_run(3), |trial| trial.1)
///     .mixer()?;
/// assert_eq!(mixer.draw(&mut rand::rng())?.len(), 40);
/// # Ok::<(), deck_core::Error>(())
/// ```
///
/// Each list is made in three steps, whatever the order of the calls:
///
/// 1. Its rows are chosen: [`rotate`](Self::rotate) or [`lists`](Self::lists), then
///    [`sample`](Self::sample), then [`assign`](Self::assign), then [`weights`](Self::weights) and
///    [`repeat`](Self::repeat).
/// 2. They are grouped: [`together`](Self::together), [`blocks`](Self::blocks) and
///    [`passes`](Self::passes).
/// 3. They are put in an order that keeps every [`rule`](Self::rule).
///
/// Values are compared as [`fold`](crate::fold()) leaves them. Under a rule, an empty value
/// differs from everything, and may stand anywhere.
#[derive(Clone, Debug)]
pub struct Mix<T> {
    rows: Vec<T>,
    settings: Settings,
}

impl<T> Mix<T> {
    /// A list with no rules yet.
    pub const fn new(rows: Vec<T>) -> Self {
        Self { rows, settings: Settings::NONE }
    }

    fn column(&self, name: &str, value: impl Fn(&T) -> &str) -> TextColumn {
        TextColumn::new(name, self.rows.iter().map(value))
    }

    #[cfg(test)]
    pub(crate) fn design(&self) -> Result<Design, Error> {
        Design::for_table(self.rows.len(), &self.settings)
    }

    /// Takes `a` and `A` for different values.
    #[must_use]
    pub const fn match_case(mut self) -> Self {
        self.settings.match_case = true;
        self
    }
}

/// # Grouping them
impl<T> Mix<T> {
    /// Keeps the rows that share a `value` side by side and in their order, like the questions on a
    /// passage. They are sampled and spaced as one row that has all their values. A row with an
    /// empty value is on its own.
    #[must_use]
    pub fn together(mut self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.settings.together = Some(self.column(name, value));
        self
    }

    /// Mixes the rows that share a `value` among themselves, as a block.
    #[must_use]
    pub fn blocks(mut self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.settings.blocks = Some(ColumnChoice::Table(self.column(name, value)));
        self
    }

    /// As [`Mix::blocks`], by the values that are [assigned](Self::assign).
    #[must_use]
    pub fn blocks_by_assigned(mut self) -> Self {
        self.settings.blocks = Some(ColumnChoice::Assigned);
        self
    }

    /// Keeps the block with this `value` in front, after any that an earlier call put there. A
    /// first or last block that has no row for a [lead-in](OrderRule::lead_in) needs none.
    #[must_use]
    pub fn first_block(mut self, value: &str) -> Self {
        self.settings.first_blocks.push(value.to_owned());
        self
    }

    /// Keeps the block with this `value` at the end, after any that an earlier call put there.
    #[must_use]
    pub fn last_block(mut self, value: &str) -> Self {
        self.settings.last_blocks.push(value.to_owned());
        self
    }

    /// Puts the [blocks](Self::blocks) that are neither first nor last in this `order`. A balanced
    /// one is crossed with the rotation, the table's lists, or else the assignment: it moves on when
    /// that has come full circle.
    #[must_use]
    pub const fn block_order(mut self, order: BlockOrder) -> Self {
        self.settings.block_order = Some(order);
        self
    }

    /// Goes through the whole list `times` times, each mixed anew. The rules hold across the seams.
    #[must_use]
    pub const fn passes(mut self, times: usize) -> Self {
        self.settings.passes = times;
        self
    }
}

/// # Ordering them
impl<T> Mix<T> {
    /// Adds a `rule` about the rows' `value`, which messages call `name`.
    ///
    /// Rules are numbered from 0 in the order in which they are added, here or by the methods
    /// below, and results refer to them by that number. Two rules are about the same column if
    /// they have the same name, values and separators.
    #[must_use]
    pub fn rule(self, name: &str, rule: impl Into<OrderRule>, value: impl Fn(&T) -> &str) -> Self {
        self.rule_on_lists(name, rule, |row| Vec::from([value(row)]))
    }

    /// As [`Mix::rule`], for rows that each have any number of `values`.
    #[must_use]
    pub fn rule_on_lists(
        mut self,
        name: &str,
        rule: impl Into<OrderRule>,
        values: impl Fn(&T) -> Vec<&str>,
    ) -> Self {
        let column = TextColumn::from_lists(name, self.rows.iter().map(values));
        self.settings.rules.push((ColumnChoice::Table(column), rule.into()));
        self
    }

    /// As [`Mix::rule`], about the values that are [assigned](Self::assign).
    #[must_use]
    pub fn rule_on_assigned(mut self, rule: impl Into<OrderRule>) -> Self {
        self.settings.rules.push((ColumnChoice::Assigned, rule.into()));
        self
    }

    /// Makes neighbours differ in `value`, which messages call `name`. It is a gap of 1.
    #[must_use]
    pub fn apart(self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.spaced(name, Spacing::gap(1), value)
    }

    /// Spaces out the rows that share a `value`, which messages call `name`.
    #[must_use]
    pub fn spaced(self, name: &str, spacing: Spacing, value: impl Fn(&T) -> &str) -> Self {
        self.rule(name, spacing, value)
    }

    /// Tries harder for a [`Fairness::Exact`] order or an exact count, and gives up without one.
    #[must_use]
    pub const fn exact(mut self) -> Self {
        self.settings.least = Fairness::Exact;
        self
    }
}

/// # Results
impl<T> Mix<T> {
    /// Judges the rows as they stand, as one list that these settings may have made. It looks at
    /// the rules, at the blocks and at rows that stay together, but not at which rows were chosen.
    /// That is for an [audit](Self::audit).
    ///
    /// # Errors
    ///
    /// [`Error::Zero`], or one that is about a rule's column, such as [`Error::UnknownValue`].
    pub fn check(&self) -> Result<Vec<Breach>, Error> {
        check::breaches(&Design::for_lists(self.rows.len(), &self.settings)?)
    }

    /// Takes the rows for lists of these `lengths`, end to end, to judge what [`Mix::check`] does not.
    ///
    /// # Errors
    ///
    /// Those of [`Mix::check`], [`Error::TooFewToAssign`], or [`Error::Conflict`] if the lengths do
    /// not add up to the rows.
    pub fn audit(self, lengths: &[usize]) -> Result<Audit<T>, Error> {
        Audit::new(self.rows, &self.settings, lengths)
    }

    /// How often each value follows each value in the rows as they stand, for each rule that is
    /// [`OrderRule::balance`]. They come block by block, then rule by rule, as a square table's rows.
    ///
    /// # Errors
    ///
    /// Those of [`Mix::check`].
    pub fn transitions(&self) -> Result<Vec<Transition>, Error> {
        check::transitions(&Design::for_lists(self.rows.len(), &self.settings)?)
    }

    /// Prepares to draw orders and to count them.
    ///
    /// # Errors
    ///
    /// Those of [`Mix::check`], one that is about the choice of rows, [`Error::TooManyItems`] for a
    /// list of more than [`MAX_ROWS`](crate::MAX_ROWS), [`Error::Impossible`] or [`Error::GaveUp`].
    pub fn mixer(self) -> Result<Mixer<T>, Error> {
        Mixer::new(self.rows, &self.settings)
    }

    /// The [number](Mix::rule) of the rule to loosen after [`Error::GaveUp`]: the one that a short
    /// search for the first list leaves breached the most. `None` if there is no rule or no list.
    pub fn tightest_rule(&self) -> Option<usize> {
        advice::tightest_rule(self.rows.len(), &self.settings)
    }

    /// The ways out of an `error` that this mix gave, of which any one will do. There may be none.
    ///
    /// For [`Error::Impossible`] each was tried, which can take seconds. For [`Error::GaveUp`] they
    /// are only the best guess.
    ///
    /// ```
    /// use deck_core::{Mix, Remedy, Spacing};
    ///
    /// let mix = Mix::new(vec!["go", "stop"]).repeat(4).spaced("kind", Spacing::gap(2), |it| it);
    /// let error = mix.clone().mixer().unwrap_err();
    /// assert_eq!(mix.remedies(&error), [Remedy::Replace(vec![(0, Spacing::gap(1))])]);
    /// ```
    pub fn remedies(&self, error: &Error) -> Vec<Remedy> {
        advice::remedies(self.rows.len(), &self.settings, error)
    }

    /// A looser form of a [predictable](crate::Order::predictable_rule) `rule`, under which the
    /// order can no longer be foreseen, if one is found.
    pub fn less_predictable(&self, rule: usize) -> Option<Spacing> {
        advice::less_predictable(self.rows.len(), &self.settings, rule)
    }
}

impl<T> From<Vec<T>> for Mix<T> {
    fn from(rows: Vec<T>) -> Self {
        Self::new(rows)
    }
}

impl<T> FromIterator<T> for Mix<T> {
    fn from_iter<I: IntoIterator<Item = T>>(rows: I) -> Self {
        Self::new(rows.into_iter().collect())
    }
}
