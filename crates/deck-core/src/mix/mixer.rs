//! Drawing list after list.

use alloc::vec::Vec;
use core::fmt;

use rand::Rng;

use super::{
    design::Design,
    drawn::{Drawn, Order},
    group::{Grouping, UnorderedList},
    order::reason,
    settings::Settings,
};
use crate::{
    Count, Error, Fairness,
    sampler::{Sampler, plan},
};

/// How often a list's sample or its order of blocks is drawn again because it has no valid order:
/// in all, and after a search has had to show that.
const MOST_REDRAWS: usize = 200;
const MOST_SEARCHES: usize = 20;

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
        let design = Design::of_table(rows.len(), settings)?;
        // If the lists differ, this one is made only to bring faults to light early.
        let grouping = design.first_grouping()?;
        let mut shared = None;
        if !settings.lists_differ() {
            let list = design.unordered(&grouping);
            reason::by_counting(list).map(Error::Impossible).map_or(Ok(()), Err)?;
            let sampler = plan::for_list(list, settings.least, settings.patience)?;
            shared = Some((grouping, sampler));
        }
        Ok(Self { rows, design, least: settings.least, shared })
    }

    /// The rows, in the order given.
    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    /// The number of lists in which every item has each of its conditions under each order of the
    /// blocks. A study is fully counterbalanced if it has a multiple of this many.
    pub fn cycle(&self) -> usize {
        self.design.cycle()
    }

    /// Draws the first list. The same rows, settings and random words give the same one for good.
    ///
    /// # Errors
    ///
    /// [`Error::GaveUp`] after a fixed number of steps, some seconds' worth, or one of the errors
    /// of [`Mix::mixer`](crate::Mix::mixer) if it turns up only now.
    pub fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Order<'_, T>, Error> {
        self.draw_list(0, &mut None, rng)
    }

    /// Draws list after list without end, as `parlor mix -n` does. The first is that of
    /// [`Mixer::draw`]. The later ones go on through the Latin square and the orders of the blocks.
    pub fn orders<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> impl Iterator<Item = Result<Order<'_, T>, Error>> {
        let mut fallback = None;
        (0..).map(move |number| self.draw_list(number, &mut fallback, rng))
    }

    fn draw_list<R: Rng + ?Sized>(
        &self,
        number: usize,
        fallback: &mut Option<Sampler>,
        mut rng: &mut R,
    ) -> Result<Order<'_, T>, Error> {
        let drawn = match &self.shared {
            Some((grouping, sampler)) => {
                draw_with(sampler, fallback, self.design.unordered(grouping), self.least, rng)?
            }
            None => draw_afresh(&self.design, number, self.least, &mut rng)?,
        };
        Ok(Order::new(&self.rows, &self.design, drawn))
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
    pub fn count<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Count, Error> {
        let (grouping, sampler) = self.shared.as_ref().ok_or(Error::ListsDiffer)?;
        plan::count(sampler, self.design.unordered(grouping), self.least, rng)
    }
}

/// The rows of a valid order. If `sampler` gives up, a `fallback` serves this list and all later ones.
fn draw_with<R: Rng + ?Sized>(
    sampler: &Sampler,
    fallback: &mut Option<Sampler>,
    list: UnorderedList<'_>,
    least: Fairness,
    rng: &mut R,
) -> Result<Drawn, Error> {
    let fallback = match fallback {
        Some(fallback) => fallback,
        None if let Some(order) = sampler.draw(list, rng) => {
            return Ok(Drawn::new(list, &order, sampler));
        }
        None => fallback.insert(plan::after_giving_up(sampler, list, least)?),
    };
    Ok(Drawn::new(list, &fallback.draw(list, rng).ok_or(Error::GaveUp)?, fallback))
}

/// Chooses, groups and orders the list with this `number`. A proof that is about one random choice
/// of rows or of blocks says nothing of the others, so it leads to another choice.
fn draw_afresh(
    design: &Design,
    number: usize,
    least: Fairness,
    rng: &mut dyn Rng,
) -> Result<Drawn, Error> {
    let mut searches = 0;
    for _ in 0..MOST_REDRAWS {
        let grouping = design.grouping(number, rng)?;
        let list = design.unordered(&grouping);
        let (proof, is_final) = match reason::by_counting(list) {
            // Counting takes no notice of the order of the blocks.
            Some(proof) => (proof, !grouping.is_sample),
            None => {
                searches += 1;
                let sampler = plan::for_list(list, least, false);
                match sampler.and_then(|sampler| draw_with(&sampler, &mut None, list, least, rng)) {
                    Err(Error::Impossible(proof)) => {
                        (proof, !grouping.is_sample && !design.shuffles_blocks())
                    }
                    outcome => return outcome,
                }
            }
        };
        if is_final {
            let proof = if design.cycle() > 1 { proof.in_list(number + 1) } else { proof };
            return Err(Error::Impossible(proof));
        } else if searches == MOST_SEARCHES {
            break;
        }
    }
    Err(Error::GaveUp)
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
