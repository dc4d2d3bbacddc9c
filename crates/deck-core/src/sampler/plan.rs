//! The plan: which input gets which method, and what is tried next. A mix starts at [`for_list`],
//! which picks a row of this table by the order rules alone. Cards and every other
//! [`Shuffler`](crate::Shuffler) use only the first row.
//!
//! | The rules | Function | Methods, by preference |
//! |---|---|---|
//! | Only that neighbours differ, in one block | [`for_neighbours`] | The recursive method; sequential rejection; and if that is too slow, the next row's |
//! | No rule, or other gaps and runs, on up to [`MAX_ITEMS`] rows | [`for_gaps_and_runs`] | Compositions; plain rejection; the transfer matrix; a particle filter |
//! | Any other rule, or a longer list | [`for_any_rule`] | Plain rejection; a Metropolis chain, or enumeration if that fails or hardly moves; Euler circuits |
//!
//! The particle filter and the Metropolis chain are *stirred*, and are left out if only an exact
//! method will do. A *class* is the units of one block that no rule tells apart, and a *unit* is a
//! row, or rows that stay together. A [*pilot run*](super::pilot) is an experiment on a fixed seed.
//!
//! A seed must give what it gave in each release, so a new method goes only where all others give up.

use alloc::boxed::Box;

use num_bigint::BigUint;
use rand::Rng;

use super::{
    NeighbourSampler, Sampler, SpacedMethod,
    compositions::Compositions,
    enumeration::{self, Enumeration},
    euler::EulerCircuits,
    graph::{Classes, Graph, Obstacle},
    metropolis::Chain,
    neighbours::NeighbourMethod,
    particle_filter::{self, MOST_EDGES, ParticleFilter},
    pilot,
    plain_rejection::{ClassRejection, UnitRejection},
    proof,
    recursive::CountTable,
    sequential_rejection::{Huber, HuberLaw, SequentialRejection},
    spaced::SpacedList,
    transfer_matrix::{self, SweepError, Trellis},
};
use crate::{
    Count, Error, Fairness, MAX_ITEMS,
    count::OrderCount,
    mix::{group::UnorderedList, order::reason},
};

/// The best method that is at least as fair as `least`. A caller who `is_patient`, as the command
/// is when it has a seed, waits for sequential rejection unless it is all but sure to give up.
pub(crate) fn for_list(
    list: UnorderedList<'_>,
    least: Fairness,
    is_patient: bool,
) -> Result<Sampler, Error> {
    let has_only_gaps_and_runs = list.rules.iter().all(|rule| rule.limit().is_some());
    if list.len() > MAX_ITEMS || !has_only_gaps_and_runs {
        return for_any_rule(list, least);
    }
    let spaced = SpacedList::of(list);
    let is_only_apart = !list.rules.is_empty() && list.rules.iter().all(|rule| rule.is_apart());
    if is_only_apart && let [units] = list.blocks {
        let sampler = for_neighbours(&Graph::of_gaps(list, units))
            .map_err(|obstacle| proof::of_obstacle(list, obstacle))?;
        if !is_too_slow(&sampler, &spaced, is_patient) {
            return Ok(Sampler::Neighbours(Box::new(sampler)));
        }
    } else if let Some(error) = proof::in_some_block(list) {
        return Err(error);
    }
    spaced_sampler(list, spaced, least)
}

/// The method that takes over when `sampler` gives up in the middle of a draw.
pub(crate) fn after_giving_up(
    sampler: &Sampler,
    list: UnorderedList<'_>,
    least: Fairness,
) -> Result<Sampler, Error> {
    match sampler {
        Sampler::Neighbours(_) => spaced_sampler(list, SpacedList::of(list), least),
        _ => EulerCircuits::new(list).map(Sampler::Euler).ok_or(Error::GaveUp),
    }
}

/// Whether an exact method is sure to serve this list.
pub(crate) fn is_sure_to_be_exact(list: UnorderedList<'_>) -> bool {
    EulerCircuits::new(list).is_some()
}

