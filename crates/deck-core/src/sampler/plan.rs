//! The plan: which list gets which method. A list takes the first method that serves it, and the
//! exact ones come first.
//!
//! | The rules | Function | Methods, in order |
//! |---|---|---|
//! | None | [`for_list`] | A plain shuffle |
//! | An evenly balanced column | [`for_list`] | Euler circuits |
//! | Only that neighbours differ, in one block | [`for_neighbours`] | The shuffler's, and if they are too slow, the next row's |
//! | Other gaps and runs, on up to [`MAX_ITEMS`] rows | [`for_gaps_and_runs`] | Compositions; plain rejection; the transfer matrix; a particle filter |
//! | Any other rule, or a longer list | [`for_any_rule`] | Plain rejection; enumeration; a Metropolis chain |
//!
//! The particle filter and the Metropolis chain are approximate, and are left out if only an exact
//! method will do. A *class* is the units of one block that no rule tells apart, and a *unit* is a
//! row, or rows that stay together. A [*pilot run*](crate::pilot) is an experiment on a fixed seed.

use alloc::boxed::Box;

use super::{
    compositions::Compositions,
    enumeration::{self, Enumeration},
    euler::EulerCircuits,
    fairness::Fairness,
    method::Sampler,
    metropolis::Chain,
    particle_filter::{self, MOST_EDGES, ParticleFilter},
    plain_rejection::PilotRun,
    proof,
    spaced::SpacedList,
    transfer_matrix::{self, SweepError},
};
use crate::{Error, MAX_ITEMS, list::UnorderedList, shuffler::NeighbourSampler};

/// Plain rejection is quick if its pilot run succeeds after placing this many units for each one
/// in the list. Where only an exact method will do, the run may place the second number in all.
const QUICK_PLACEMENTS_PER_UNIT: usize = 100;
const MOST_PLACEMENTS: usize = 30_000_000;

/// The best method that is at least as fair as `least`.
pub(crate) fn for_list(list: UnorderedList<'_>, least: Fairness) -> Result<Sampler, Error> {
    if let Some(circuits) = EulerCircuits::new(list) {
        Ok(Sampler::Euler(circuits))
    } else if !is_spaced(list) {
        for_any_rule(list, least)
    } else if list.rules.is_empty() {
        Ok(Sampler::PlainShuffle)
    } else if list.blocks.len() == 1 && list.rules.iter().all(|rule| rule.is_apart()) {
        for_neighbours(list, least)
    } else {
        proof::check_each_block(list)?;
        for_gaps_and_runs(list, least)
    }
}

/// The method that takes over when `sampler` gives up in the middle of a draw.
pub(crate) fn after_giving_up(
    sampler: &Sampler,
    list: UnorderedList<'_>,
    least: Fairness,
) -> Result<Sampler, Error> {
    match sampler {
        Sampler::Neighbours(_) => for_gaps_and_runs(list, least),
        _ => Err(Error::GaveUp),
    }
}

/// Whether the methods for a [`SpacedList`] can take it.
pub(super) fn is_spaced(list: UnorderedList<'_>) -> bool {
    list.len() <= MAX_ITEMS && list.rules.iter().all(|rule| rule.limit().is_some())
}

fn for_neighbours(list: UnorderedList<'_>, least: Fairness) -> Result<Sampler, Error> {
    let sampler = NeighbourSampler::new(&list.graph(&list.blocks[0]))
        .map_err(|obstacle| proof::from_obstacle(list, obstacle))?;
    if is_too_slow(&sampler, list) {
        match for_gaps_and_runs(list, least) {
            // A slow method is better than none.
            Err(Error::GaveUp) => {}
            outcome => return outcome,
        }
    }
    Ok(Sampler::Neighbours(Box::new(sampler)))
}

/// Whether sequential rejection would probably give up, as on five factors that must all differ.
/// A particle filter estimates whether there are as many orders as it needs.
fn is_too_slow(sampler: &NeighbourSampler, list: UnorderedList<'_>) -> bool {
    let Some(ln_needed) = sampler.ln_orders_needed() else { return false };
    match particle_filter::rough_ln_count(&SpacedList::from(list)) {
        Ok(ln_orders) => ln_orders < ln_needed,
        Err(error) => matches!(error, SweepError::Exhausted),
    }
}

