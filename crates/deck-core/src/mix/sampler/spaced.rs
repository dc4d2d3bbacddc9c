//! The one way into the [`engine`](crate::engine), whose methods know only gaps and runs.

use alloc::{boxed::Box, vec::Vec};

use itertools::Itertools;
use rand::Rng;

use crate::{
    Error, Fairness, Impossible, Limit,
    engine::{NeighbourSampler, NoOrder, Obstacle, OrderCount, SpacedList, SpacedSampler},
    mix::{draft::Draft, reason, rules::ColumnRule},
};

/// Looking for a rule to loosen costs a search for each, so it stops after this many.
const RULES_TRIED: usize = 8;

#[derive(Clone)]
pub struct Spaced {
    list: SpacedList,
    least: Fairness,
    route: Route,
}

#[derive(Clone)]
enum Route {
    /// What a [`Shuffler`](crate::Shuffler) does, with the same orders for the same seed.
    Neighbours(Box<NeighbourSampler>),
    Spaced(SpacedSampler),
}

/// The method that takes over for later lists, once the one for neighbours has given up.
pub type Spare = Option<SpacedSampler>;

impl Spaced {
    pub fn new(draft: Draft<'_>, least: Fairness, patience: bool) -> Result<Self, Error> {
        let list = spaced_list(draft, limits(draft.rules.iter()));
        if let ([units], [_, ..]) = (draft.stages, draft.rules)
            && draft.rules.iter().all(ColumnRule::is_apart)
        {
            let sampler = NeighbourSampler::apart(units.len(), clashes(draft, units))
                .map_err(|obstacle| error(draft, NoOrder::Impossible(obstacle)))?;
            if !list.is_too_tight_for(&sampler, patience) {
                return Ok(Self { list, least, route: Route::Neighbours(Box::new(sampler)) });
            }
        } else if let Some(proof) = obstacle(draft) {
            return Err(Error::Impossible(proof));
        }
        let sampler = SpacedSampler::new(&list, least).map_err(|failure| error(draft, failure))?;
        Ok(Self { list, least, route: Route::Spaced(sampler) })
    }

    pub fn draw<R: Rng + ?Sized>(
        &self,
        draft: Draft<'_>,
        spare: &mut Spare,
        rng: &mut R,
    ) -> Result<(Vec<usize>, Fairness), Error> {
        let sampler = match (&self.route, spare) {
            (Route::Spaced(sampler), _) => sampler,
            (Route::Neighbours(_), Some(sampler)) => sampler,
            (Route::Neighbours(sampler), spare @ None) => {
                if let Some(places) = sampler.shuffle(rng) {
                    let order = places.into_iter().map(|place| draft.stages[0][place]).collect();
                    return Ok((order, Fairness::Exact));
                }
                let sampler = SpacedSampler::new(&self.list, self.least);
                spare.insert(sampler.map_err(|failure| error(draft, failure))?)
            }
        };
        Ok((sampler.draw(&self.list, rng).ok_or(Error::GaveUp)?, sampler.fairness()))
    }

    pub fn count<R: Rng + ?Sized>(
        &self,
        draft: Draft<'_>,
        rng: &mut R,
    ) -> Result<OrderCount, Error> {
        let mut orders = self.list.count().map_err(|failure| error(draft, failure))?;
        if let (None, Route::Neighbours(sampler)) = (&orders, &self.route) {
            orders = sampler.count(rng);
        }
        let orders = match self.least {
            Fairness::Exact => orders.filter(|orders| matches!(orders, OrderCount::Exact(_))),
            Fairness::Stirred => orders.or_else(|| self.list.estimate(rng)),
        };
        orders.ok_or(Error::GaveUp)
    }

    pub fn method_name(&self) -> &'static str {
        match &self.route {
            Route::Neighbours(sampler) => sampler.method_name(),
            Route::Spaced(sampler) => sampler.method_name(),
        }
    }
}

/// The groups of places in `units` that a gap keeps from being neighbours.
pub fn clashes(draft: Draft<'_>, units: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let gaps = draft.rules.iter().filter(|rule| rule.keeps_apart());
    gaps.flat_map(move |rule| draft.places(rule, units).into_values())
}

/// Whether the gaps and runs among `rules` leave only one kind of unit at most places of `order`.
pub fn is_mostly_forced(draft: Draft<'_>, rules: &[&ColumnRule], order: &[usize]) -> bool {
    let rules = rules.iter().copied();
    spaced_list(draft, limits(rules.clone())).is_mostly_forced(order, &draft.kinds(rules))
}

fn limits<'a>(rules: impl Iterator<Item = &'a ColumnRule>) -> Vec<(&'a ColumnRule, Limit)> {
    rules.filter_map(|rule| Some((rule, rule.limit()?))).collect()
}

fn spaced_list(draft: Draft<'_>, limits: Vec<(&ColumnRule, Limit)>) -> SpacedList {
    let units = (0..draft.units.len()).collect_vec();
    let groups = limits.into_iter().flat_map(|(rule, limit)| {
        draft.places(rule, &units).into_values().map(move |units| (units, limit))
    });
    SpacedList::new(draft.stages, groups)
}

/// A proof that in some stage the gaps alone leave too few units that may be neighbours.
fn obstacle(draft: Draft<'_>) -> Option<Impossible> {
    reason::parts(draft).into_iter().find_map(|(place, units)| {
        let obstacle = Obstacle::among(units.len(), clashes(draft, units))?;
        Some(remedied(draft, reason::obstacle(draft, obstacle, &place, units)))
    })
}

fn error(draft: Draft<'_>, failure: NoOrder) -> Error {
    let NoOrder::Impossible(obstacle) = failure else { return Error::GaveUp };
    let proof = reason::obstacle(draft, obstacle, "", &draft.stages.concat());
    Error::Impossible(remedied(draft, proof))
}

/// Adds to `proof` the first rule which, one step looser, lets a short search find an order.
fn remedied(draft: Draft<'_>, proof: Impossible) -> Impossible {
    for index in 0..draft.rules.len().min(RULES_TRIED) {
        let mut limits = limits(draft.rules.iter());
        let (rule, limit) = limits[index];
        let looser = limit.within(draft.len()).looser();
        limits[index].1 = looser;
        if spaced_list(draft, limits).short_search_finds_order() {
            return proof
                .blaming(index)
                .remedied(&rule.column.name, rule.stated.with_limit(looser));
        }
    }
    proof
}