/// For a graph of which items may touch. Every method here is exact.
///
/// The recursive method counts orders. A *state* of it is the last class, and how many of each class
/// are left. Sequential rejection takes whichever of Huber's and Huber and Law's bounds is cheaper.
pub(crate) fn for_neighbours(graph: &Graph) -> Result<NeighbourSampler, Obstacle> {
    /// Up to this many states, counting is quicker than finding out whether rejection works. Three
    /// values of 20 rows have fewer, and so have ten different cards.
    const FEW_STATES: usize = 1 << 15;
    /// Up to this many states, or neighbours per class, counting may succeed where rejection fails.
    const MANY_STATES: usize = 1 << 26;
    const FEW_NEIGHBOURS: usize = 6;
    /// Huber's tries, on up to 64 items, are cheap enough to be worth e^this times as many.
    const LN_HUBER_ADVANTAGE: f64 = 1.0;

    Obstacle::find(graph).map_or(Ok(()), Err)?;
    let classes = Classes::new(graph);
    let states = CountTable::states(&classes);
    if states <= FEW_STATES
        && let Some(table) = CountTable::new(&classes)
    {
        return NeighbourSampler::new(classes, NeighbourMethod::Recursive(table));
    }
    let huber_law = HuberLaw::new(&classes);
    let rejection = match Huber::new(graph) {
        Some(huber) if huber.ln_upper_bound < huber_law.ln_upper_bound + LN_HUBER_ADVANTAGE => {
            SequentialRejection::Huber(huber)
        }
        _ => SequentialRejection::HuberLaw(huber_law),
    };
    if (states <= MANY_STATES || classes.neighbours() <= FEW_NEIGHBOURS * classes.len())
        && !CountTable::must_exceed_memory(&classes)
        && !rejection.passes_pilot_run(&classes)
        && let Some(table) = CountTable::new(&classes)
    {
        return NeighbourSampler::new(classes, NeighbourMethod::Recursive(table));
    }
    NeighbourSampler::new(classes, NeighbourMethod::Rejection(rejection))
}

/// Whether sequential rejection would take long or give up, as on five factors that must all differ.
///
/// A try's chance of success is the number of orders ÷ the sampler's upper bound, and a particle
/// filter estimates that number. It errs on the low side more often than not, so to be sure the
/// higher of two estimates counts, and their difference is added in case both are low.
fn is_too_slow(sampler: &NeighbourSampler, list: &SpacedList, is_patient: bool) -> bool {
    /// With fewer than e^this successes to expect in its whole budget, it is slow, or hopeless.
    const LN_SLOW: f64 = 3.0;
    const LN_HOPELESS: f64 = -18.0;

    let Some(ln_needed) = sampler.ln_orders_needed() else { return false };
    let mut ln_orders = particle_filter::rough_counts(list, pilot::rng());
    let mut ln_successes = || ln_orders().map(|ln_orders| ln_orders - ln_needed);
    match ln_successes() {
        Ok(one) if !is_patient => one < LN_SLOW,
        Ok(one) if one >= LN_HOPELESS => false,
        Ok(one) => {
            ln_successes().is_ok_and(|other| one.max(other) + (one - other).abs() < LN_HOPELESS)
        }
        Err(error) => matches!(error, SweepError::Exhausted),
    }
}

fn spaced_sampler(
    list: UnorderedList<'_>,
    spaced: SpacedList,
    least: Fairness,
) -> Result<Sampler, Error> {
    let method = for_gaps_and_runs(&spaced, least).map_err(|error| proof::of_sweep(list, error))?;
    Ok(Sampler::Spaced(spaced, Box::new(method)))
}