fn for_gaps_and_runs(list: UnorderedList<'_>, least: Fairness) -> Result<Sampler, Error> {
    /// Lists of up to this many rows are worth any effort to draw exactly.
    const SHORT_LIST: usize = 12;
    /// Up to this much work, plain rejection is no slower than a particle filter. It has a chance
    /// if a shuffle has no more breaches than this.
    const PLACEMENTS_PER_UNIT: usize = 2_000;
    const FEW_BREACHES: usize = 12;

    let spaced = SpacedList::from(list);
    if let Some(compositions) = Compositions::new(&spaced) {
        return Ok(Sampler::Compositions(spaced, compositions));
    }
    let mut pilot = PilotRun::new(list);
    if let Some(rejection) = pilot.run_briefly(QUICK_PLACEMENTS_PER_UNIT * list.len()) {
        return Ok(Sampler::PlainRejection(rejection));
    }
    let explain = |error| proof::from_sweep(list, error);
    let at_any_cost = least == Fairness::Exact || list.len() <= SHORT_LIST;
    let edges = if at_any_cost { MOST_EDGES } else { edges_worth_trying(&spaced) };
    if let Some(trellis) = transfer_matrix::full_trellis(&spaced, edges).map_err(explain)? {
        return Ok(Sampler::TransferMatrix(spaced, trellis));
    }
    let placements = if at_any_cost { MOST_PLACEMENTS } else { PLACEMENTS_PER_UNIT * list.len() };
    if (at_any_cost || pilot.breaches_per_shuffle() <= FEW_BREACHES)
        && let Some(rejection) = pilot.run(placements)
    {
        return Ok(Sampler::PlainRejection(rejection));
    }
    if least == Fairness::Exact {
        return Err(Error::GaveUp);
    }
    let (width, solution) = ParticleFilter::narrowest(&spaced).map_err(explain)?;
    // A filter that had to drop nothing has built the whole trellis after all.
    if let Some(trellis) = solution.full_trellis {
        return Ok(Sampler::TransferMatrix(spaced, trellis));
    }
    let filter = ParticleFilter::tuned(&spaced, width, solution.sequence);
    Ok(Sampler::ParticleFilter(spaced, filter))
}

/// How large the transfer matrix's trellis may grow before another method takes over.
fn edges_worth_trying(list: &SpacedList) -> usize {
    /// Up to this many ways to have some rows of each class left, it is likely to fit. Three classes
    /// of 31 rows have so many. Two classes may have more, as their timers add few states.
    const FEW_STATES: u64 = 1 << 15;
    const FEW_STATES_OF_TWO: u64 = 1 << 19;
    /// The edges to spend if it is likely to fit, and otherwise for each row, which is enough for
    /// the lists that are nearly forced.
    const EDGES_IF_LIKELY: usize = 500_000;
    const EDGES_PER_ROW_IF_UNLIKELY: usize = 16;

    let states = list.states();
    let has_two_classes = list.blocks.iter().all(|block| block.classes.len() <= 2);
    if has_two_classes && states <= FEW_STATES_OF_TWO {
        MOST_EDGES
    } else if states <= FEW_STATES {
        EDGES_IF_LIKELY
    } else {
        EDGES_PER_ROW_IF_UNLIKELY * list.len()
    }
}

/// For balance, forbidden transitions, n-back targets and lead-ins, with or without other rules.
fn for_any_rule(list: UnorderedList<'_>, least: Fairness) -> Result<Sampler, Error> {
    /// A list is short if its classes have no more orders than ten different rows have.
    const LN_SHORT: f64 = 15.2;
    /// To go through all the orders of a short list can take a second, so shuffles get longer.
    const PLACEMENTS_IF_SHORT: usize = 200_000;

    let is_short = list.len() <= enumeration::MOST_DEPTH && list.ln_orders() <= LN_SHORT;
    let mut pilot = PilotRun::new(list);
    let rejection = if is_short {
        pilot.run(PLACEMENTS_IF_SHORT)
    } else {
        pilot.run_briefly(QUICK_PLACEMENTS_PER_UNIT * list.len())
    };
    if let Some(rejection) = rejection {
        return Ok(Sampler::PlainRejection(rejection));
    }
    let must_be_exact = is_short || least == Fairness::Exact;
    // The pilot run fails if annealing finds no valid order.
    let chain = if must_be_exact { None } else { Chain::pilot(list) };
    // A chain that hardly moves is the least to be trusted, and may have few orders to move among.
    if chain.is_none_or(|chain| chain.is_cut_short)
        && let Some(all) = Enumeration::new(list)?.filter(Enumeration::is_stored)
    {
        Ok(Sampler::Enumeration(all))
    } else if must_be_exact {
        pilot.run(MOST_PLACEMENTS).map(Sampler::PlainRejection).ok_or(Error::GaveUp)
    } else {
        chain.map(Sampler::Metropolis).ok_or(Error::GaveUp)
    }
}
