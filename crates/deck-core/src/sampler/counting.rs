//! Counting the valid orders of a list: exactly if that is within reach, and else by an estimate.

use num_bigint::BigUint;
use rand::Rng;

use super::{
    compositions::Compositions,
    enumeration::Enumeration,
    fairness::Fairness,
    method::Sampler,
    particle_filter::{self, MOST_EDGES},
    plan, proof,
    spaced::SpacedList,
    transfer_matrix::{SweepError, full_trellis},
};
use crate::{Count, Error, count::OrderCount, list::UnorderedList};

impl Sampler {
    /// Counts the orders of the `list` that this was made for.
    pub fn count(
        &self,
        list: UnorderedList<'_>,
        least: Fairness,
        rng: &mut dyn Rng,
    ) -> Result<Count, Error> {
        let orders = if let Self::Euler(circuits) = self {
            Some(OrderCount::Distinct(circuits.count()))
        } else if plan::is_spaced(list) {
            let spaced = SpacedList::from(list);
            let mut orders = exact_count(&spaced).map_err(|it| proof::from_sweep(list, it))?;
            if let (None, Self::Neighbours(sampler)) = (&orders, self) {
                orders = sampler.count(rng);
            }
            match least {
                Fairness::Exact => orders.filter(|it| matches!(it, OrderCount::Exact(_))),
                Fairness::Stirred => orders.or_else(|| particle_filter::estimate(&spaced, rng)),
            }
        } else {
            Enumeration::new(list)?.map(|all| OrderCount::Distinct(all.count.into()))
        };
        Ok(Count::new(orders.ok_or(Error::GaveUp)?, &list.copies(), list.block_sizes()))
    }
}

fn exact_count(list: &SpacedList) -> Result<Option<OrderCount>, SweepError> {
    let sequences = match Compositions::new(list) {
        Some(compositions) => Some(compositions.count()),
        None => full_trellis(list, MOST_EDGES)?.map(|trellis| trellis.count()),
    };
    Ok(sequences.map(|it| OrderCount::Exact(it * list.interleavings().product::<BigUint>())))
}