fn for_gaps_and_runs(list: &SpacedList, least: Fairness) -> Result<SpacedMethod, SweepError> {
    /// Lists of up to this many rows are worth any effort to draw exactly.
    const SHORT_LIST: usize = 12;
    /// The work in a pilot run of plain rejection. At first it is so much for each row, which is
    /// enough if about one shuffle in 50 is valid, as every one is when there is no rule.
    const STEPS_PER_ROW: u64 = 200;
    const LAST_RESORT_STEPS: u64 = 30_000_000;

    // Exactly two classes in one block of up to 1,000 rows, with no gap longer than 1.
    if let Some(compositions) = Compositions::new(list) {
        return Ok(SpacedMethod::Compositions(compositions));
    }
    if let Some(rejection) = ClassRejection::pilot(list, STEPS_PER_ROW * (list.len() as u64 + 1)) {
        return Ok(SpacedMethod::PlainRejection(rejection));
    }
    let at_any_cost = least == Fairness::Exact || list.len() <= SHORT_LIST;
    if let Some(trellis) = full_trellis(list, at_any_cost)? {
        return Ok(SpacedMethod::TransferMatrix(trellis));
    }
    if at_any_cost && let Some(rejection) = ClassRejection::pilot(list, LAST_RESORT_STEPS) {
        return Ok(SpacedMethod::PlainRejection(rejection));
    }
    if least == Fairness::Exact {
        return Err(SweepError::TooLarge);
    }
    let (width, solution) = ParticleFilter::narrowest(list)?;
    Ok(match solution.full_trellis {
        // A filter that had to drop nothing has built the whole trellis after all.
        Some(trellis) => SpacedMethod::TransferMatrix(trellis),
        None => SpacedMethod::ParticleFilter(ParticleFilter::tuned(list, width, solution.sequence)),
    })
}

/// The transfer matrix's trellis, if it fits in the effort that it seems to be worth.
pub(super) fn full_trellis(
    list: &SpacedList,
    at_any_cost: bool,
) -> Result<Option<Trellis>, SweepError> {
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
    let edges = if at_any_cost || has_two_classes && states <= FEW_STATES_OF_TWO {
        MOST_EDGES
    } else if states <= FEW_STATES {
        EDGES_IF_LIKELY
    } else {
        EDGES_PER_ROW_IF_UNLIKELY * list.len()
    };
    transfer_matrix::full_trellis(list, edges)
}

/// For balance, forbidden transitions, n-back targets and lead-ins, with or without other rules.
fn for_any_rule(list: UnorderedList<'_>, least: Fairness) -> Result<Sampler, Error> {
    /// A list is short if its classes have no more orders than ten different rows have.
    const LN_SHORT: f64 = 15.2;
    /// How many plain shuffles a pilot run may try to find two valid ones: on a long list, and on
    /// a short one. As a last resort, it may place so many rows in all.
    const FEW_SHUFFLES: u64 = 64;
    const MANY_SHUFFLES: u64 = 20_000;
    const LAST_RESORT_ROWS: u64 = 30_000_000;
    /// A pilot run that expects e^this valid shuffles would succeed once in 10⁹ times.
    const LN_NO_CHANCE: f64 = -10.0;

    // One balanced column of k values, perhaps kept apart, that have equally many rows in each
    // block: a multiple of k, or of k − 1 if they are kept apart. This method comes last, but its
    // count spares the pilot runs and the enumeration that cannot succeed.
    let circuits = EulerCircuits::new(list);
    let ln_valid = circuits.as_ref().map(EulerCircuits::ln_count);

    let is_short = list.len() <= enumeration::MOST_DEPTH && list.ln_orders() <= LN_SHORT;
    let must_be_exact = is_short || least == Fairness::Exact;
    let ln_chance = ln_valid.map(|ln_valid| ln_valid - list.ln_orders());
    let rejection = |tries: u64| {
        let is_hopeless = ln_chance.is_some_and(|it| it + libm::log(tries as f64) < LN_NO_CHANCE);
        if is_hopeless {
            None
        } else {
            UnitRejection::pilot(list, tries).map(Sampler::PlainRejection)
        }
    };

    if let Some(sampler) = rejection(if is_short { MANY_SHUFFLES } else { FEW_SHUFFLES }) {
        return Ok(sampler);
    }
    // The pilot run fails if annealing finds no valid order.
    let chain = if must_be_exact { None } else { Chain::pilot(list) };
    // A chain that hardly moves is the least to be trusted, and may have few orders to move among.
    if chain.is_none_or(|chain| chain.is_cut_short)
        && ln_valid.is_none_or(|ln_valid| enumeration::may_store(ln_valid, list.len()))
        && let Some(all) = enumerate(list)?.filter(Enumeration::is_stored)
    {
        return Ok(Sampler::Enumeration(all));
    }
    if let Some(chain) = chain {
        return Ok(Sampler::Metropolis(chain));
    }
    if must_be_exact && let Some(sampler) = rejection(LAST_RESORT_ROWS / list.len() as u64) {
        return Ok(sampler);
    }
    circuits.map(Sampler::Euler).ok_or(Error::GaveUp)
}

