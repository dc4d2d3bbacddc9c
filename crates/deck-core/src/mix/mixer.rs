//! Drawing list after list.

use alloc::vec::Vec;
use core::{fmt, iter};

use rand::Rng;

use super::{
    choose::Outline,
    design::Design,
    group::Grouping,
    lopsided::{self, Lopsided},
    order::{Order, RowOrder},
    redraw,
    series::Series,
    settings::Settings,
};
use crate::{
    Count, Error, Fairness,
    list::{column::TextColumn, reason},
    sampler::{Sampler, plan},
};

/// Draws and counts the valid orders of a [`Mix`](crate::Mix).
///
/// Preparing one is much of the work, so keep it to draw again.
#[derive(Clone)]
pub struct Mixer<T> {
    rows: Vec<T>,
    design: Design,
    least: Fairness,
    /// What serves every list, unless the lists differ and each must be prepared on its own.
    shared: Option<(Grouping, Sampler)>,
}

impl<T> Mixer<T> {
    pub(crate) fn new(rows: Vec<T>, settings: &Settings) -> Result<Self, Error> {
        let design = Design::for_table(rows.len(), settings)?;
        // If the lists differ, this one is made only to bring faults to light early.
        let grouping = design.first_grouping()?;
        if let Some(proof) = reason::contradiction(&design.rules).filter(|_| !rows.is_empty()) {
            return Err(Error::Impossible(proof));
        }
        let mut shared = None;
        if !settings.lists_differ() {
            let list = design.unordered(&grouping);
            reason::by_counting(list).map(Error::Impossible).map_or(Ok(()), Err)?;
            let sampler = plan::for_list(list, settings.least)?;
            shared = Some((grouping, sampler));
        }
        Ok(Self { rows, design, least: settings.least, shared })
    }

    /// The rows, in the order given.
    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    /// The number of lists in which every item has each of its conditions, or each of the table's
    /// lists comes, or else every row has each assigned value, under each order of the blocks. A
    /// study is fully counterbalanced if it has a multiple of this many.
    pub fn cycle(&self) -> usize {
        self.design.cycle()
    }

    /// How the rows take turns, if there is a [rotation](crate::Mix::rotate) or a column of
    /// [lists](crate::Mix::lists).
    pub fn outline(&self) -> Option<Outline> {
        Some(Outline::new(self.design.len, &self.design.choice, self.design.rotation.as_ref()?))
    }

    /// Where the lists of a full cycle differ the most in a `value`, if that is too much. Rows are
    /// counted before any sample, and without their copies.
    pub fn lopsided(&self, value: impl Fn(&T) -> &str) -> Option<Lopsided> {
        self.design.rotation.as_ref()?;
        lopsided::in_cycle(&self.design, &TextColumn::new("", self.rows.iter().map(value)))
    }

    /// Draws the first list. The same rows, settings and random words give the same one.
    ///
    /// # Errors
    ///
    /// [`Error::GaveUp`] after a fixed number of steps, some seconds' worth, or one of the errors
    /// of [`Mix::mixer`](crate::Mix::mixer) if it turns up only now.
    pub fn draw<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Result<Order<'_, T>, Error> {
        self.draw_list(&mut Series::new(&self.design), &mut None, &mut rng)
    }

    /// Draws list after list without end, as `parlor mix -n` does. The first is that of
    /// [`Mixer::draw`]. The later ones go on through the Latin square and the orders of the blocks.
    pub fn orders<R: Rng + ?Sized>(
        &self,
        mut rng: &mut R,
    ) -> impl Iterator<Item = Result<Order<'_, T>, Error>> {
        let mut fallback = None;
        let mut series = Series::new(&self.design);
        iter::repeat_with(move || self.draw_list(&mut series, &mut fallback, &mut rng))
    }

    fn draw_list(
        &self,
        series: &mut Series<'_>,
        fallback: &mut Option<Sampler>,
        rng: &mut dyn Rng,
    ) -> Result<Order<'_, T>, Error> {
        let order = match &self.shared {
            Some((grouping, sampler)) => {
                RowOrder::draw(sampler, fallback, self.design.unordered(grouping), self.least, rng)
            }
            None => redraw::draw(series, self.least, rng),
        };
        series.advance(order.as_ref().map_or(&[], |order| &order.indices));
        Ok(Order::new(&self.rows, &self.design, order?))
    }

    /// Counts the valid orders: exactly where that is within reach, and otherwise by sampling with
    /// `rng`. Rows that have the same values under every rule are interchangeable.
    ///
    /// Under rules other than gaps and runs there is no estimate, and more than 10 rows may be
    /// out of reach, unless the orders are [Euler circuits](crate#euler-circuits).
    ///
    /// # Errors
    ///
    /// [`Error::ListsDiffer`], [`Error::GaveUp`] if there is neither a count nor an estimate, or
    /// [`Error::Impossible`] if the proof turns up only now.
    pub fn count<R: Rng + ?Sized>(&self, mut rng: &mut R) -> Result<Count, Error> {
        let (grouping, sampler) = self.shared.as_ref().ok_or(Error::ListsDiffer)?;
        sampler.count(self.design.unordered(grouping), self.least, &mut rng)
    }
}

impl<T: fmt::Debug> fmt::Debug for Mixer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = self.shared.as_ref().map_or("one for each list", |it| it.1.name());
        f.debug_struct("Mixer")
            .field("rows", &self.rows)
            .field("method", &method)
            .finish_non_exhaustive()
    }
}
