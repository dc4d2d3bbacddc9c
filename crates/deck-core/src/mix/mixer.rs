use alloc::{boxed::Box, vec::Vec};
use core::{fmt, iter};

use itertools::Itertools;
use rand::Rng;

use super::{
    Fairness, Order, Settings,
    table::{self, Table},
};
use crate::{
    Count, Error,
    engine::{NeighbourSampler, NoOrder, OrderCount, SpacedList, SpacedSampler},
};

/// Draws and counts the valid orders of a [`Mix`](crate::Mix).
///
/// Preparing one is much of the work, so keep it to draw again.
#[derive(Clone)]
pub struct Mixer<T> {
    rows: Vec<T>,
    table: Table,
    stages: Vec<Vec<usize>>,
    list: SpacedList,
    least: Fairness,
    route: Route,
}

#[derive(Clone)]
enum Route {
    /// What a [`Shuffler`](crate::Shuffler) does, with the same orders from the same words.
    Neighbours(Box<NeighbourSampler>),
    Spaced(SpacedSampler),
}

impl<T> Mixer<T> {
    pub(super) fn new(rows: Vec<T>, table: Table, settings: &Settings) -> Result<Self, Error> {
        let stages = table.stages()?;
        if let Some(proof) = table.overflow(&stages) {
            return Err(Error::Impossible(proof));
        }
        let list = table::list(&stages, &table.rules);
        let route = Route::choose(&table, &stages, &list, settings)?;
        Ok(Self { rows, table, stages, list, least: settings.least, route })
    }

    /// The rows, in the order given.
    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    /// Draws an order. The same rows, rules and random words give the same order for good.
    ///
    /// # Errors
    ///
    /// [`Error::GaveUp`] after a fixed number of steps, some seconds' worth, or
    /// [`Error::Impossible`] if the proof turns up only now.
    pub fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Order<'_, T>, Error> {
        self.draw_with(&mut None, rng)
    }

    /// Draws orders without end, as `parlor deck mix -n` does. The first is that of
    /// [`Mixer::draw`]. A method that has given up once is not tried again.
    pub fn orders<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
    ) -> impl Iterator<Item = Result<Order<'_, T>, Error>> {
        let mut spare = None;
        iter::repeat_with(move || self.draw_with(&mut spare, rng))
    }

    /// `spare` takes over once the neighbours' engine has given up.
    fn draw_with<R: Rng + ?Sized>(
        &self,
        spare: &mut Option<SpacedSampler>,
        rng: &mut R,
    ) -> Result<Order<'_, T>, Error> {
        let sampler = match (&self.route, spare) {
            (Route::Spaced(sampler), _) => sampler,
            (Route::Neighbours(_), Some(sampler)) => sampler,
            (Route::Neighbours(engine), spare @ None) => {
                if let Some(places) = engine.shuffle(rng) {
                    let indices = places.into_iter().map(|place| self.stages[0][place]).collect();
                    return Ok(Order::new(self, indices, Fairness::Exact));
                }
                spare.insert(
                    SpacedSampler::new(&self.list, self.least).map_err(|it| self.error(it))?,
                )
            }
        };
        let indices = sampler.draw(&self.list, rng).ok_or(Error::GaveUp)?;
        Ok(Order::new(self, indices, sampler.fairness()))
    }

    /// Counts the valid orders: exactly where that is within reach, and otherwise by sampling with
    /// `rng`. Rows that have the same values under every rule are interchangeable.
    ///
    /// # Errors
    ///
    /// [`Error::GaveUp`] if too few orders were found to estimate from, or [`Error::Impossible`]
    /// if the proof turns up only now.
    pub fn count<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Count, Error> {
        let mut orders = self.list.count().map_err(|failure| self.error(failure))?;
        if let (None, Route::Neighbours(engine)) = (&orders, &self.route) {
            orders = engine.count(rng);
        }
        let orders = match self.least {
            Fairness::Exact => orders.filter(|orders| matches!(orders, OrderCount::Exact(_))),
            Fairness::Stirred => orders.or_else(|| self.list.estimate(rng)),
        };
        let kinds = self.table.kinds(&self.table.rules);
        let mut copies = Vec::new();
        for stage in &self.stages {
            let alike = stage.iter().map(|&row| kinds[row]).sorted().dedup_with_count();
            copies.extend(alike.flat_map(|(rows, _)| 1..=rows));
        }
        Ok(Count::new(orders.ok_or(Error::GaveUp)?, &copies, self.stages.iter().map(Vec::len)))
    }

    /// The first column whose rules force most of `order`, alone or else with all the others.
    pub(super) fn predictable(&self, order: &[usize]) -> Option<&str> {
        let rules = &self.table.rules;
        let is_forced_by = |column: Option<&str>| {
            let rules = rules.iter().filter(|rule| column.is_none_or(|it| it == rule.column));
            let kinds = self.table.kinds(rules.clone());
            table::list(&self.stages, rules).is_mostly_forced(order, &kinds)
        };
        let columns = rules.iter().map(|rule| rule.column.as_str()).sorted().dedup().collect_vec();
        let alone = columns.iter().find(|&&column| is_forced_by(Some(column)));
        alone
            .or_else(|| columns.first().filter(|_| columns.len() > 1 && is_forced_by(None)))
            .copied()
    }

    fn error(&self, failure: NoOrder) -> Error {
        error(failure, &self.table, &self.stages)
    }
}

impl Route {
    fn choose(
        table: &Table,
        stages: &[Vec<usize>],
        list: &SpacedList,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let explained = |failure| error(failure, table, stages);
        if let ([rows], [_, ..]) = (stages, &table.rules[..])
            && table.is_about_neighbours()
        {
            let engine = NeighbourSampler::apart(rows.len(), table.clashes(rows))
                .map_err(|obstacle| explained(NoOrder::Impossible(obstacle)))?;
            if !list.is_too_tight_for(&engine, settings.patience) {
                return Ok(Self::Neighbours(Box::new(engine)));
            }
        } else if let Some(proof) = table.obstacle(stages) {
            return Err(Error::Impossible(proof));
        }
        SpacedSampler::new(list, settings.least).map(Self::Spaced).map_err(explained)
    }
}

fn error(failure: NoOrder, table: &Table, stages: &[Vec<usize>]) -> Error {
    match failure {
        NoOrder::Impossible(obstacle) => {
            Error::Impossible(table.explain(obstacle, "", &stages.concat(), stages))
        }
        NoOrder::GaveUp => Error::GaveUp,
    }
}

impl<T: fmt::Debug> fmt::Debug for Mixer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = match &self.route {
            Route::Neighbours(sampler) => sampler.method_name(),
            Route::Spaced(sampler) => sampler.method_name(),
        };
        f.debug_struct("Mixer")
            .field("rows", &self.rows)
            .field("method", &method)
            .finish_non_exhaustive()
    }
}