/// All valid orders, if there is time to go through them. To find none is a proof.
fn enumerate(list: UnorderedList<'_>) -> Result<Option<Enumeration>, Error> {
    match Enumeration::new(list) {
        Some(all) if all.count == 0 => Err(Error::Impossible(reason::exhausted(list))),
        all => Ok(all),
    }
}

/// Counts the orders of a list that `sampler` draws: exactly if it can, and else by an estimate.
pub(crate) fn count<R: Rng + ?Sized>(
    sampler: &Sampler,
    list: UnorderedList<'_>,
    least: Fairness,
    rng: &mut R,
) -> Result<Count, Error> {
    let orders = match sampler {
        Sampler::Neighbours(_) | Sampler::Spaced(..) => {
            let spaced = SpacedList::of(list);
            let mut orders = count_exactly(&spaced).map_err(|it| proof::of_sweep(list, it))?;
            if let (None, Sampler::Neighbours(sampler)) = (&orders, sampler) {
                orders = count_for_neighbours(sampler, rng);
            }
            match least {
                Fairness::Exact => orders.filter(|it| matches!(it, OrderCount::Exact(_))),
                Fairness::Stirred => orders.or_else(|| particle_filter::estimate(&spaced, rng)),
            }
        }
        _ if let Some(circuits) = EulerCircuits::new(list) => {
            Some(OrderCount::Distinct(circuits.count()))
        }
        _ => enumerate(list)?.map(|all| OrderCount::Distinct(all.count.into())),
    };
    Ok(Count::new(orders.ok_or(Error::GaveUp)?, &list.copies(), list.block_sizes()))
}

fn count_exactly(list: &SpacedList) -> Result<Option<OrderCount>, SweepError> {
    let sequences = match Compositions::new(list) {
        Some(compositions) => Some(compositions.count()),
        None => full_trellis(list, true)?.map(|trellis| trellis.count()),
    };
    Ok(sequences.map(|it| OrderCount::Exact(it * list.interleavings().product::<BigUint>())))
}

/// By the recursive method, or else from how often sequential rejection succeeds.
pub(crate) fn count_for_neighbours<R: Rng + ?Sized>(
    NeighbourSampler { classes, method }: &NeighbourSampler,
    rng: &mut R,
) -> Option<OrderCount> {
    /// Up to this many states, an exact count is worth trying before an estimate.
    const COUNTABLE_STATES: usize = 1 << 22;

    match method {
        NeighbourMethod::Recursive(table) => Some(OrderCount::Exact(table.orders(classes))),
        _ if CountTable::states(classes) <= COUNTABLE_STATES
            && let Some(table) = CountTable::new(classes) =>
        {
            Some(OrderCount::Exact(table.orders(classes)))
        }
        NeighbourMethod::Rejection(rejection) => rejection.estimate(classes, rng),
    }
}
