//! Mixing the rows of a list under rules about their values.

mod breach;
mod column;
mod mixer;
mod order;
mod reason;
mod table;

use alloc::vec::Vec;

pub use self::{breach::Breach, column::MAX_VALUES_IN_CELL, mixer::Mixer, order::Order};
use self::{column::Column, table::Table};
use crate::{Error, Fairness, Limit, Shuffler, Spacing, engine::NeighbourSampler};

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
/// Values are compared as a reader would compare them. Case does not matter, nor white space at the
/// ends, nor its kind and amount within, nor how Unicode spells a letter (NFKC), nor which
/// apostrophe is used. An empty value is a joker: it differs from everything.
#[derive(Clone, Debug)]
pub struct Mix<T> {
    rows: Vec<T>,
    settings: Settings,
}

/// All of a [`Mix`] that does not depend on the type of its rows.
#[derive(Clone, Debug)]
struct Settings {
    rules: Vec<(Column, Spacing)>,
    blocks: Option<Column>,
    repeat: usize,
    passes: usize,
    match_case: bool,
    least: Fairness,
    patience: bool,
}

impl<T> Mix<T> {
    /// A list with no rules yet.
    pub const fn new(rows: Vec<T>) -> Self {
        let settings = Settings {
            rules: Vec::new(),
            blocks: None,
            repeat: 1,
            passes: 1,
            match_case: false,
            least: Fairness::Stirred,
            patience: false,
        };
        Self { rows, settings }
    }

    /// Makes neighbours differ in `value`, which messages call `name`. It is a gap of 1.
    #[must_use]
    pub fn apart(self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.spaced(name, Spacing::gap(1), value)
    }

    /// Spaces out the rows that share a `value`, which messages call `name`.
    #[must_use]
    pub fn spaced(mut self, name: &str, spacing: Spacing, value: impl Fn(&T) -> &str) -> Self {
        self.settings.rules.push((Column::new(name, self.rows.iter().map(value)), spacing));
        self
    }

    /// Keeps the rows that share a `value` together, as a block. Blocks keep the order in which
    /// they first appear, and the rules hold across their seams.
    #[must_use]
    pub fn blocks(mut self, name: &str, value: impl Fn(&T) -> &str) -> Self {
        self.settings.blocks = Some(Column::new(name, self.rows.iter().map(value)));
        self
    }

    /// Has each row stand `times` times in its block and pass.
    #[must_use]
    pub const fn repeat(mut self, times: usize) -> Self {
        self.settings.repeat = times;
        self
    }

    /// Goes through the whole list `times` times, each mixed afresh. The rules hold across the seams.
    #[must_use]
    pub const fn passes(mut self, times: usize) -> Self {
        self.settings.passes = times;
        self
    }

    /// Takes `a` and `A` for different values.
    #[must_use]
    pub const fn match_case(mut self) -> Self {
        self.settings.match_case = true;
        self
    }

    /// Tries harder for a [`Fairness::Exact`] order or an exact count, and gives up without one.
    #[must_use]
    pub const fn exact(mut self) -> Self {
        self.settings.least = Fairness::Exact;
        self.patient()
    }

    /// Where the only rule is that neighbours differ, waits for the order that [`Mix::shuffler`]
    /// would give, even if that takes seconds and will probably end in giving up.
    ///
    /// `parlor deck mix` is patient when it has a `--seed` and no `--repeat`.
    #[must_use]
    pub const fn patient(mut self) -> Self {
        self.settings.patience = true;
        self
    }

    /// Judges the rows as they stand, without repeating them. A block may come once in each pass.
    ///
    /// # Errors
    ///
    /// [`Error::Zero`], [`Error::UnknownValue`] or [`Error::TooManyValues`].
    pub fn check(&self) -> Result<Vec<Breach>, Error> {
        Ok(Table::new(self.rows.len(), &self.settings)?.breaches())
    }

    /// Prepares to draw orders and to count them.
    ///
    /// # Errors
    ///
    /// Those of [`Mix::check`], [`Error::TooManyItems`] if repeats and passes make more than
    /// [`MAX_ITEMS`](crate::MAX_ITEMS) rows, [`Error::Impossible`] or [`Error::GaveUp`].
    pub fn mixer(self) -> Result<Mixer<T>, Error> {
        let table = Table::new(self.rows.len(), &self.settings)?;
        Mixer::new(self.rows, table, &self.settings)
    }

    /// Prepares to shuffle rows whose only rule is that neighbours differ. It is exact or gives up.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyItems`] or [`Error::Impossible`], or [`Error::NeedsMixer`] for any other
    /// rule, or for repeats, passes or blocks.
    pub fn shuffler(self) -> Result<Shuffler<T>, Error> {
        let table = Table::new(self.rows.len(), &self.settings)?;
        if !table.is_about_neighbours() || table.repeat > 1 {
            return Err(Error::NeedsMixer);
        }
        let rows = table.stages()?.concat();
        match NeighbourSampler::apart(rows.len(), table.clashes(&rows)) {
            Ok(engine) => Ok(Shuffler::with_sampler(self.rows, engine)),
            Err(obstacle) => Err(Error::Impossible(table.explain_briefly(obstacle))),
        }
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
